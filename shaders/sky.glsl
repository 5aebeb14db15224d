// The backdrop: haze low down, the sky's colour higher up, a glow round the sun, and stars by night.

varies vec3 outward;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
    vec4 near_point = clip_to_world * vec4(gl_Position.xy, -1.0, 1.0);
    outward = near_point.xyz / near_point.w - eye;
}
#else

float star_at(vec3 direction) {
    vec3 cell = floor(direction * 150.0);
    vec3 scrambled = fract(cell * vec3(0.1031, 0.1973, 0.1379));
    scrambled += dot(scrambled, scrambled.yzx + 33.33);
    float chance = fract((scrambled.x + scrambled.y) * scrambled.z);
    vec3 off_centre = direction * 150.0 - cell - 0.5;
    return ramp(0.96, 1.0, chance) * ramp(0.06, 0.0, dot(off_centre, off_centre));
}

void main() {
    vec3 direction = normalize(outward);
    // The camera mostly looks down past the slab, so the gradient is centred well below the horizon.
    float height = smoothstep(-0.62, 0.12, direction.y);
    vec3 colour = mix(haze.rgb, zenith.rgb, height);
    float toward_sun = max(dot(direction, sun_direction), 0.0);
    toward_sun *= toward_sun;
    toward_sun *= toward_sun;
    colour += sun_light.rgb * (0.16 * toward_sun * toward_sun * (1.0 - underground));
    colour += star_at(direction) * ramp(0.85, 1.0, lamps) * height * (1.0 - underground);
    // A little noise hides the steps in so slow a gradient.
    pixel = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
#endif
