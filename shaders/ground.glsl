// The terrain and its lakes. Light is worked out at the vertices; only the colour's edges are found per pixel.

varies vec3 light;
// Dryness, tone, steepness and fog.
varies vec4 cover;
#ifdef SHADOW_TAPS
varies vec3 sunlight;
varies vec3 shadow_at;
#endif
#if defined(WATER) || defined(TRANSLUCENT)
// East, height above the water, and south.
varies vec3 site;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 baked;
layout(location = 3) in vec4 skyline;

void main() {
    gl_Position = view_projection * vec4(position, 1.0);
    cover = vec4(baked.xy, length(normal.xz), fog_at(position));
    // Slopes are lit as if steeper, so that gentle hills still read from above.
    vec3 relief = normalize(normal * vec3(1.5, 1.0, 1.5));
    float open_sky = max(baked.z, 0.3);
    vec3 sun = sunlight_on(relief, skyline) * (0.5 + 0.5 * open_sky);
    light = skylight_on(relief) * open_sky;
#ifdef SHADOW_TAPS
    sunlight = sun;
    shadow_at = in_shadow_map(position);
#else
    light += sun;
#endif
#if defined(WATER) || defined(TRANSLUCENT)
    site = vec3(position.x, baked.w, position.z);
#endif
}
#else

vec3 land_colour() {
    float dryness = 0.5 * ramp(0.52, 0.53, cover.x) + 0.5 * ramp(0.56, 0.78, cover.x);
    vec3 colour = mix(mix(lush.rgb, meadow.rgb, ramp(-0.05, 0.3, cover.x)), dry_grass.rgb, dryness);
    colour *= 0.95 + 0.09 * ramp(0.56, 0.575, cover.y);
    float steepness = cover.z + 0.14 * (cover.y - 0.5);
    colour = mix(colour, soil.rgb, 0.7 * ramp(0.39, 0.405, steepness));
    return mix(colour, rock.rgb, ramp(0.44, 0.455, steepness));
}

#ifdef WATER
float triangle_wave(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

vec3 with_lake(vec3 land) {
    float depth = -site.y;
    vec3 lake = mix(shallows.rgb, water.rgb, ramp(0.0, 2.6, depth));
    float glint = triangle_wave(site.z * 0.045 + time * 0.11 + 0.5 * triangle_wave(site.x * 0.017 + cover.y)) *
                  triangle_wave(site.x * 0.021 - time * 0.07 + 3.0 * cover.y);
    float foam = ramp(0.2, 0.1, depth - 0.1 * triangle_wave(time * 0.2 + 2.0 * cover.y));
    lake = mix(lake, vec3(0.8), 0.22 * ramp(0.78, 0.86, glint) + 0.55 * foam);
    return mix(mix(land, sand.rgb, ramp(0.95, 0.8, site.y)), lake, ramp(-0.03, 0.03, depth));
}
#endif

void main() {
    vec3 albedo = land_colour();
#ifdef WATER
    albedo = with_lake(albedo);
#endif
#ifdef SHADOW_TAPS
    vec3 lit = light + sunlight * unshadowed(shadow_at);
#else
    vec3 lit = light;
#endif
    pixel = vec4(mix(to_screen(albedo * lit), haze.rgb, cover.w), 1.0);
#ifdef TRANSLUCENT
    // A survey grid keeps the shape of the land once its colour has gone.
    vec2 squares = site.xz / 128.0;
    vec2 from_line = abs(fract(squares + 0.5) - 0.5) / fwidth(squares);
    pixel.a = mix(1.0, 0.25 + 0.3 * ramp(1.2, 0.2, min(from_line.x, from_line.y)), underground);
#endif
}
#endif
