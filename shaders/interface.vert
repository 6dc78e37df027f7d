// Shader interface 1
in vec2 position;
in vec2 uv;
in vec4 color;

uniform vec2 screen;

out vec2 v_uv;
out vec4 v_color;

void main() {
    v_uv = uv;
    v_color = vec4(repainted(color.rgb, max(color.a, max(color.r, max(color.g, color.b)))), color.a);
    gl_Position = vec4((position / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
