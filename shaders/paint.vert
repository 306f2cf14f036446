// Covers a texture, for the shaders that paint one.
attribute vec2 a_position;
varying vec2 p;

void main() {
  p = a_position * 2.0;
  gl_Position = vec4(p, 0.0, 1.0);
}
