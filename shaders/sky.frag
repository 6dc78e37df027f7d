// Shader interface 1
in vec3 v_color;

out vec4 result;

void main() {
    result = vec4(v_color, 1.0);
}
