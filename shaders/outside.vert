uniform mat4 u_camera; // P * V of the camera being watched
varying vec4 v_clip;

void watch(vec4 world) {
  v_clip = u_camera * world;
}
