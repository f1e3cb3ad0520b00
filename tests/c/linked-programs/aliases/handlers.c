int on_timer(void) __attribute__((weak, alias("ignore")));
int on_blank(void) __attribute__((weak, alias("ignore")));

static int ignore(void) {
  return -1;
}

int score = 5;
extern int points __attribute__((alias("score")));

// In old GNU C the second takes the place of the first.
extern inline __attribute__((gnu_inline)) int twice(int n) {
  return n + n;
}

int twice(int n) {
  return 2 * n;
}
