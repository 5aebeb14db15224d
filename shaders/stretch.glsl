// Stretches a world that was drawn small over its target, upside down. Mesa has a quick path for a rectangle that does
// nothing but read one texture into a target with no depth, so nothing may be added to this.

uniform sampler2D picture;

varies vec2 at;

#ifdef VERTEX
void main() {
    const vec2 corners[6] = vec2[](vec2(0, 0), vec2(1, 1), vec2(1, 0), vec2(0, 0), vec2(0, 1), vec2(1, 1));
    at = corners[gl_VertexID];
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
#else

void main() {
    pixel = texture(picture, at);
}
#endif
