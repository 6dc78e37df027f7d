uniform sampler2D atlas;

in vec2 v_uv;
in vec4 v_color;

out vec4 result;

void main() {
    result = v_color * texture(atlas, v_uv);
}
