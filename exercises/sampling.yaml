# The lab gives a seed, and how many points came before.
- name: disc
  function: void sample_disc(float* x, float* y)
  spread: disc
  library: &uniform |
    float uniform(void) { return (rand() >> 7) / 16777216.0f; }
    void __seed(void) { if (__in(1) == 0) srand(__in(0)); }
  lab: float x, y; __seed(); sample_disc(&x, &y); __out(x); __out(y);
  allowance: 6000

- name: sphere
  function: void sample_sphere(float* x, float* y, float* z)
  spread: sphere
  library: *uniform
  lab: float x, y, z; __seed(); sample_sphere(&x, &y, &z); __out(x); __out(y); __out(z);
  allowance: 6000
