// time.h. A GBA has no clock.

typedef long long time_t;
typedef unsigned long clock_t;

time_t time(time_t* copy) {
  return copy ? *copy = -1 : -1;
}

clock_t clock(void) {
  return -1;
}

double difftime(time_t later, time_t earlier) {
  return later - earlier;
}
