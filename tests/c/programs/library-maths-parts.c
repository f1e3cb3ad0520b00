#include <float.h>
#include <math.h>
#include <stdio.h>

int main(void) {
  const double numbers[] = {0, -0.0, 1, -2.5, 3.5, 1234.5678, 1e-310, DBL_MAX, -INFINITY};
  for (int i = 0; i < 9; i++) {
    double x = numbers[i];
    int exponent;
    double whole;
    double fraction = frexp(x, &exponent);
    printf("%.17g %d ", fraction, exponent);
    fraction = modf(x, &whole);
    printf("%g %g %.17g %.17g ", fraction, whole, ldexp(x, -1030), scalbn(x, 1030));
    printf("%d %g %d %d ", ilogb(x), logb(x), !!signbit(x), fpclassify(x));
    printf("%d %.17g %.9g %g\n", isnormal((float)x), nextafter(x, 2), nextafterf(x, 2),
           fdim(fabs(x), 1));
  }
  for (double x = -7.5; x < 8; x += 1.25) {
    int quotient;
    double rest = remquo(x, 2.5, &quotient);
    printf("%g %d %g %ld %ld %g\n", fabs(rest), quotient % 8, fabsf(remainderf(x, 1)), lrint(x),
           lroundf(x), nearbyint(x));
  }
  printf("%g %d %d %d\n", fma(2, 3, 4), isnan(nan("")), isunordered(NAN, 1.0), isless(1.0, 2.0));
}
