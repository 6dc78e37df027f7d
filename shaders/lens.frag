// Shader interface 1
// ACROSS blurs what is bright, DOWN blurs that again, and with neither the glow is laid over the picture.

uniform sampler2D picture;
uniform sampler2D glow;

in vec2 v_at;

out vec4 result;

void main() {
#if defined(ACROSS) || defined(DOWN)
    vec2 size = vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (int tap = -4; tap <= 4; tap++) {
#ifdef ACROSS
        vec3 color = texture(picture, v_at + vec2(0.007 * size.y / size.x * float(tap), 0.0)).rgb;
        color *= smoothstep(0.86, 1.0, color.r); // by red, so that a blue sky stays clear
#else
        vec3 color = texture(picture, v_at + vec2(0.0, 0.007 * float(tap))).rgb;
#endif
        sum += color * float(5 - abs(tap)) / 25.0;
    }
    result = vec4(sum, 1.0);
#else
    vec2 off = v_at - 0.5;
    vec2 fringe = off * dot(off, off) * 0.006;
    vec3 color = vec3(texture(picture, v_at + fringe).r, texture(picture, v_at).g, texture(picture, v_at - fringe).b);
    color += (1.0 - color) * texture(glow, v_at).rgb * 0.45;
    result = vec4(color * (1.0 - 0.12 * dot(off, off)), 1.0);
#endif
}
