// stdlib.h and inttypes.h: integers from text, and to it.

#include <errno.h>

// 36 for what is no digit in any base.
static int digit_value(int c) {
  return isdigit(c) ? c - '0' : isalpha(c) ? tolower(c) - 'a' + 10 : 36;
}

static const char* skip_spaces(const char* text) {
  while (isspace(*text)) {
    text++;
  }
  return text;
}

// `most` is the type's greatest value.
static uint64_t read_integer(const char* text, char** end, int base, uint64_t most,
                             bool is_signed) {
  const char* next = skip_spaces(text);
  bool is_negative = *next == '-';
  next += *next == '-' || *next == '+';
  if ((base == 0 || base == 16) && next[0] == '0' && tolower(next[1]) == 'x' && isxdigit(next[2])) {
    base = 16;
    next += 2;
  } else if (base == 0) {
    base = *next == '0' ? 8 : 10;
  }

  uint64_t limit = most + (is_signed && is_negative);
  uint64_t value = 0;
  bool is_too_large = false;
  const char* digits = next;
  for (int digit; base <= 36 && (digit = digit_value(*next)) < base; next++) {
    // A division is slow on a GBA, and no value of 24 bits is near a limit.
    is_too_large |= value > 0xFFFFFF && value > (limit - digit) / base;
    value = value * base + digit;
  }
  if (end) {
    *end = (char*)(next == digits ? text : next);
  }
  if (is_too_large) {
    errno = ERANGE;
    return limit;
  }
  return is_negative ? -value : value;
}

long strtol(const char* text, char** end, int base) {
  return read_integer(text, end, base, 0x7FFFFFFF, true);
}

unsigned long strtoul(const char* text, char** end, int base) {
  return read_integer(text, end, base, 0xFFFFFFFF, false);
}

long long strtoll(const char* text, char** end, int base) {
  return read_integer(text, end, base, 0x7FFFFFFFFFFFFFFF, true);
}

unsigned long long strtoull(const char* text, char** end, int base) {
  return read_integer(text, end, base, 0xFFFFFFFFFFFFFFFF, false);
}

intmax_t strtoimax(const char* text, char** end, int base) {
  return strtoll(text, end, base);
}

uintmax_t strtoumax(const char* text, char** end, int base) {
  return strtoull(text, end, base);
}

int atoi(const char* text) {
  return strtol(text, 0, 10);
}

long atol(const char* text) {
  return strtol(text, 0, 10);
}

long long atoll(const char* text) {
  return strtoll(text, 0, 10);
}

char* utoa(unsigned value, char* text, int base) {
  if (base < 2 || base > 36) {
    *text = 0;
    return 0;
  }
  int length = 1;
  for (unsigned rest = value; rest >= base; rest /= base) {
    length++;
  }
  text[length] = 0;
  for (; length > 0; value /= base) {
    text[--length] = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base];
  }
  return text;
}

// Only base 10 has a sign.
char* itoa(int value, char* text, int base) {
  if (base != 10 || value >= 0) {
    return utoa(value, text, base);
  }
  *text = '-';
  utoa(-(unsigned)value, text + 1, base);
  return text;
}
