// stdio.h: sscanf.

#include <stdarg.h>

// From the files that follow this one.
static const char* skip_spaces(const char* text);
static uint64_t read_integer(const char* text, char** end, int base, uint64_t most, bool is_signed);
static char* copy_and_end(char* to, const char* from, size_t length);

typedef struct {
  bool is_skipped;
  size_t width;
  // Of the integer that it stores. A `double` is known by is_long.
  int bytes;
  bool is_long;
  char letter;
  // What is between the brackets of %[…].
  const char* set;
  const char* set_end;
} __conversion;

// `format` is after the %. Returns what follows the conversion.
static const char* read_conversion(const char* format, __conversion* conversion) {
  *conversion = (__conversion){.is_skipped = *format == '*', .bytes = 4};
  for (format += conversion->is_skipped; isdigit(*format); format++) {
    conversion->width = conversion->width * 10 + (*format - '0');
  }
  for (; *format && strchr("hlLjzt", *format); format++) {
    if (*format == 'h') {
      conversion->bytes = conversion->bytes == 4 ? 2 : 1;
    } else if (*format == 'j' || *format == 'L' || conversion->is_long) {
      conversion->bytes = 8;
    }
    conversion->is_long = *format == 'l' || *format == 'L';
  }
  conversion->letter = *format;
  if (conversion->width == 0) {
    conversion->width = *format == 'c' ? 1 : -1;
  }
  if (*format == '[') {
    conversion->set = ++format;
    format += *format == '^';
    format = conversion->set_end = strchrnul(format + (*format == ']'), ']');
  }
  return format + (*format != 0);
}

static bool takes_character(const __conversion* conversion, char c) {
  if (conversion->letter != '[') {
    return conversion->letter == 'c' || !isspace(c);
  }
  bool is_inverted = *conversion->set == '^';
  for (const char* low = conversion->set + is_inverted; low < conversion->set_end; low++) {
    const char* high = low + 2 < conversion->set_end && low[1] == '-' ? low + 2 : low;
    if (c >= *low && c <= *high) {
      return !is_inverted;
    }
    low = high;
  }
  return is_inverted;
}

// These two return how many characters they took. `to` is null if the value is skipped.
static size_t scan_text(const char* text, const __conversion* conversion, char* to) {
  size_t length = 0;
  while (length < conversion->width && text[length] && takes_character(conversion, text[length])) {
    length++;
  }
  if (to && length > 0) {
    memcpy(to, text, length);
    if (conversion->letter != 'c') {
      to[length] = 0;
    }
  }
  return length;
}

static size_t scan_number(const char* text, const __conversion* conversion, void* to) {
  char field[350];
  size_t width = conversion->width < sizeof field ? conversion->width : sizeof field - 1;
  copy_and_end(field, text, strnlen(text, width));
  char* end = field;
  char letter = tolower(conversion->letter);
  if (memchr("aefg", letter, 4)) {
    double value = strtod(field, &end);
    if (to && end > field && conversion->is_long) {
      *(double*)to = value;
    } else if (to && end > field) {
      *(float*)to = value;
    }
  } else if (memchr("diuoxp", letter, 6)) {
    int base = letter == 'i' ? 0 : letter == 'o' ? 8 : letter == 'x' || letter == 'p' ? 16 : 10;
    bool is_signed = letter == 'd' || letter == 'i';
    uint64_t most = (conversion->bytes == 8 ? -1ULL : -1U) >> is_signed;
    uint64_t value = read_integer(field, &end, base, most, is_signed);
    if (to && end > field) {
      memcpy(to, &value, conversion->bytes);
    }
  }
  return end - field;
}

int vsscanf(const char* text, const char* format, va_list places) {
  const char* next = text;
  int stored = 0;
  while (*format) {
    if (isspace(*format)) {
      next = skip_spaces(next);
      format++;
      continue;
    }
    __conversion conversion = {0};
    char wanted = *format++;
    if (wanted == '%') {
      format = read_conversion(format, &conversion);
    }
    bool is_literal = wanted != '%' || conversion.letter == '%';
    void* to = is_literal || conversion.is_skipped ? 0 : va_arg(places, void*);
    if (conversion.letter == 'n') {
      uint64_t count = next - text;
      if (to) {
        memcpy(to, &count, conversion.bytes);
      }
      continue;
    }

    if (wanted == '%' && conversion.letter != 'c' && conversion.letter != '[') {
      next = skip_spaces(next);
    }
    if (*next == 0) {
      return stored > 0 ? stored : -1;
    }
    size_t length = is_literal                            ? *next == wanted
                    : memchr("cs[", conversion.letter, 3) ? scan_text(next, &conversion, to)
                                                          : scan_number(next, &conversion, to);
    if (length == 0) {
      break;
    }
    next += length;
    stored += to != 0;
  }
  return stored;
}

int sscanf(const char* text, const char* format, ...) {
  va_list places;
  va_start(places, format);
  return vsscanf(text, format, places);
}
