attribute vec4 a_position;
attribute vec3 a_normal;
attribute mat4 a_model;  // one for each instance
attribute vec3 a_colour;
uniform mat4 u_view;
uniform mat4 u_projection;
varying vec3 v_colour;

void main() {
  vec4 world = a_model * a_position;
  gl_Position = u_projection * u_view * world;
  if (length(world) > 1e15) gl_Position = vec4(2, 2, 2, 1); // too large to clip

  // The cofactor matrix carries normals through any scale or shear.
  mat4 m = u_view * a_model;
  vec3 x = m[0].xyz, y = m[1].xyz, z = m[2].xyz;
  vec3 normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * a_normal;
  normal /= max(length(normal), 1e-20);
  v_colour = a_colour * min(0.52 + 0.6 * abs(dot(normal, vec3(-0.28, 0.53, 0.8))), 1.0);
  watch(world);
}
