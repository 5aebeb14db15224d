// The high preset's last pass: the mean of each pixel's four samples, darkened by its occlusion.

uniform sampler2DMS picture;
uniform sampler2D occlusion;

varies vec2 at;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
    at = gl_Position.xy * 0.5 + 0.5;
}
#else

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec4 sum = texelFetch(picture, here, 0) + texelFetch(picture, here, 1) + texelFetch(picture, here, 2) +
               texelFetch(picture, here, 3);
    pixel = vec4(sum.rgb * (0.25 * textureLod(occlusion, at, 0.0).r), 1.0);
}
#endif
