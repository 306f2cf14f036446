precision mediump float;
uniform vec3 u_tints; // for the x, y and z faces
varying vec3 v_colour;
varying vec3 v_corner;

void main() {
  // Faces share vertices, so a face is known by the coordinate that is largest on it.
  float tint = v_corner.x > v_corner.y ? u_tints.x : u_tints.y;
  if (v_corner.z > max(v_corner.x, v_corner.y)) tint = u_tints.z;
  gl_FragColor = vec4(seen(v_colour * tint), 0.9);
}
