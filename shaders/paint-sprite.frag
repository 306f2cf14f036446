precision mediump float;
uniform float u_variant;
varying vec2 p; // -1..1, y down
vec3 colour;

void fill(float away, vec3 paint) {
  colour = mix(paint, colour, smoothstep(-0.008, 0.008, away));
}

float box(float x, float y, float w, float h) {
  return max(abs(p.x - x) - w, abs(p.y - y) - h);
}

float disc(float x, float y, float r) {
  return length(p - vec2(x, y)) - r;
}

void main() {
  vec3 cream = vec3(1, .96, .87), red = vec3(.87, .29, .2), gold = vec3(1, .8, .25), navy = vec3(.12, .2, .36);
  colour = mix(vec3(.25, .58, .9), vec3(.76, .9, .98), p.y * .5 + .5);
  fill(disc(-.62, -.62, .2), gold);
  if (u_variant < .5) { // A house.
    fill(disc(-.3, 3.5, 3.05), vec3(.3, .64, .36));
    fill(box(.44, -.3, .07, .2), navy);
    fill(box(.15, .27, .45, .37), cream);
    fill(max(abs(p.x - .15) * .8 - p.y - .55, p.y + .06), red);
    fill(min(box(-.05, .42, .11, .22), box(.34, .24, .12, .12)), navy);
  } else if (u_variant < 1.5) { // A boat.
    fill(max(max(p.x * 1.7 - p.y - .85, .08 - p.x), p.y - .27), cream);
    fill(max(max(-p.x * 1.7 - p.y - .45, p.x), p.y - .27), red);
    fill(max(abs(p.x - .1) + p.y * .8 - .95, .35 - p.y), navy);
    fill(.6 + .035 * sin(p.x * 14.) - p.y, vec3(.1, .42, .72));
  } else { // The letter F.
    fill(disc(.1, .1, .74), navy);
    fill(min(box(-.1, .1, .09, .48), min(box(.14, -.29, .33, .09), box(.08, .09, .25, .09))), cream);
  }
  gl_FragColor = vec4(colour, 1);
}
