// Round sprites and soft strips: particles, halos, and stains and pools of light ON_GROUND.

#ifndef ON_GROUND
noperspective
#endif
varies vec2 across;
flat varies float softness;
flat varies vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 colour;

void main() {
    across = shape.xy;
    softness = max(shape.z, 0.2);
#ifdef ON_GROUND
    gl_Position = project_on_ground(position);
    tint = colour * (1.0 - fog_at(position));
#ifdef STAIN
    // What turns green to brown would turn moonlight pink.
    tint.rgb = mix(tint.rgb, vec3(dot(tint.rgb, vec3(0.3, 0.4, 0.3))), nightfall());
#endif
#else
    gl_Position = view_projection * vec4(position, 1.0);
    tint = colour;
#endif
}
#else

void main() {
    float inside = clamp((1.0 - length(across)) / softness, 0.0, 1.0);
    pixel = tint * (inside * inside * (3.0 - 2.0 * inside));
#ifdef STAIN
    // The blend doubles it, so a half leaves the ground as it was.
    pixel += 0.5 * (1.0 - pixel.a);
#endif
}
#endif
