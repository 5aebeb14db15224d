// The odds map, laid over the land, with a contour at 20, 50 and 80%.

varies float chance;
varies vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 colour;

void main() {
    chance = shape.x;
    tint = colour;
    gl_Position = project_on_ground(position);
}
#else

void main() {
    float from_line = abs(fract((chance - 0.05) / 0.3) - 0.5) * 0.3 / max(fwidth(chance), 1e-5);
    pixel = mix(tint, vec4(1.0), 0.7 * ramp(1.3, 0.4, from_line));
}
#endif
