// Shader interface 1
// A grid over the whole screen, behind everything else.

in vec2 position;

uniform vec3 forward;
uniform vec3 right; // these two reach to the edge of the screen
uniform vec3 up;

out vec3 v_color;

void main() {
    v_color = sky(forward + right * position.x + up * position.y);
    gl_Position = vec4(position, 1.0, 1.0);
}
