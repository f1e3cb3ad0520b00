// stdlib.h: random numbers. The constants are those of newlib, so the numbers are a GBA's.

static uint64_t random_state = 1;

void srand(unsigned seed) {
  random_state = seed;
}

int rand(void) {
  random_state = random_state * 6364136223846793005U + 1;
  return (random_state >> 32) & 0x7FFFFFFF;
}

void srandom(unsigned seed) {
  srand(seed);
}

long random(void) {
  return rand();
}

// Park and Miller's generator, with Schrage's way of staying within 32 bits.
int rand_r(unsigned* seed) {
  int state = *seed ? *seed : 0x12345987;
  state = 16807 * (state % 127773) - 2836 * (state / 127773);
  *seed = state < 0 ? state + 0x7FFFFFFF : state;
  return *seed & 0x7FFFFFFF;
}

static unsigned short state48[3] = {0x330E, 0xABCD, 0x1234};

static uint64_t next48(unsigned short state[3]) {
  uint64_t bits = (uint64_t)state[2] << 32 | (uint64_t)state[1] << 16 | state[0];
  bits = (bits * 0x5DEECE66D + 11) & 0xFFFFFFFFFFFF;
  for (int i = 0; i < 3; i++) {
    state[i] = bits >> 16 * i;
  }
  return bits;
}

void srand48(long seed) {
  state48[0] = 0x330E;
  state48[1] = seed;
  state48[2] = seed >> 16;
}

double erand48(unsigned short state[3]) {
  return next48(state) * 0x1p-48;
}

long nrand48(unsigned short state[3]) {
  return next48(state) >> 17;
}

long jrand48(unsigned short state[3]) {
  return next48(state) >> 16;
}

double drand48(void) {
  return erand48(state48);
}

long lrand48(void) {
  return nrand48(state48);
}

long mrand48(void) {
  return jrand48(state48);
}
