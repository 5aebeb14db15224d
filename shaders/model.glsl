// The master material. Every model is drawn with it; a part's colour and an instance's paint are its parameters.

noperspective varies vec3 in_sun;
#ifdef SHADOW_TAPS
noperspective varies vec3 in_shade;
varies vec3 shadow_at;
#endif

#ifdef VERTEX
// PlacedVertex in src/present/batching/model_batch.hpp.
layout(location = 0) in vec4 position_and_height;
layout(location = 1) in vec4 facing_and_skyline;
layout(location = 2) in vec4 albedo_and_glow;
layout(location = 3) in vec4 paint;

void main() {
    vec3 position = position_and_height.xyz;
    vec3 normal = normalize(facing_and_skyline.xyz);
    gl_Position = view_projection * vec4(position, 1.0);

    vec3 albedo = albedo_and_glow.rgb;
    float glow = albedo_and_glow.a * lamps;
    // Less of the sky reaches what is close to the ground.
    float open_sky = 0.62 + 0.38 * ramp(0.0, 13.0, position_and_height.w);
    vec3 shade = albedo * skylight_on(normal) * open_sky;
    shade += vec3(3.0, 1.25, 0.16) * glow;
#ifdef SPOTLIGHT
    shade += albedo * spotlight_on(position) * (0.5 + 2.0 * max(-dot(normal, spot_direction.xyz), 0.0));
#endif
    // Below zero, the paint's alpha is how far the model's own lamps light it.
    float ghostly = max(paint.a, 0.0);
    shade += (albedo + 0.035) * vec3(1.0, 0.56, 0.16) * (max(-paint.a, 0.0) * (0.75 - 0.35 * normal.y));
    vec3 sun = shade + albedo * sunlight_on(normal, facing_and_skyline.w);
    vec3 ghost = paint.rgb * (0.8 + 0.2 * normal.y + 0.14 * normal.x);
    // Lit windows and flames shine through the night's haze.
    float fog = fog_at(position) * (1.0 - max(glow, paint.a * paint.a) * nightfall());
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
