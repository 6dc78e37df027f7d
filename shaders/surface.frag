// Shader interface 1
// A software renderer pays for every line here at every pixel, so all that can be is done in surface.vert.

uniform sampler2DArray textures;
uniform sampler2D lamps;
uniform sampler2DShadow shadows;
uniform vec2 detail; // the mipmap level that suits the focus, and a little under its size in texels
uniform vec3 lamp_cells;
uniform vec3 to_sun;
uniform vec3 sun;

#ifdef FAR
#define FLAT
#endif
in vec4 v_albedo;
#ifndef FLAT
in vec3 v_light;
in vec3 v_haze;
#endif
#ifdef TERRAIN
in vec2 v_uv;
flat in float v_layer;
#endif
#ifdef FIGURE
in vec4 v_normal;
in vec3 v_to_eye;
#endif
#ifdef LAMPS
in vec3 v_lamp;
#endif
#ifdef SHADOW_TAPS
in vec3 v_sun;
in vec3 v_shadow;

float sunlit() {
    vec2 texel = 1.0 / vec2(textureSize(shadows, 0));
    float lit = 0.0;
    for (int x = -SHADOW_TAPS; x <= SHADOW_TAPS; x++)
        for (int y = -SHADOW_TAPS; y <= SHADOW_TAPS; y++)
            lit += texture(shadows, v_shadow + vec3(vec2(x, y) * texel, -0.0003));
    lit /= float((2 * SHADOW_TAPS + 1) * (2 * SHADOW_TAPS + 1));
    vec2 from_middle = abs(v_shadow.xy - 0.5);
    return mix(0.25 + 0.75 * lit, 1.0, smoothstep(0.44, 0.5, max(from_middle.x, from_middle.y)));
}
#endif

out vec4 result;

void main() {
#ifdef FLAT
    result = v_albedo;
#else
    vec3 albedo = v_albedo.rgb;
    vec3 light = v_light;
    vec3 extra = v_haze;
#ifdef SHADOW_TAPS
    light += v_sun * sunlit();
#endif
#ifdef LAMPS
    float row = v_lamp.y + floor(v_lamp.z) / lamp_cells.y;
    light += texture(lamps, vec2(v_lamp.x, row)).rgb * (abs(row - 0.5) < 0.5 ? 2.0 : 0.0);
#endif
#if defined(TERRAIN) && defined(ONE_DETAIL)
    albedo *= texelFetch(textures, ivec3(fract(v_uv) * detail.y, v_layer), int(detail.x)).rgb;
#elif defined(TERRAIN)
    albedo *= texture(textures, vec3(v_uv, v_layer)).rgb;
#endif
#ifdef FIGURE
    // Figures stay bright in the dark, with a highlight and a rim that lift them off the scenery.
    vec3 facing = normalize(v_normal.xyz);
    float rim = 1.0 - max(dot(facing, v_to_eye), 0.0);
    light = max(light + 0.1, 0.62 + 0.15 * facing.y) + 0.25 * rim * rim;
    extra += sun * (v_normal.w * 0.7 * smoothstep(0.965, 0.995, dot(facing, normalize(to_sun + v_to_eye))));
#endif
    result = vec4(albedo * light + extra, v_albedo.a);
#endif
}
