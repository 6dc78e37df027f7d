// Shader interface 1
in vec3 position;
in vec3 corner; // from -1 to 1 across the sprite, and its kind
in vec4 color;

uniform mat4 view;

out vec2 v_at;
flat out float v_kind;
flat out vec4 v_color;

void main() {
    v_at = corner.xy;
    v_kind = corner.z;
    v_color = vec4(repainted(color.rgb, 1.0), color.a);
    gl_Position = view * vec4(position, 1.0);
}
