attribute vec2 a_position;
attribute vec2 a_texcoord;
uniform mat3 u_matrix; // projection * world
varying vec2 v_texcoord;

void main() {
  gl_Position = vec4((u_matrix * vec3(a_position, 1.0)).xy, 0.0, 1.0);
  v_texcoord = a_texcoord;
}
