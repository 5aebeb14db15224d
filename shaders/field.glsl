// The reveal's true fields: glossy black, and from the rim inward the colours of those who have drained them.

// A texel for each field, with the share that the first company has taken, the first two, and so on.
uniform sampler2D drained;

flat varies vec4 shares;
flat varies vec3 untapped;
// The share gone by which this spot is empty, how brightly it is lit, and its gloss.
varies vec3 spot;

#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 rank_and_field;

void main() {
    int field = int(rank_and_field.y + 0.5);
    int across = textureSize(drained, 0).x;
    shares = texelFetch(drained, ivec2(field % across, field / across), 0);
    untapped = colour;
    vec3 toward = normalize(eye - position);
    vec3 lamp = normalize(vec3(-toward.z, 1.6, toward.x) + toward);
    float gloss = 0.5 * pow(max(dot(normal, normalize(lamp + toward)), 0.0), 24.0);
    spot = vec3(rank_and_field.x, 0.72 + 0.3 * dot(normal, lamp), gloss);
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

void main() {
    vec3 colour = untapped;
    for (int company = 3; company >= 0; --company) {
        colour = spot.x < shares[company] ? paints[company].rgb : colour;
    }
    pixel = vec4(colour * spot.y + spot.z, 1.0);
}

#endif
