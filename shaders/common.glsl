// Goes before every shader. Each file holds both stages; VERTEX or FRAGMENT says which is being built.

#ifdef VERTEX
#define varies out
// Later passes draw over the same triangles with other programs, and must land on the very same depth.
invariant gl_Position;
#else
#define varies in
out vec4 pixel;
#endif

// FrameBlock in src/render/renderer_uniforms.cpp fills this, member for member.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 clip_to_world;
    mat4 shadow_matrix;
    vec3 eye;
    float time;
    vec3 sun_direction;
    float sun_tangent;
    vec4 sun_light;
    vec4 sky_light;
    vec4 zenith;
    vec4 haze;
    vec4 skyline_weights;
    float lamps;
    float underground;
    float fog_start;
    float fog_density;
    float near_plane;
    float far_plane;
    float focus_distance;
    float shadow_texel;
    // The length of its side, the level of its lakes, the material map's texels in a metre, and the metres that the reveal has lifted it.
    vec4 slab;
    // The one real light, on the truck that the player drives.
    vec4 spot_position;
    vec4 spot_direction;
    vec4 radar_dark;
    vec4 radar_bright;
    // The cutaway's face: the step toward the viewer in x and z, and how far out along that it stands. Zero with none.
    vec4 cut;
    vec4 paints[4];
};

// Linear light to the screen: a soft shoulder, then sRGB's curve to within about 1%, without a pow().
vec3 to_screen(vec3 light) {
    vec3 root = sqrt(light * inversesqrt(1.0 + 0.5 * light * light));
    return root * (1.14 - 0.14 * root);
}

// A cheaper smoothstep, for thresholds too narrow to need the curve.
float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// From 0 by day to 1 once the sun has gone.
float nightfall() {
    return ramp(0.75, 1.0, lamps) * (1.0 - underground);
}

// By night a veil of haze lies even on what is near, which turns every colour toward its blue.
float fog_at(vec3 position) {
    return 1.0 - (1.0 - 0.24 * nightfall()) * exp(-max(distance(position, eye) - fog_start, 0.0) * fog_density);
}

// The hills' own shadows: the sun is hidden when it stands lower than the baked skyline.
vec3 sunlight_on(vec3 normal, float skyline) {
    return sun_light.rgb * (max(dot(normal, sun_direction), 0.0) * smoothstep(-0.07, 0.05, sun_tangent - skyline));
}

vec3 sunlight_on(vec3 normal, vec4 skyline) {
    return sunlight_on(normal, dot(skyline, skyline_weights));
}

vec3 spotlight_on(vec3 position) {
    vec3 way = position - spot_position.xyz;
    float range = length(way);
    float cone = smoothstep(0.84, 0.95, dot(way, spot_direction.xyz) / range);
    return vec3(1.0, 0.82, 0.5) * (spot_position.w * cone * ramp(190.0, 20.0, range));
}

// From the sky above, and warmer from the sunlit ground below.
vec3 skylight_on(vec3 normal) {
    vec3 bounce = 0.45 * sky_light.rgb + vec3(0.2, 0.18, 0.1) * sun_light.rgb * sun_direction.y;
    return mix(bounce, sky_light.rgb, 0.5 + 0.5 * normal.y);
}

float in_front_of_cut(vec2 place) {
    return max(dot(place, cut.xy) - cut.z, 0.0);
}

// What overhangs the cut is pressed back onto its face. A software renderer would be slow to clip it.
vec3 behind_cut(vec3 position) {
    return position - vec3(cut.x, 0.0, cut.y) * in_front_of_cut(position.xz);
}

// Projects something that lies on the ground as if it were nearer, so that coarse terrain cannot cover it.
vec4 project_on_ground(vec3 position) {
    position = behind_cut(position);
    vec3 toward = eye - position;
    return view_projection * vec4(position + toward * 0.012 + normalize(toward) * 9.0, 1.0);
}

#ifdef VERTEX
// One triangle that covers the screen at the far plane.
vec4 screen_corner() {
    return vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
}
#endif

#ifdef SHADOW_TAPS
uniform sampler2DShadow shadow_map;

vec3 in_shadow_map(vec3 position) {
    return (shadow_matrix * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}

float unshadowed(vec3 at) {
#if SHADOW_TAPS == 1
    float lit = textureLod(shadow_map, at, 0.0);
#else
    vec3 apart = vec3(0.5, 0.35, 0.0) * shadow_texel;
    float lit = 0.5 * (textureLod(shadow_map, at + apart, 0.0) + textureLod(shadow_map, at - apart, 0.0));
#endif
    // Shadows fade out toward the edge of the map.
    vec3 off_centre = abs(at - 0.5);
    return max(lit, ramp(0.44, 0.49, max(max(off_centre.x, off_centre.y), off_centre.z)));
}
#endif
