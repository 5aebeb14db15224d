// The cutaway's face and the reveal's walls. They are lit where they are painted, so this only spreads their colours.

varies vec4 tint;

#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 colour;

void main() {
    tint = colour;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

void main() {
    pixel = tint;
}

#endif
