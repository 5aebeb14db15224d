// The high preset's last pass: the resolved picture, darkened by its occlusion.

uniform sampler2D picture;
uniform sampler2D occlusion;

varies vec2 at;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
    at = gl_Position.xy * 0.5 + 0.5;
}
#else

void main() {
    pixel = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb * textureLod(occlusion, at, 0.0).r, 1.0);
}
#endif
