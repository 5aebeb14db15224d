// The terrain and its lakes. Light is worked out at the vertices, as a gain on the colour; only the colour's edges are
// found per pixel. The colours are sRGB constants from look.toml, since a software renderer reads uniforms slowly.
// Reading a texture doubles the cost of a pixel, so only the blocks where the ground has changed are MAPPED, and only
// those with fluid or fire are FLOODED too. A triangle that no edge crosses is PLAIN, and coloured at its vertices.

noperspective varies vec3 gain;
// Dryness, tone, steepness and fog.
noperspective varies vec4 cover;
#ifdef SHADOW_TAPS
noperspective varies vec3 sun_gain;
varies vec3 shadow_at;
#endif
#ifdef SPOTLIGHT
varies vec3 world;
#endif
#if defined(WATER) || defined(TRANSLUCENT) || defined(MAPPED)
// East, height above the water, and south.
varies vec3 site;
#endif

#ifdef MAPPED
// The gain is worked out for the natural colour. This corrects it where soil shows instead.
varies vec3 soil_gain;
#endif

// colour_band in src/present/scene/ground.cpp knows where the narrow ramps are.
vec3 land_colour() {
    float dryness = 0.5 * ramp(0.52, 0.53, cover.x) + 0.5 * ramp(0.56, 0.78, cover.x);
    vec3 colour = mix(mix(lush, meadow, ramp(-0.05, 0.3, cover.x)), dry_grass, dryness);
    colour *= 0.975 + 0.042 * ramp(0.56, 0.575, cover.y);
    colour = mix(colour, soil, 0.7 * ramp(0.39, 0.405, cover.z));
    return mix(colour, rock, ramp(0.44, 0.455, cover.z));
}

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 baked;
layout(location = 3) in vec4 skyline;

// What this light does to a colour.
vec3 gain_of(vec3 colour, vec3 light) {
    return to_screen(pow(colour, vec3(2.2)) * light) / max(colour, 0.01) * (1.0 - cover.w);
}

void main() {
#if defined(TRANSLUCENT) || defined(LIFTED)
    gl_Position = view_projection * vec4(position + vec3(0.0, slab.w, 0.0), 1.0);
#else
    // Ground that is pressed back follows its slope to the face, and from there sinks out of sight behind it.
    float overhang = in_front_of_cut(position.xz);
    float rise = min(overhang, 16.0) * dot(normal.xz, cut.xy) / normal.y - 1.5 * max(overhang - 16.0, 0.0);
    gl_Position = view_projection * vec4(behind_cut(position) + vec3(0.0, rise, 0.0), 1.0);
#endif
    cover = vec4(baked.xy, length(normal.xz) + 0.14 * (baked.y - 0.5), fog_at(position));
    // Slopes are lit as if steeper, so that gentle hills still read from above.
    vec3 relief = normalize(normal * vec3(1.5, 1.0, 1.5));
    float open_sky = max(baked.z, 0.3);
    vec3 shade = skylight_on(relief) * open_sky;
    vec3 light = shade + sunlight_on(relief, skyline) * (0.5 + 0.5 * open_sky);
    vec3 colour = baked.w < 0.9 ? mix(sand, water, step(baked.w, 0.0)) : land_colour();
    gain = gain_of(colour, light);
#ifdef MAPPED
    soil_gain = gain_of(soil, light) / max(gain, 0.001);
#endif
#ifdef SHADOW_TAPS
    sun_gain = gain;
    gain = gain_of(colour, shade);
    shadow_at = in_shadow_map(position);
#endif
#ifdef PLAIN
    gain = colour * gain + haze.rgb * cover.w;
#ifdef SHADOW_TAPS
    sun_gain = colour * sun_gain + haze.rgb * cover.w;
#endif
#endif
#ifdef SPOTLIGHT
    world = position;
#endif
#if defined(WATER) || defined(TRANSLUCENT) || defined(MAPPED)
    site = vec3(position.x, baked.w, position.z);
#endif
}
#else

