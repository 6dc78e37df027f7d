// Shader interface 1
// Terrain and figures. The renderer defines TERRAIN, FAR, FIGURE or FLAT, and perhaps CASTER, LAMPS, SHADOW_TAPS
// and ONE_DETAIL.

in vec3 position;
in vec4 normal; // w: glow
in vec4 color;
in vec4 extra; // light that reaches it, texture layer, lowered by the cut (1) and shadowless (2), tinted

uniform mat4 view;
uniform mat4 model;
uniform vec2 cut; // the floor, and the share of a wall's height left above it
uniform vec3 tint;
uniform float opacity;
uniform vec3 eye;
uniform vec3 focus;
uniform vec3 fog; // where it starts, where it is complete, and its least amount
uniform vec2 mist; // the heights where it starts, and where it is complete
uniform vec2 dimming; // under which height, and how much
uniform vec2 flow; // the texture layer that drifts, and the time
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec3 shade;
uniform vec3 lamp_origin;
uniform vec3 lamp_cells;
uniform mat4 sun_view;

out vec4 v_albedo;
#ifdef FAR
vec3 v_light;
vec3 v_haze;
#elif !defined(FLAT)
out vec3 v_light;
out vec3 v_haze;
#endif
#ifdef TERRAIN
out vec2 v_uv;
flat out float v_layer;
#endif
#ifdef FIGURE
out vec4 v_normal;
out vec3 v_to_eye;
#endif
#ifdef LAMPS
out vec3 v_lamp;
#endif
#ifdef SHADOW_TAPS
out vec3 v_sun;
out vec3 v_shadow;
#endif

void main() {
    vec3 world = (model * vec4(position, 1.0)).xyz;
    if (mod(extra.z, 2.0) > 0.5 && world.y > cut.x) world.y = cut.x + (world.y - cut.x) * cut.y;
#ifdef TERRAIN
    world.y = max(world.y, mist.y); // a cliff ends in the mist, so that its haze grows evenly
#endif
    gl_Position = view * vec4(world, 1.0);
#ifdef CASTER
    if (extra.z > 1.5) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
#endif
    v_albedo = vec4(repainted(color.rgb * mix(vec3(1.0), tint, extra.w), 1.0), color.a * opacity);

#ifndef FLAT
    vec3 facing = normalize(mat3(model) * normal.xyz);
    float haze = max(fog.z, smoothstep(fog.x, fog.y, distance(world, focus)));
    haze = max(haze, min((mist.x - world.y) / (mist.x - mist.y), 1.0));
#ifdef FAR
    v_haze = horizon * haze;
#else
    v_haze = sky(world - eye) * haze;
#endif
    v_albedo.rgb *= 1.0 - haze;

    float open = extra.x / 255.0;
    vec3 ambient = shade * (0.9 + 0.14 * facing.y + 0.05 * facing.x);
    vec3 direct = sun * max(dot(facing, to_sun), 0.0) * open * (1.0 - normal.w);
    v_light = mix(ambient * open, vec3(1.05), normal.w);
#ifdef TERRAIN
    // Floors below the orb's are dimmed, so that it is plain which one it is on.
    v_albedo.rgb *= 1.0 - vec3(1.0, 1.0, 0.62) * dimming.y * smoothstep(0.0, 1.0, (dimming.x - world.y) * 0.7);
#endif
#ifdef SHADOW_TAPS
    v_sun = direct;
    float texel = 0.002 / length(vec3(sun_view[0].x, sun_view[1].x, sun_view[2].x));
    v_shadow = (sun_view * vec4(world + facing * max(texel, 0.05), 1.0)).xyz * 0.5 + 0.5;
#else
    v_light += direct;
#endif
#endif
#ifdef FAR
    v_albedo.rgb = v_albedo.rgb * v_light + v_haze;
#endif

#ifdef TERRAIN
    vec3 side = abs(facing);
    v_uv = 0.5 * (side.y > 0.6 ? world.xz : vec2(side.x > side.z ? -world.z * sign(facing.x) : world.x * sign(facing.z), -world.y));
    if (extra.y == flow.x && normal.w + 1.0 - color.a > 0.1) // ice has waves too, but is neither clear nor aglow
        v_uv += vec2(0.06 * sin(flow.y * 0.7330383), 0.025 * flow.y);
    v_layer = extra.y;
#endif
#ifdef FIGURE
    v_normal = vec4(facing, 1.0 - normal.w);
    v_to_eye = normalize(eye - world);
#endif
#ifdef LAMPS
    vec3 lit = world + facing * vec3(0.15, 0.2, 0.15) - lamp_origin;
    v_lamp = vec3(lit.x / lamp_cells.x, lit.z / (lamp_cells.z * lamp_cells.y), lit.y);
#endif
}
