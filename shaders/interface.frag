// Shader interface 1
uniform sampler2D atlas;

in vec2 v_uv;
in vec4 v_color;

out vec4 result;

void main() {
#ifdef PLAIN
    result = v_color;
#else
    result = v_color * texture(atlas, v_uv);
#endif
}
