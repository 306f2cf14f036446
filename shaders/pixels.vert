attribute vec3 a_position;
attribute vec2 a_texcoord;
uniform mat4 u_projection;
uniform mat4 u_model;
varying vec2 v_texcoord;

void main() {
  gl_Position = u_projection * u_model * vec4(a_position, 1.0);
  v_texcoord = a_texcoord;
}
