// stdio.h: output. printf and its kin are built in. Every stream is the one output, unbuffered.

#include <errno.h>
#include <stdarg.h>

typedef struct __stream FILE;

int vfprintf(FILE* stream, const char* format, va_list values) {
  return vprintf(format, values);
}

int fputc(int c, FILE* stream) {
  return putchar(c);
}

int putc(int c, FILE* stream) {
  return putchar(c);
}

int fputs(const char* text, FILE* stream) {
  printf("%s", text);
  return 0;
}

size_t fwrite(const void* items, size_t size, size_t count, FILE* stream) {
  for (size_t i = 0; i < size * count; i++) {
    putchar(((const char*)items)[i]);
  }
  return size == 0 ? 0 : count;
}

int fflush(FILE* stream) {
  return 0;
}

void setbuf(FILE* stream, char* buffer) {}

int setvbuf(FILE* stream, char* buffer, int mode, size_t size) {
  return 0;
}

void perror(const char* subject) {
  if (subject && *subject) {
    printf("%s: ", subject);
  }
  puts(strerror(errno));
}

int vasprintf(char** text, const char* format, va_list values) {
  char nothing;
  int length = vsnprintf(&nothing, 1, format, values);
  *text = malloc(length + 1);
  return *text ? vsprintf(*text, format, values) : -1;
}

int asprintf(char** text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vasprintf(text, format, values);
}

// stdio.h makes the rest macros, so that their values are checked against the format. These are
// for a program that does not include it.

int fprintf(FILE* stream, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vprintf(format, values);
}

int iprintf(const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vprintf(format, values);
}

int siprintf(char* text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vsprintf(text, format, values);
}

int sniprintf(char* text, size_t room, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vsnprintf(text, room, format, values);
}
