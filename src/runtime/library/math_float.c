// math.h: the float forms of the functions that are written in C.

float nanf(const char* kind) {
  return nan(kind);
}

int isnanf(float x) {
  return isnan(x);
}

int isinff(float x) {
  return isinf(x);
}

int finitef(float x) {
  return finite(x);
}

int ilogbf(float x) {
  return ilogb(x);
}

float frexpf(float x, int* exponent) {
  return frexp(x, exponent);
}

float ldexpf(float x, int exponent) {
  return ldexp(x, exponent);
}

float scalbnf(float x, int exponent) {
  return scalbn(x, exponent);
}

float scalblnf(float x, long exponent) {
  return scalbln(x, exponent);
}

float modff(float x, float* whole) {
  *whole = truncf(x);
  return copysignf(isinf(x) ? 0 : x - *whole, x);
}

float nearbyintf(float x) {
  return rintf(x);
}

long lrintf(float x) {
  return rintf(x);
}

long lroundf(float x) {
  return roundf(x);
}

long long llrintf(float x) {
  return rintf(x);
}

long long llroundf(float x) {
  return roundf(x);
}

float remquof(float x, float y, int* quotient) {
  return remquo(x, y, quotient);
}

float remainderf(float x, float y) {
  return remainder(x, y);
}

float fdimf(float x, float y) {
  return fdim(x, y);
}

float fmaf(float x, float y, float z) {
  return fma(x, y, z);
}

float logbf(float x) {
  return logb(x);
}

float exp2f(float x) {
  return exp2(x);
}

float exp10f(float x) {
  return exp10(x);
}

float log1pf(float x) {
  return log1p(x);
}

float expm1f(float x) {
  return expm1(x);
}

float asinhf(float x) {
  return asinh(x);
}

float acoshf(float x) {
  return acosh(x);
}

float atanhf(float x) {
  return atanh(x);
}

float erff(float x) {
  return erf(x);
}

float erfcf(float x) {
  return erfc(x);
}

float tgammaf(float x) {
  return tgamma(x);
}

float lgammaf(float x) {
  return lgamma(x);
}
