// math.h: taking numbers apart, and rounding them. The common functions are built in.

typedef float float_t;
typedef double double_t;

typedef union {
  double value;
  uint64_t bits;
} __double_bits;

typedef union {
  float value;
  uint32_t bits;
} __float_bits;

double nan(const char* kind) {
  return (__double_bits){.bits = 0x7FF8000000000000}.value;
}

int isnan(double x) {
  return x != x;
}

int isinf(double x) {
  return (x == 1.0 / 0.0) - (x == -1.0 / 0.0);
}

int isfinite(double x) {
  return fabs(x) < 1.0 / 0.0;
}

int finite(double x) {
  return isfinite(x);
}

int signbit(double x) {
  return (__double_bits){x}.bits >> 63;
}

// Returns FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL or FP_NORMAL.
int __classify(double x, double least_normal) {
  return isnan(x) ? 0 : isinf(x) ? 1 : x == 0 ? 2 : fabs(x) < least_normal ? 3 : 4;
}

static double power_of_two(int exponent) {
  return (__double_bits){.bits = (uint64_t)(exponent + 1023) << 52}.value;
}

double frexp(double x, int* exponent) {
  *exponent = 0;
  if (x == 0 || !isfinite(x)) {
    return x;
  }
  int scaled = fabs(x) < 0x1p-1022 ? 54 : 0;
  __double_bits number = {x * power_of_two(scaled)};
  *exponent = (int)(number.bits >> 52 & 0x7FF) - 1022 - scaled;
  number.bits = (number.bits & 0x800FFFFFFFFFFFFF) | 1022ULL << 52;
  return number.value;
}

// In two steps, of which only the second can round.
double ldexp(double x, int exponent) {
  int own;
  double fraction = frexp(x, &own);
  long long sum = (long long)own + exponent;
  int total = sum < -1100 ? -1100 : sum > 1100 ? 1100 : sum;
  return fraction * power_of_two(total / 2) * power_of_two(total - total / 2);
}

double scalbn(double x, int exponent) {
  return ldexp(x, exponent);
}

double scalbln(double x, long exponent) {
  return ldexp(x, exponent);
}

int ilogb(double x) {
  int exponent;
  frexp(x, &exponent);
  return x == 0 ? -0x7FFFFFFF : isfinite(x) ? exponent - 1 : 0x7FFFFFFF;
}

double logb(double x) {
  return x == 0 ? -1.0 / 0.0 : isfinite(x) ? ilogb(x) : fabs(x);
}

double modf(double x, double* whole) {
  *whole = trunc(x);
  return copysign(isinf(x) ? 0 : x - *whole, x);
}

double nextafter(double x, double toward) {
  if (x == toward || isnan(x) || isnan(toward)) {
    return isnan(x) ? x : toward;
  }
  __double_bits number = {x == 0 ? copysign(0, toward) : x};
  number.bits += x == 0 || (x < toward) == (x > 0) ? 1 : -1;
  return number.value;
}

float nextafterf(float x, float toward) {
  if (x == toward || isnan(x) || isnan(toward)) {
    return isnan(x) ? x : toward;
  }
  __float_bits number = {x == 0 ? copysignf(0, toward) : x};
  number.bits += x == 0 || (x < toward) == (x > 0) ? 1 : -1;
  return number.value;
}

double nearbyint(double x) {
  return rint(x);
}

long lrint(double x) {
  return rint(x);
}

long long llrint(double x) {
  return rint(x);
}

long lround(double x) {
  return round(x);
}

long long llround(double x) {
  return round(x);
}

// The quotient is the nearest whole number, and the even one at a half. Its low bits are enough.
double remquo(double x, double y, int* quotient) {
  double divisor = fabs(y);
  double rest = fmod(fabs(x), 8 * divisor);
  int count = 0;
  for (int bit = 4; bit > 0; bit /= 2) {
    if (rest >= bit * divisor) {
      rest -= bit * divisor;
      count += bit;
    }
  }
  if (rest > divisor - rest || (rest == divisor - rest && count % 2 == 1)) {
    rest -= divisor;
    count++;
  }
  *quotient = signbit(x) == signbit(y) ? count : -count;
  return signbit(x) ? -rest : rest;
}

double remainder(double x, double y) {
  int quotient;
  return remquo(x, y, &quotient);
}

double fdim(double x, double y) {
  return x <= y ? 0 : x - y;
}

// newlib's rounds twice too.
double fma(double x, double y, double z) {
  return x * y + z;
}
