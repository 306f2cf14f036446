attribute vec2 pos;
attribute float offset;

void main() {
  gl_Position = vec4(pos.x + offset, pos.y, 0.0, 1.0);
}
