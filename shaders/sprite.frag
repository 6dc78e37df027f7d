// Shader interface 1
// Round things drawn on one quad each. The result is premultiplied: colour without alpha adds light.

in vec2 v_at;
flat in float v_kind;
flat in vec4 v_color;

out vec4 result;

void main() {
    float radius = length(v_at);
    float falloff = max(1.0 - radius, 0.0);
    vec3 color = v_color.rgb;
    if (v_kind < 0.5) { // shadow
        result = vec4(0.0, 0.0, 0.0, smoothstep(0.0, 0.7, falloff));
    } else if (v_kind < 1.5) { // bead: a shaded ball in the inner half, and its halo
        float ball = smoothstep(0.53, 0.46, radius);
        float highlight = smoothstep(0.3, 0.0, distance(v_at, vec2(-0.14, 0.18)));
        vec3 shaded = color * (0.95 + 0.4 * v_at.y) + 0.55 * highlight;
        result = vec4(mix(color * falloff * falloff * 0.9, shaded, ball), ball);
    } else if (v_kind < 2.5) { // glow
        result = vec4(color * falloff * falloff, 0.0);
    } else if (v_kind < 3.5) { // bubble
        float skin = smoothstep(0.0, 0.06, falloff) * (0.14 + 0.86 * smoothstep(0.62, 0.97, radius));
        result = vec4(color, 0.7) * skin;
    } else if (v_kind < 4.5) { // spark
        float core = smoothstep(0.3, 0.65, falloff);
        result = vec4(color * (core + falloff * 0.4), core);
    } else { // ripple
        result = vec4(color, 0.6) * smoothstep(0.0, 0.04, falloff) * smoothstep(0.75, 0.96, radius);
    }
    result *= v_color.a;
}
