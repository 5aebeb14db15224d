// The high preset's last pass: the mean of each pixel's four samples, darkened by its occlusion.

uniform sampler2DMS picture;
uniform sampler2D occlusion;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
}
#else

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec4 sum = texelFetch(picture, here, 0) + texelFetch(picture, here, 1) + texelFetch(picture, here, 2) +
               texelFetch(picture, here, 3);
    // At a corner of the half-size texels, filtering gives the mean of four.
    vec2 corner = vec2((here + 1) / 2) / vec2(textureSize(occlusion, 0));
    pixel = vec4(sum.rgb * (0.25 * textureLod(occlusion, corner, 0.0).r), 1.0);
}
#endif
