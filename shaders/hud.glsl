// The HUD: FLAT for its opaque boxes, TEXTURED for text, round corners and pictures, and neither for a wide shade.
uniform sampler2D picture;
// The last is -1 for a picture that is upright, and 1 for one that is upside down.
uniform vec4 window_layers_and_down;

#ifdef FLAT
flat varies vec4 tint;
#else
noperspective varies vec4 tint;
#endif
#ifdef TEXTURED
noperspective varies vec2 at;
#endif

#ifdef VERTEX
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
layout(location = 3) in float layer;

void main() {
    vec2 across = position / window_layers_and_down.xy * 2.0 - 1.0;
    gl_Position = vec4(across.x, across.y * window_layers_and_down.w, (window_layers_and_down.z - layer + 1.0) / 262144.0 - 1.0, 1.0);
    tint = colour;
#ifdef TEXTURED
    at = texel;
#endif
}
#else
void main() {
    pixel = tint;
#ifdef TEXTURED
    pixel *= textureLod(picture, at, 0.0);
#endif
}
#endif
