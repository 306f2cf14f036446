precision mediump float;
varying vec4 v_paint;

void main() {
  float face = abs(v_paint.w);
  float tint = 1.0 - 0.17 * (sign(face) + step(1.0, face));
  gl_FragColor = vec4(seen(v_paint.rgb * tint), 0.9);
}
