// Screen-space ambient occlusion from depth alone: a pixel that lies behind both of two opposite neighbours
// is in a crease.

uniform sampler2DMS depth;

varies vec2 at;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
    at = gl_Position.xy * 0.5 + 0.5;
}
#else

// Stored depth is linear across a plane, so two opposite samples of flat ground average to its middle.
float range_of(float stored) {
    return near_plane * far_plane / (far_plane - stored * (far_plane - near_plane));
}

void main() {
    const float radius = 6.0;
    const vec2 offsets[4] = vec2[](vec2(0.3, 0.12), vec2(-0.2, 0.5), vec2(0.55, 0.55), vec2(-0.95, 0.3));
    vec2 size = vec2(textureSize(depth));
    ivec2 middle = ivec2(at * size);
    ivec2 last = ivec2(size) - 1;
    float range = range_of(texelFetch(depth, middle, 0).r);
    float reach = min(1.63 * radius / range, 0.03) * size.y;
    // Neighbouring pixels look different ways, and the last pass averages them.
    float angle = dot(mod(floor(gl_FragCoord.xy), 2.0), vec2(0.785, 1.571));
    mat2 turned = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    float creases = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 way = turned * offsets[i];
        ivec2 offset = min(ivec2(abs(way) * reach + 0.5), min(middle, last - middle)) * ivec2(sign(way));
        float between = 0.5 * (texelFetch(depth, middle + offset, 0).r + texelFetch(depth, middle - offset, 0).r);
        float behind = (range - range_of(between)) / radius;
        // Something far in front is another object, not a crease.
        creases += ramp(0.06, 0.5, behind) * ramp(2.2, 0.9, behind);
    }
    pixel = vec4(1.0 - 0.085 * creases * (1.0 - underground));
}
#endif
