// A model's shadow: into the shadow map or, when FLATTENED, straight onto the ground as a colour to multiply by.

#ifdef FLATTENED
flat varies vec3 darkening;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position_and_skyline;
layout(location = 1) in vec3 floor_plane;

void main() {
    vec3 position = position_and_skyline.xyz;
#ifdef FLATTENED
    vec3 normal = vec3(-floor_plane.x, 1.0, -floor_plane.y);
    float height = max(dot(normal, position) - floor_plane.z, 0.0);
    // The ground is taken as one plane, so a shadow is not let run far.
    position -= sun_direction * (height / max(dot(normal, sun_direction), 0.4));
    position.y = dot(floor_plane, vec3(position.xz, 1.0));
    gl_Position = project_on_ground(position);
    vec3 shade = sky_light.rgb;
    darkening = sqrt(shade / (shade + sunlight_on(normalize(normal), position_and_skyline.w)));
    // In a hill's shade or the last of the sun it would hardly show, so it fades and then leaves the picture.
    float faintness = ramp(0.78, 0.86, min(darkening.r, darkening.b));
    gl_Position = faintness == 1.0 ? vec4(2.0, 2.0, 2.0, 1.0) : gl_Position;
    darkening = mix(darkening, vec3(1.0), max(faintness, fog_at(position)));
#else
    gl_Position = shadow_matrix * vec4(position, 1.0);
#endif
}
#else

void main() {
#ifdef FLATTENED
    pixel = vec4(darkening, 1.0);
#endif
}
#endif
