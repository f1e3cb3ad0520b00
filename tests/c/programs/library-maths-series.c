#include <math.h>
#include <stdio.h>

int main(void) {
  const double numbers[] = {1e-12, 0.3, -0.75, 1.5, 1.99, 2.01, -3.25, 5, 20.5};
  for (int i = 0; i < 9; i++) {
    double x = numbers[i];
    printf("%.10g %.10g %.10g %.10g ", exp2(x), expm1(x), log1p(fabs(x)), asinh(x));
    printf("%.10g %.10g %.10g %.10g ", acosh(1 + x * x), atanh(x / 21), erf(x), erfc(x));
    printf("%.10g %.10g %.4g %.4g\n", tgamma(x), lgamma(x), exp2f(x), asinhf(x));
  }
}
