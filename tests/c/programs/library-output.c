#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void report(FILE* stream, const char* format, ...) {
  va_list values;
  va_start(values, format);
  vfprintf(stream, format, values);
  va_end(values);
}

int main(void) {
  char text[8];
  siprintf(text, "%03d", 7);
  iprintf("%s %d\n", text, 12);
  int length = sniprintf(text, sizeof text, "score %d", 1000);
  report(stdout, "%s %d %.1f\n", text, length, 2.5);
  fprintf(stdout, "%c", 'a');
  fputc('b', stdout);
  putc('c', stdout);
  fputs("de", stdout);
  printf(" %u\n", fwrite("fghijk", 2, 2, stdout));
  fflush(stdout);
}
