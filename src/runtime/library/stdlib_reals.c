// stdlib.h: floating-point numbers from text, rounded correctly.

#include <errno.h>

// words × 2^exponent, and a little more if it is inexact. There is room for the 768 digits that
// can decide a rounding.
typedef struct {
  uint32_t words[100];
  int count;
  int exponent;
  bool is_inexact;
} __long_number;

static void multiply_and_add(__long_number* number, uint32_t factor, uint32_t added) {
  uint64_t carry = added;
  for (int i = 0; i < number->count; i++) {
    carry += (uint64_t)number->words[i] * factor;
    number->words[i] = carry;
    carry >>= 32;
  }
  if (carry != 0) {
    number->words[number->count++] = carry;
  }
}

static void divide_long(__long_number* number, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = number->count - 1; i >= 0; i--) {
    rest = rest << 32 | number->words[i];
    number->words[i] = rest / divisor;
    rest %= divisor;
  }
  number->is_inexact |= rest != 0;
  number->count -= number->words[number->count - 1] == 0;
}

// 10 is 5 × 2, and 13 fives fit a word.
static void scale_by_ten(__long_number* number, int power) {
  number->exponent += power;
  // Each division takes up to a word, and three full ones must be left.
  while (number->count < 5 - power / 13) {
    multiply_and_add(number, 1 << 30, 0);
    number->exponent -= 30;
  }
  for (int left = abs(power); left > 0; left -= 13) {
    uint32_t fives = 1;
    for (int i = 0; i < left && i < 13; i++) {
      fives *= 5;
    }
    if (power > 0) {
      multiply_and_add(number, fives, 0);
    } else {
      divide_long(number, fives);
    }
  }
}

static double nearest_double(__long_number* number) {
  int shift = 32 - fls(number->words[number->count - 1]);
  multiply_and_add(number, 1U << shift, 0);
  int below = number->count - 2;
  uint64_t bits = (uint64_t)number->words[below + 1] << 32 | number->words[below];
  int exponent = number->exponent - shift + 32 * below;
  for (int i = 0; i < below; i++) {
    number->is_inexact |= number->words[i] != 0;
  }

  // A double keeps 53 bits, and none below 2^-1074.
  int dropped = exponent + 11 < -1074 ? -1074 - exponent : 11;
  if (dropped > 64) {
    return 0;
  }
  uint64_t kept = bits >> 1 >> (dropped - 1);
  uint64_t rest = bits << (64 - dropped) | number->is_inexact;
  uint64_t half = 1ULL << 63;
  kept += rest > half || (rest == half && kept % 2 == 1);
  return ldexp(kept, exponent + dropped);
}

// Reads what may follow the digits, such as e-3.
static int read_exponent(const char** next, int letter) {
  const char* text = *next;
  if (tolower(*text) != letter || !isdigit(text[1 + (text[1] == '-' || text[1] == '+')])) {
    return 0;
  }
  long long exponent = strtoll(text + 1, (char**)next, 10);
  return exponent < -1000000 ? -1000000 : exponent > 1000000 ? 1000000 : exponent;
}

static double read_real(const char** next, int base) {
  __long_number number;
  number.count = number.exponent = number.is_inexact = 0;
  int digits = 0;
  int power = 0;
  bool is_fraction = false;
  for (; digit_value(**next) < base || (**next == '.' && !is_fraction); ++*next) {
    if (**next == '.') {
      is_fraction = true;
    } else if (digits < (base == 10 ? 770 : 16)) {
      multiply_and_add(&number, base, digit_value(**next));
      digits += number.count > 0;
      power -= is_fraction;
    } else {
      number.is_inexact |= **next != '0';
      power += !is_fraction;
    }
  }
  if (base == 10) {
    power += read_exponent(next, 'e');
  } else {
    number.exponent = 4 * power + read_exponent(next, 'p');
    power = 0;
  }
  if (digits == 0) {
    return 0;
  }

  double value = digits + power > 0 ? 1.0 / 0.0 : 0;
  if (abs(digits + power) < 330) {
    scale_by_ten(&number, power);
    value = nearest_double(&number);
  }
  if (value == 0 || isinf(value)) {
    errno = ERANGE;
  }
  return value;
}

static bool starts_real(const char* text, int base) {
  return digit_value(text[*text == '.']) < base;
}

double strtod(const char* text, char** end) {
  const char* next = skip_spaces(text);
  bool is_negative = *next == '-';
  next += *next == '-' || *next == '+';
  double value = 0;
  if (next[0] == '0' && tolower(next[1]) == 'x' && starts_real(next + 2, 16)) {
    next += 2;
    value = read_real(&next, 16);
  } else if (starts_real(next, 10)) {
    value = read_real(&next, 10);
  } else if (strncasecmp(next, "inf", 3) == 0) {
    next += strncasecmp(next, "infinity", 8) == 0 ? 8 : 3;
    value = 1.0 / 0.0;
  } else if (strncasecmp(next, "nan", 3) == 0) {
    next += 3;
    value = nan("");
  } else {
    next = text;
    is_negative = false;
  }
  if (end) {
    *end = (char*)next;
  }
  return is_negative ? -value : value;
}

float strtof(const char* text, char** end) {
  double value = strtod(text, end);
  if (isinf((float)value) && !isinf(value)) {
    errno = ERANGE;
  }
  return value;
}

long double strtold(const char* text, char** end) {
  return strtod(text, end);
}

double atof(const char* text) {
  return strtod(text, 0);
}

float atoff(const char* text) {
  return strtof(text, 0);
}
