attribute vec2 pos;
attribute float angle;

void main() {
  float x = pos.x * cos(angle) - pos.y * sin(angle);
  float y = pos.x * sin(angle) + pos.y * cos(angle);
  gl_Position = vec4(x, y, 0.0, 1.0);
}
