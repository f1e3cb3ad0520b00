#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* const texts[] = {
    "0",
    "-0.0",
    " 3.25px",
    ".5",
    "5.",
    ".",
    "-",
    "1e",
    "1e+",
    "1e-2x",
    "0.1",
    "1.2.3",
    "1e23",
    "0x1.8p1",
    "0x.1",
    "0xfffffffffffffffffff",
    "-inf",
    "INFINITY",
    "in",
    "1e309",
    "1e-400",
    "1.7976931348623157e308",
    "2.2250738585072014e-308",
    "0.000000000000000000000000001e30",
    // At a half between two doubles, and just past it.
    "9007199254740993",
    "9007199254740995",
    "9007199254740993.00000000000000000000000000001",
};

static void show(double value) {
  unsigned long long bits;
  memcpy(&bits, &value, sizeof bits);
  printf("%016llx\n", bits);
}

int main(void) {
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
    char* end;
    errno = 0;
    double value = strtod(texts[i], &end);
    printf("%d %d ", end - texts[i], errno);
    show(value);
  }
  show(atof("4.9e-324"));
  show(atof("2.4e-324"));
  show(atof("1.5e-310"));
  show(strtof("0.1", NULL));
  for (int i = 0; i < 24; i++) {
    char text[48];
    int whole = rand();
    int fraction = rand();
    sprintf(text, "%d.%de%d", whole, fraction, i * 26 - 320);
    show(atof(text));
  }
}
