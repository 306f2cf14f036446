attribute vec2 a_position;
attribute vec2 a_texcoord;
uniform vec2 u_offset;
uniform vec2 u_resolution;
varying vec2 v_texcoord;

void main() {
  vec2 fraction = (a_position + u_offset) / u_resolution;
  gl_Position = vec4(fraction * vec2(2, -2) + vec2(-1, 1), 0.0, 1.0);
  v_texcoord = a_texcoord;
}
