// A radar slice hanging under its path. The texture lies on its side: x is depth, y is along the path.

uniform sampler2D slice;

// Depth and distance as shares of the whole, and how far the sweep has come.
varies vec3 at;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape;

void main() {
    at = shape;
    gl_Position = view_projection * vec4(position, 1.0);
}
#else

void main() {
    float echo = ramp(0.04, 0.62, textureLod(slice, at.xy, 0.0).r);
    vec2 from_edge = (0.5 - abs(at.xy - 0.5)) / fwidth(at.xy);
    float frame = 0.45 * ramp(1.8, 0.8, min(from_edge.x, from_edge.y));
    float behind = at.z * 1.08 - at.y;
    float brightness = max(max(0.09 + 0.91 * echo * sqrt(echo), frame), ramp(0.05, 0.0, behind));
    pixel = vec4(mix(radar_dark.rgb, radar_bright.rgb, brightness) * (step(0.0, behind) * underground), 1.0);
}
#endif
