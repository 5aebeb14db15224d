// Roads, lying on the ground and lit as it is. A strip runs from -1 to 1 across; a round end does so both ways.

// Across, along, and whether it is a town street.
noperspective varies vec3 across;
noperspective varies vec3 in_sun;
#ifdef SHADOW_TAPS
noperspective varies vec3 in_shade;
varies vec3 shadow_at;
#endif
#if defined(SPOTLIGHT) || defined(MAPPED)
varies vec3 world;
#endif
#ifdef MAPPED
uniform sampler2D material_map;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 skyline;

vec3 under(vec3 light) {
    return mix(to_screen(pow(mix(track, street, shape.z), vec3(2.2)) * light), haze.rgb, fog_at(position));
}

void main() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    gl_Position = project_on_ground(position);
    across = shape;
    in_sun = under(0.9 * skylight_on(up) + sunlight_on(up, skyline));
#ifdef SHADOW_TAPS
    in_shade = under(0.9 * skylight_on(up));
    shadow_at = in_shadow_map(position);
#endif
#if defined(SPOTLIGHT) || defined(MAPPED)
    world = position;
#endif
}
#else

void main() {
#ifdef SHADOW_TAPS
    vec3 colour = mix(in_shade, in_sun, unshadowed(shadow_at));
#else
    vec3 colour = in_sun;
#endif
#ifdef SPOTLIGHT
    colour += mix(track, street, across.z) * spotlight_on(world);
#endif
    pixel = vec4(colour, ramp(1.0, 0.84, length(across.xy)));
#ifdef MAPPED
    // Fluid covers it.
    pixel.a *= ramp(0.14, 0.02, textureLod(material_map, world.xz / slab.x, 0.0).b);
#endif
}
#endif
