// stdlib.h: arithmetic, memory and the environment. malloc and its kin are built in.

#include <errno.h>

int abs(int n) {
  return n < 0 ? -n : n;
}

long labs(long n) {
  return abs(n);
}

long long llabs(long long n) {
  return n < 0 ? -n : n;
}

intmax_t imaxabs(intmax_t n) {
  return llabs(n);
}

typedef struct {
  int quot, rem;
} div_t;

typedef struct {
  long quot, rem;
} ldiv_t;

typedef struct {
  long long quot, rem;
} lldiv_t, imaxdiv_t;

div_t div(int number, int divisor) {
  return (div_t){number / divisor, number % divisor};
}

ldiv_t ldiv(long number, long divisor) {
  return (ldiv_t){number / divisor, number % divisor};
}

lldiv_t lldiv(long long number, long long divisor) {
  return (lldiv_t){number / divisor, number % divisor};
}

imaxdiv_t imaxdiv(intmax_t number, intmax_t divisor) {
  return lldiv(number, divisor);
}

void* reallocarray(void* memory, size_t count, size_t size) {
  if ((uint64_t)count * size > (size_t)-1) {
    errno = ENOMEM;
    return 0;
  }
  return realloc(memory, count * size);
}

void* reallocf(void* memory, size_t size) {
  void* moved = realloc(memory, size);
  if (!moved && size > 0) {
    free(memory);
  }
  return moved;
}

void* memalign(size_t alignment, size_t size) {
  return aligned_alloc(alignment, size);
}

// A GBA has no environment and no shell.
char* getenv(const char* name) {
  return 0;
}

int system(const char* command) {
  return command ? -1 : 0;
}

// In the "C" locale, which is the only one, every character is one byte.
int mbtowc(wchar_t* to, const char* text, size_t count) {
  if (!text) {
    return 0;
  }
  if (count == 0) {
    return -1;
  }
  if (to) {
    *to = *text;
  }
  return *text != 0;
}

int mblen(const char* text, size_t count) {
  return mbtowc(0, text, count);
}

int wctomb(char* to, wchar_t c) {
  if (!to) {
    return 0;
  }
  if (c > 255) {
    return -1;
  }
  *to = c;
  return 1;
}

size_t mbstowcs(wchar_t* to, const char* text, size_t room) {
  size_t length = strnlen(text, to ? room : -1);
  for (size_t i = 0; to && i <= length && i < room; i++) {
    to[i] = text[i];
  }
  return length;
}

size_t wcstombs(char* to, const wchar_t* text, size_t room) {
  size_t length = 0;
  for (; !to || length < room; length++) {
    char ignored;
    if (wctomb(to ? to + length : &ignored, text[length]) < 0) {
      return -1;
    }
    if (text[length] == 0) {
      break;
    }
  }
  return length;
}
