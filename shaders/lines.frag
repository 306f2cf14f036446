precision mediump float;
varying vec4 v_stroke;
varying vec4 v_colour;

void main() {
  float away = length(vec2(clamp(abs(v_stroke.x) - v_stroke.z, 0.0, 99.0), v_stroke.y));
  gl_FragColor = vec4(v_colour.rgb, v_colour.a * clamp(v_stroke.w - away + 0.5, 0.0, 1.0));
}
