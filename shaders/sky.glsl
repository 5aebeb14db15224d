// The backdrop: haze low down, the sky's colour higher up, a glow round the sun, and STARS by night.
// It is a grid of TILES by TILES, coloured at its corners, and tiles that the land is sure to cover are dropped.

varies vec3 colour;
#ifdef STARS
varies vec4 starward;
#endif

#ifdef VERTEX
vec3 ray_at(vec2 screen) {
    vec4 near_point = clip_to_world * vec4(screen, -1.0, 1.0);
    return normalize(near_point.xyz / near_point.w - eye);
}

// No ground is lower than the lakes, so a ray that comes down to their level inside the map has met the slab.
bool meets_slab(vec2 screen) {
    vec3 ray = ray_at(screen);
    vec2 place = eye.xz + ray.xz * ((slab.y - eye.y) / ray.y);
    return ray.y < 0.0 && eye.y > slab.y && underground == 0.0 && place == clamp(place, 0.0, slab.x) &&
           in_front_of_cut(place) == 0.0;
}

void main() {
    const vec2 corners[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
    const float side = 2.0 / TILES;
    vec2 tile = vec2(gl_VertexID / 6 % TILES, gl_VertexID / 6 / TILES);
    vec2 low = tile * side - 1.0;
    bool covered = meets_slab(low) && meets_slab(low + side) && meets_slab(low + vec2(side, 0.0)) &&
                   meets_slab(low + vec2(0.0, side));
    gl_Position = vec4(covered ? low : (tile + corners[gl_VertexID % 6]) * side - 1.0, 1.0, 1.0);

    vec3 direction = ray_at(gl_Position.xy);
    // The camera mostly looks down past the slab, so the gradient is centred well below the horizon.
    float height = smoothstep(-0.62, 0.12, direction.y);
    float glow = 0.16 * pow(max(dot(direction, sun_direction), 0.0), 8.0);
    colour = mix(haze.rgb, zenith.rgb, height) + sun_light.rgb * (glow * (1.0 - underground));
#ifdef STARS
    starward = vec4(direction * 150.0, ramp(0.85, 1.0, lamps) * height * (1.0 - underground));
#endif
}
#else

#ifdef STARS
float star_at(vec3 point) {
    vec3 cell = floor(point);
    vec3 scrambled = fract(cell * vec3(0.1031, 0.1973, 0.1379));
    scrambled += dot(scrambled, scrambled.yzx + 33.33);
    float chance = fract((scrambled.x + scrambled.y) * scrambled.z);
    vec3 off_centre = point - cell - 0.5;
    return ramp(0.96, 1.0, chance) * ramp(0.06, 0.0, dot(off_centre, off_centre));
}
#endif

void main() {
    // A little noise hides the steps in so slow a gradient.
    pixel = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
#ifdef STARS
    pixel.rgb += star_at(starward.xyz) * starward.w;
#endif
}
#endif
