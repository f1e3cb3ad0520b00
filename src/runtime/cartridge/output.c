// Printing, through mGBA's debug registers. A console has nothing at their addresses.

#include <stdarg.h>

#define DEBUG_TEXT ((volatile char*)0x04FFF600)
#define DEBUG_FLAGS HALFWORD_AT(0x04FFF700)
#define DEBUG_ENABLE HALFWORD_AT(0x04FFF780)

// A message at the level "info" is a line. One at "debug" has no line end after it.
#define SEND_LINE 0x103
#define SEND_PART 0x104
#define LONGEST_MESSAGE 255

int __vsnprintf(char* text, unsigned room, const char* format, va_list values);

static unsigned message_length;

static void open_output(void) {
  DEBUG_ENABLE = 0xC0DE;
}

static void send(unsigned how) {
  DEBUG_FLAGS = how;
  message_length = 0;
}

static void close_output(void) {
  if (message_length > 0) {
    send(SEND_PART);
  }
}

int putchar(int c) {
  unsigned char byte = c;
  if (byte == '\n') {
    send(SEND_LINE);
  } else if (byte != 0) {
    if (message_length >= LONGEST_MESSAGE) {
      send(SEND_PART);
    }
    DEBUG_TEXT[message_length++] = byte;
  }
  return byte;
}

static int put_text(const char* text) {
  int length = 0;
  for (; text[length] != 0; length++) {
    putchar(text[length]);
  }
  return length;
}

int puts(const char* text) {
  int length = put_text(text);
  putchar('\n');
  return length + 1;
}

int vprintf(const char* format, va_list values) {
  char line[128];
  char* text = line;
  unsigned saved = __stack_save();
  int length = __vsnprintf(line, sizeof line, format, values);
  if (length >= (int)sizeof line) {
    text = __stack_allocate(length + 1, 0);
    __vsnprintf(text, length + 1, format, values);
  }
  for (int i = 0; i < length; i++) {
    putchar(text[i]);
  }
  __stack_restore(saved);
  return length;
}

int vsprintf(char* text, const char* format, va_list values) {
  return __vsnprintf(text, __INT_MAX__, format, values);
}

int printf(const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vprintf(format, values);
}

int sprintf(char* text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return vsprintf(text, format, values);
}

int snprintf(char* text, unsigned room, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return __vsnprintf(text, room, format, values);
}

void __assertion_failed(const char* test) {
  put_text("assertion \"");
  put_text(test);
  puts("\" failed");
  abort();
}

// newlib's own assertions: printing a float takes a little of the heap.
void __assert_func(const char* file, int line, const char* function, const char* test) {
  __assertion_failed(test);
}
