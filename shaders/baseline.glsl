// The benchmark's yardstick: vertex colours and one diffuse light.

varies vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 vertex_colour;

void main() {
    gl_Position = view_projection * vec4(position, 1.0);
    colour = vertex_colour * max(dot(normal, sun_direction), 0.0);
}
#else

void main() {
    pixel = vec4(colour, 1.0);
}
#endif
