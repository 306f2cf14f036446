precision mediump float;
uniform samplerCube u_sky;
varying vec3 v_direction;

void main() {
  gl_FragColor = textureCube(u_sky, v_direction);
}
