// Each vertex carries its cube's lot, as normalised bytes, and works out where the cube is now.
attribute vec4 a_step;   // the move, then the turn
attribute vec4 a_axis;   // the axis, then which corner this is
attribute vec3 a_colour;
attribute vec2 a_life;   // birth tick and length of life
uniform mat4 u_viewProjection;
uniform vec4 u_eye;
uniform vec2 u_now;      // whole ticks, and the fraction
uniform vec2 u_look;     // a cube's edge; 1 to shade its faces
varying vec4 v_paint;    // the colour, then which face this is

// Rotates v by the unit quaternion (q, w).
vec3 turned(vec3 v, vec3 q, float w) {
  return v + 2.0 * cross(q, cross(q, v) + w * v);
}

void main() {
  float age = mod(u_now.x - floor(a_life.x * 65535.0 + 0.5), 65536.0) + u_now.y;
  bool alive = age * 64.0 + 0.03 < a_life.y * 65535.0;
  float n = 1.0 + age;
  vec3 move = (a_step.xyz * 255.0 - 128.0) * 0.015;
  vec3 axis = normalize(a_axis.xyz * 255.0 - 128.0);
  float halfTurn = (a_step.w * 255.0 - 128.0) * radians(0.05);

  // sinc and cos of n * halfTurn: a series at an eighth of the angle, doubled three times.
  // A GPU's own sine is too coarse near zero to divide by.
  float x = n * halfTurn / 8.0;
  x *= x;
  vec2 wave = 1.0 - x / vec2(6, 2) * (1.0 - x / vec2(20, 12) * (1.0 - x / vec2(42, 30)
    * (1.0 - x / vec2(72, 56) * (1.0 - x / vec2(110, 90)))));
  for (int i = 0; i < 3; i++) wave = wave * wave.y * vec2(1, 2) - vec2(0, 1);
  float sine = wave.x * n * halfTurn;

  // n steps of M = M * T * R follow a helix about the axis.
  float squared = halfTurn * halfTurn;
  float cosHalf = 1.0 - squared / 2.0;
  vec3 along = axis * dot(axis, move);
  vec3 centre = n * (along + wave.x * (1.0 + squared / 6.0)
    * ((wave.y * cosHalf + sine * halfTurn) * (move - along)
     + (sine * cosHalf - wave.y * halfTurn) * cross(axis, move)));

  // Only three faces can face the eye, so the mesh has three, mirrored toward it.
  // An odd number of mirrors would reverse the winding: swapping x and y restores it.
  vec3 side = step(0.0, turned(u_eye.xyz - centre * u_eye.w, -axis * sine, wave.y)) * 2.0 - 1.0;
  vec3 corner = step(0.5, fract((a_axis.w * 255.0 + 0.5) / vec3(2, 4, 8)));
  if (side.x * side.y * side.z < 0.0) corner = corner.yxz;
  vec4 world = vec4(centre + turned((corner - 0.5) * side * u_look.x, axis * sine, wave.y), 1.0);

  // Each face has one vertex of its own. It marks the x face large, the y face small and the z face 0.
  v_paint = vec4(a_colour, dot(corner.xy * (1.0 - corner.yx), vec2(4096, 0.0625)) * (1.0 - corner.z) * u_look.y);
  gl_Position = alive ? u_viewProjection * world : vec4(2, 2, 2, 1);
  watch(world);
}
