// Shader interface 1
// Put in front of every shader. All colours are display values, not linear light.

uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 nadir;
uniform mat3 palette;

// A colour as the player's palette has it. `most` is its opacity, where it is premultiplied.
vec3 repainted(vec3 color, float most) {
    return clamp(palette * color, 0.0, most);
}

// The sky's colour in a direction. Distant things fade into it.
vec3 sky(vec3 direction) {
    float height = normalize(direction).y;
    return mix(horizon, height > 0.0 ? zenith : nadir, smoothstep(0.0, height > 0.0 ? 0.6 : 1.0, abs(height)));
}
