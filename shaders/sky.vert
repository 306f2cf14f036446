attribute vec4 a_position;
uniform mat4 u_projection;
uniform mat4 u_view; // without its translation, if the sky is pinned
varying vec3 v_direction;

void main() {
  gl_Position = u_projection * u_view * a_position;
  v_direction = a_position.xyz;
}
