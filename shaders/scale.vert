attribute vec2 pos;
attribute float scale;

void main() {
  gl_Position = vec4(pos.x * scale, pos.y * scale, 0.0, 1.0);
}
