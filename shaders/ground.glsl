// The terrain and its lakes. Light is worked out at the vertices, as a gain on the colour; only the colour's edges are
// found per pixel. The colours are sRGB constants from look.toml, since a software renderer reads uniforms slowly.

varies vec3 gain;
// Dryness, tone, steepness and fog.
varies vec4 cover;
#ifdef SHADOW_TAPS
varies vec3 sun_gain;
varies vec3 shadow_at;
#endif
#ifdef SPOTLIGHT
varies vec3 world;
#endif
#if defined(WATER) || defined(TRANSLUCENT)
// East, height above the water, and south.
varies vec3 site;
#endif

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

// What this light does to a colour like the one here.
vec3 gain_of(vec3 light) {
    vec3 colour = baked.w < 0.9 ? mix(sand, water, step(baked.w, 0.0)) : land_colour();
    return to_screen(at_this_hour(pow(colour, vec3(2.2)) * light)) / max(colour, 0.01) * (1.0 - cover.w);
}

void main() {
    gl_Position = view_projection * vec4(position, 1.0);
    cover = vec4(baked.xy, length(normal.xz) + 0.14 * (baked.y - 0.5), fog_at(position));
    // Slopes are lit as if steeper, so that gentle hills still read from above.
    vec3 relief = normalize(normal * vec3(1.5, 1.0, 1.5));
    float open_sky = max(baked.z, 0.3);
    vec3 shade = skylight_on(relief) * open_sky;
    gain = gain_of(shade + sunlight_on(relief, skyline) * (0.5 + 0.5 * open_sky));
#ifdef SHADOW_TAPS
    sun_gain = gain;
    gain = gain_of(shade);
    shadow_at = in_shadow_map(position);
#endif
#ifdef SPOTLIGHT
    world = position;
#endif
#if defined(WATER) || defined(TRANSLUCENT)
    site = vec3(position.x, baked.w, position.z);
#endif
}
#else

#ifdef WATER
float triangle_wave(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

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
#ifdef WATER
    colour = with_lake(colour);
#endif
#ifdef SHADOW_TAPS
    vec3 light = mix(gain, sun_gain, unshadowed(shadow_at));
#else
    vec3 light = gain;
#endif
#ifdef SPOTLIGHT
    light += spotlight_on(world);
#endif
    pixel = vec4(colour * light + haze.rgb * cover.w, 1.0);
#ifdef TRANSLUCENT
    // A survey grid keeps the shape of the land once its colour has gone.
    vec2 squares = site.xz / 128.0;
    vec2 from_line = abs(fract(squares + 0.5) - 0.5) / fwidth(squares);
    pixel.a = mix(1.0, 0.25 + 0.3 * ramp(1.2, 0.2, min(from_line.x, from_line.y)), underground);
#endif
}
#endif
