// math.h: the less common functions, in terms of those that are built in.

double exp2(double x) {
  return pow(2, x);
}

double exp10(double x) {
  return pow(10, x);
}

// Kahan's way: the division takes out the error of rounding 1 + x.
double log1p(double x) {
  double sum = 1 + x;
  return sum == 1 || isinf(x) > 0 ? x : log(sum) * (x / (sum - 1));
}

double expm1(double x) {
  double power = exp(x);
  if (fabs(x) > 1) {
    return power - 1;
  }
  return power == 1 ? x : (power - 1) * (x / log(power));
}

double asinh(double x) {
  double size = fabs(x);
  if (size > 0x1p28) {
    return copysign(log(size) + log(2), x);
  }
  return copysign(log1p(size + size * size / (1 + hypot(1, size))), x);
}

double acosh(double x) {
  return x > 0x1p28 ? log(x) + log(2) : log1p(x - 1 + sqrt(x - 1) * sqrt(x + 1));
}

double atanh(double x) {
  return copysign(log1p(2 * fabs(x) / (1 - fabs(x))) / 2, x);
}

// A series that is quick below 2.
static double erf_near(double x) {
  double sum = 0;
  double term = x;
  for (int n = 3; sum + term != sum; n += 2) {
    sum += term;
    term *= 2 * x * x / n;
  }
  return 1.1283791670955126 * exp(-x * x) * sum;
}

// A continued fraction that is quick above 2.
static double erfc_far(double x) {
  double fraction = x;
  for (int n = 60; n > 0; n--) {
    fraction = x + n / 2.0 / fraction;
  }
  return 0.5641895835477563 * exp(-x * x) / fraction;
}

double erf(double x) {
  return fabs(x) < 2 ? erf_near(x) : copysign(1 - erfc_far(fabs(x)), x);
}

double erfc(double x) {
  return x >= 2 ? erfc_far(x) : 1 - erf(x);
}

// Stirling's series, for 16 and above.
static double log_gamma_far(double x) {
  double r = 1 / (x * x);
  double series = 1 / 12.0 - r * (1 / 360.0 - r * (1 / 1260.0 - r * (1 / 1680.0 - r / 1188)));
  return (x - 0.5) * (log(x) - 1) + 0.4189385332046727 + series / x;
}

// Γ(x) Γ(1 - x)
static double gamma_reflection(double x) {
  return 3.141592653589793 / sin(3.141592653589793 * remainder(x, 2));
}

double tgamma(double x) {
  if (x <= 0) {
    return x == 0 ? 1 / x : x == floor(x) ? nan("") : gamma_reflection(x) / tgamma(1 - x);
  }
  if (x > 172) {
    return 1.0 / 0.0;
  }
  double product = 1;
  if (x == floor(x)) {
    while (--x > 1) {
      product *= x;
    }
    return product;
  }
  for (; x < 16; x++) {
    product *= x;
  }
  return exp(log_gamma_far(x)) / product;
}

double lgamma(double x) {
  if (x <= 0) {
    return x == floor(x) ? 1.0 / 0.0 : log(fabs(gamma_reflection(x))) - lgamma(1 - x);
  }
  return x < 16 ? log(tgamma(x)) : log_gamma_far(x);
}