float triangle_wave(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

#ifdef MAPPED
// Red is damage, green the material's id, blue the fluid's depth, and alpha whether it blocks.
uniform sampler2D material_map;

// Ids cannot be filtered, so the four nearest texels are weighed by hand.
vec4 ids;
vec4 weights;
float damage;
float fluid;

void read_map() {
    vec2 at = site.xz * slab.z - 0.5;
    ivec2 first = ivec2(clamp(at, 0.0, slab.x * slab.z - 1.5));
    mat4 channels = transpose(mat4(texelFetch(material_map, first, 0), texelFetchOffset(material_map, first, 0, ivec2(1, 0)),
                                   texelFetchOffset(material_map, first, 0, ivec2(0, 1)),
                                   texelFetchOffset(material_map, first, 0, ivec2(1, 1))));
    vec2 past = fract(at);
    weights = vec2(1.0 - past.x, past.x).xyxy * vec2(1.0 - past.y, past.y).xxyy;
    ids = channels[1] * 255.0;
    damage = dot(channels[0], weights);
    fluid = dot(channels[2], weights);
}

float smooth_wave(float x) {
    return smoothstep(0.0, 1.0, triangle_wave(x));
}

float share_of(int id) {
    return ramp(0.3, 0.6, dot(weights, step(abs(ids - float(id)), vec4(0.5))));
}

vec3 with_materials(vec3 colour) {
    colour = mix(colour, soil * soil_gain * 1.08, share_of(ID_soil));
    // The lake draws its own beach.
    colour = mix(colour, sand, share_of(ID_sand) * ramp(1.2, 2.0, site.y));
    colour = mix(colour, rock, share_of(ID_rock));
    colour = mix(colour, ash, 0.88 * share_of(ID_ash));
    vec2 crazed = site.xz * 0.11 + 0.45 * vec2(triangle_wave(site.z * 0.17), triangle_wave(site.x * 0.15));
    float from_crack = min(triangle_wave(crazed.x + 0.3 * crazed.y), triangle_wave(crazed.y - 0.3 * crazed.x));
    return colour * (1.0 - 0.62 * ramp(0.0, 0.05, 0.26 * damage - from_crack));
}

vec3 with_fluids(vec3 colour) {
    float ripple = smooth_wave(site.x * 0.021 + time * 0.07 + 0.45 * smooth_wave(site.z * 0.019 - time * 0.05) + 1.5 * fluid);
    vec3 puddle = mix(shallows, water, ramp(0.2, 0.8, fluid)) + 0.1 * ramp(0.85, 0.95, ripple);
    colour = mix(colour, puddle, share_of(ID_water) * ramp(0.0, 0.2, fluid) * 0.9);
    // A film only stains. A pool is black, with a slow sheen.
    vec3 sheen = mix(vec3(0.12, 0.05, 0.16), vec3(0.08, 0.17, 0.22), ramp(0.6, 1.0, ripple)) * ramp(0.04, 0.3, fluid) * ramp(0.35, 0.9, ripple);
    colour = mix(colour, oil + sheen, share_of(ID_oil) * (0.55 + 0.45 * ramp(0.05, 0.11, fluid)));
    return mix(colour, oil, share_of(ID_fire));
}

vec3 firelight() {
    float embers = smooth_wave(site.x * 0.043 + time * 0.5) * smooth_wave(site.z * 0.05 - time * 0.4 + site.x * 0.013);
    return fire * vec3(0.3 + 0.7 * embers, 0.08 + 0.6 * embers * embers, 0.05) * share_of(ID_fire);
}

// Alpha shows as hatching.
vec3 raw_channels() {
    vec4 texel = texelFetch(material_map, ivec2(min(site.xz, slab.x - 0.1) * slab.z), 0);
    float hatch = texel.a * step(fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0), 0.2);
    return mix(texel.rgb * vec3(1.0, 255.0 / float(ID_fire), 1.0), vec3(1.0), hatch);
}
#endif

#ifdef WATER
vec3 with_lake(vec3 land) {
    float depth = -site.y;
    vec3 lake = mix(shallows, water, ramp(0.0, 2.6, depth));
    float glint = triangle_wave(site.z * 0.045 + time * 0.11 + 0.5 * triangle_wave(site.x * 0.017 + cover.y)) *
                  triangle_wave(site.x * 0.021 - time * 0.07 + 3.0 * cover.y);
    float foam = ramp(0.2, 0.1, depth - 0.1 * triangle_wave(time * 0.2 + 2.0 * cover.y));
    lake = mix(lake, vec3(0.9), 0.26 * ramp(0.78, 0.86, glint) + 0.6 * foam);
    return mix(mix(land, sand, ramp(0.95, 0.8, site.y)), lake, ramp(-0.03, 0.03, depth));
}
#endif

void main() {
    vec3 colour = land_colour();
#ifdef MAPPED
    read_map();
    colour = with_materials(colour);
#endif
#ifdef WATER
    colour = with_lake(colour);
#endif
#ifdef FLOODED
    colour = with_fluids(colour);
#endif
#ifdef SHADOW_TAPS
    vec3 light = mix(gain, sun_gain, unshadowed(shadow_at));
#else
    vec3 light = gain;
#endif
#ifdef SPOTLIGHT
    light += spotlight_on(world);
#endif
#ifdef PLAIN
    pixel = vec4(light, 1.0);
#else
    pixel = vec4(colour * light + haze.rgb * cover.w, 1.0);
#endif
#ifdef RAW
    pixel.rgb = raw_channels();
#elif defined(FLOODED)
    pixel.rgb += firelight();
#endif
#ifdef TRANSLUCENT
    // A survey grid keeps the shape of the land once its colour has gone.
    vec2 squares = site.xz / 128.0;
    vec2 from_line = abs(fract(squares + 0.5) - 0.5) / fwidth(squares);
    pixel.a = mix(1.0, 0.42 + 0.4 * ramp(1.2, 0.2, min(from_line.x, from_line.y)), underground);
#endif
}
#endif
