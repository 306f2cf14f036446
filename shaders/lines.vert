attribute vec4 a_position; // NDC
attribute vec4 a_stroke;   // pixels along and across from its middle; half its length and width
attribute vec4 a_colour;
uniform float u_pixelRatio;
varying vec4 v_stroke;
varying vec4 v_colour;

void main() {
  gl_Position = a_position;
  v_stroke = a_stroke * u_pixelRatio;
  v_colour = a_colour;
}
