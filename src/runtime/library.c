// The part of the library that is written in C, so that the machine checks it like any other code.
// Every program has it, in a scope outside its own. It is not preprocessed.

typedef signed char int8_t, int_least8_t;
typedef unsigned char uint8_t, uint_least8_t;
typedef short int16_t, int_least16_t;
typedef unsigned short uint16_t, uint_least16_t;
typedef int int32_t, int_least32_t, int_fast8_t, int_fast16_t, int_fast32_t, intptr_t, ptrdiff_t;
typedef unsigned uint32_t, uint_least32_t, uint_fast8_t, uint_fast16_t, uint_fast32_t, uintptr_t;
typedef long long int64_t, int_least64_t, int_fast64_t, intmax_t, time_t;
typedef unsigned long long uint64_t, uint_least64_t, uint_fast64_t, uintmax_t;
typedef unsigned size_t;
typedef _Bool bool;
enum { false, true };

int abs(int n) {
  return n < 0 ? -n : n;
}

long labs(long n) {
  return abs(n);
}

long long llabs(long long n) {
  return n < 0 ? -n : n;
}

// The constants are those of newlib, the GBA's C library, so the numbers are the same.
uint64_t __random_state = 1;

void srand(unsigned seed) {
  __random_state = seed;
}

int rand(void) {
  __random_state = __random_state * 6364136223846793005U + 1;
  return (__random_state >> 32) & 0x7FFFFFFF;
}

// A GBA has no clock.
time_t time(time_t* copy) {
  return copy ? *copy = 0 : 0;
}

long lround(double x) {
  return round(x);
}

long lroundf(float x) {
  return roundf(x);
}

long long llround(double x) {
  return round(x);
}

int isnan(double x) {
  return x != x;
}

int isinf(double x) {
  return fabs(x) == 1.0 / 0.0;
}

int isfinite(double x) {
  return fabs(x) < 1.0 / 0.0;
}

// Any number but 0 would do for true. These are newlib's.
int isdigit(int c) {
  return c >= '0' && c <= '9' ? 4 : 0;
}

int isupper(int c) {
  return c >= 'A' && c <= 'Z';
}

int islower(int c) {
  return c >= 'a' && c <= 'z';
}

int isalpha(int c) {
  return isupper(c) | islower(c) << 1;
}

int isalnum(int c) {
  return isalpha(c) | isdigit(c);
}

int isspace(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') ? 8 : 0;
}

int toupper(int c) {
  return islower(c) ? c - 'a' + 'A' : c;
}

int tolower(int c) {
  return isupper(c) ? c - 'A' + 'a' : c;
}

int atoi(const char* text) {
  while (isspace(*text)) {
    text++;
  }
  int sign = *text == '-' ? -1 : 1;
  int value = 0;
  for (text += *text == '-' || *text == '+'; isdigit(*text); text++) {
    value = value * 10 + sign * (*text - '0');
  }
  return value;
}

size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length]) {
    length++;
  }
  return length;
}

char* strcpy(char* to, const char* from) {
  return memcpy(to, from, strlen(from) + 1);
}

char* strncpy(char* to, const char* from, size_t count) {
  size_t length = 0;
  while (length < count && from[length]) {
    length++;
  }
  memcpy(to, from, length);
  if (length < count) {
    memset(to + length, 0, count - length);
  }
  return to;
}

char* strcat(char* to, const char* from) {
  strcpy(to + strlen(to), from);
  return to;
}

int strncmp(const char* one, const char* other, size_t count) {
  for (; count > 0; count--, one++, other++) {
    if (*one != *other || *one == 0) {
      return *one - *other;
    }
  }
  return 0;
}

int strcmp(const char* one, const char* other) {
  return strncmp(one, other, -1);
}

int memcmp(const void* one, const void* other, size_t count) {
  const char* a = one;
  const char* b = other;
  for (size_t i = 0; i < count; i++) {
    if (a[i] != b[i]) {
      return a[i] - b[i];
    }
  }
  return 0;
}

char* strchr(const char* text, int c) {
  while (*text != (char)c) {
    if (*text++ == 0) {
      return 0;
    }
  }
  return (char*)text;
}

char* strstr(const char* text, const char* wanted) {
  while (strncmp(text, wanted, strlen(wanted)) != 0) {
    if (*text++ == 0) {
      return 0;
    }
  }
  return (char*)text;
}
