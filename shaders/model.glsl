// The master material. Every model is drawn with it; a part's colour and an instance's paint are its parameters.

noperspective varies vec3 in_sun;
#ifdef SHADOW_TAPS
noperspective varies vec3 in_shade;
varies vec3 shadow_at;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 paint_and_glow;
layout(location = 4) in mat3x4 rows;
layout(location = 7) in vec4 paint;
layout(location = 8) in vec3 floor_plane;
layout(location = 9) in vec4 skyline;

void main() {
    vec3 position = vec4(corner, 1.0) * rows;
    vec3 normal = normalize(vec4(facing, 0.0) * rows);
    gl_Position = view_projection * vec4(position, 1.0);

    vec3 albedo = colour * mix(vec3(1.0), paint.rgb, paint_and_glow.x);
    // Less of the sky reaches what is close to the ground.
    float open_sky = 0.62 + 0.38 * ramp(0.0, 13.0, position.y - dot(floor_plane, vec3(position.xz, 1.0)));
    vec3 shade = albedo * skylight_on(normal) * open_sky;
    shade += vec3(3.0, 1.25, 0.16) * (paint_and_glow.y * lamps);
#ifdef SPOTLIGHT
    shade += albedo * spotlight_on(position) * (0.5 + 2.0 * max(-dot(normal, spot_direction.xyz), 0.0));
#endif
    // Below zero, the paint's alpha is how far the model's own lamps light it.
    float ghostly = max(paint.a, 0.0);
    shade += (albedo + 0.035) * vec3(1.0, 0.56, 0.16) * (max(-paint.a, 0.0) * (0.75 - 0.35 * normal.y));
    vec3 sun = shade + albedo * sunlight_on(normal, skyline);
    vec3 ghost = paint.rgb * (0.8 + 0.2 * normal.y + 0.14 * normal.x);
    // Lit windows and flames shine through the night's haze.
    float fog = fog_at(position) * (1.0 - max(paint_and_glow.y * lamps, paint.a * paint.a) * nightfall());
    in_sun = mix(to_screen(mix(sun, ghost, ghostly)), haze.rgb, fog);
#ifdef SHADOW_TAPS
    in_shade = mix(to_screen(mix(shade, ghost, ghostly)), haze.rgb, fog);
    shadow_at = in_shadow_map(position + normal * (0.0012 * focus_distance));
#endif
}
#else

void main() {
#ifdef SHADOW_TAPS
    pixel = vec4(mix(in_shade, in_sun, unshadowed(shadow_at)), 1.0);
#else
    pixel = vec4(in_sun, 1.0);
#endif
}
#endif
