#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform vec3 u_paper;
uniform float u_fence;
varying vec4 v_clip;

// Dims what the camera clips. Once w divides, what is far outside would smear, and is dropped.
vec3 seen(vec3 colour) {
  float reach = max(abs(v_clip.x), max(abs(v_clip.y), abs(v_clip.z)));
  if (u_fence > 0.0 && reach * u_fence >= v_clip.w) discard;
  return reach > v_clip.w * 1.0001 ? mix(colour, u_paper, 0.7) : colour;
}
