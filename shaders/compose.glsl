// The high preset's last pass: the mean of each pixel's samples, darkened by its occlusion.

#ifndef SAMPLES
#define SAMPLES 4
#endif

uniform sampler2DMS picture;
uniform sampler2D occlusion;

#ifdef VERTEX
void main() {
    gl_Position = screen_corner();
}
#else

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; ++i) {
        sum += texelFetch(picture, here, i);
    }
    // At a corner of the half-size texels, filtering gives the mean of four.
    vec2 corner = vec2((here + 1) / 2) / vec2(textureSize(occlusion, 0));
    pixel = vec4(sum.rgb * (textureLod(occlusion, corner, 0.0).r / float(SAMPLES)), 1.0);
}
#endif
