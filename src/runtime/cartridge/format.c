// vsnprintf. newlib's does the work, but may have been built without what C99 added to formats:
// the lengths hh, j, t and z, and the conversions a, A and F. The checked machine has those.

typedef struct {
  char* text;
  unsigned room;
  unsigned length;
} Printed;

typedef struct {
  char flags[6];
  int width;
  // Negative if there is none.
  int precision;
  // How many bytes an integer has.
  int size;
  char letter;
} Conversion;

static bool is_c99(const char* format) {
  bool is_inside = false;
  for (; *format != 0; format++) {
    char c = *format;
    if (c == '%') {
      is_inside = !is_inside;
    } else if (is_inside && c > '9') {
      if (c == 'j' || c == 't' || c == 'z' || c == 'a' || c == 'A' || c == 'F' ||
          (c == 'h' && format[1] == 'h')) {
        return true;
      }
      is_inside = c == 'l' || c == 'L' || c == 'h';
    }
  }
  return false;
}

static void append(Printed* printed, const char* format, ...) {
  va_list values;
  va_start(values, format);
  unsigned used = printed->length < printed->room ? printed->length : printed->room;
  printed->length += vsnprintf(printed->text + used, printed->room - used, format, values);
}

static int take_count(const char** format, va_list* values) {
  if (**format == '*') {
    ++*format;
    return va_arg(*values, int);
  }
  int count = 0;
  for (; isdigit(**format); ++*format) {
    count = 10 * count + **format - '0';
  }
  return count;
}

// `format` is just past the %.
static const char* read_conversion(const char* format, va_list* values, Conversion* conversion) {
  *conversion = (Conversion){.precision = -1, .size = 4};
  for (; *format != 0 && strchr("-+ #0", *format); format++) {
    if (!strchr(conversion->flags, *format)) {
      conversion->flags[strlen(conversion->flags)] = *format;
    }
  }
  conversion->width = take_count(&format, values);
  if (*format == '.') {
    format++;
    conversion->precision = take_count(&format, values);
  }
  for (; *format != 0 && strchr("hlLjtz", *format); format++) {
    if (*format == 'h') {
      conversion->size /= 2;
    } else if (*format == 'j' || (*format == 'l' && format[1] == 'l')) {
      conversion->size = 8;
    }
  }
  conversion->letter = *format;
  return *format != 0 ? format + 1 : format;
}

// A finite number as 0x1.8p+3.
static void append_hexadecimal(Printed* printed, const Conversion* how, double value) {
  int exponent = 1;
  double fraction = 2 * frexp(fabs(value), &exponent);
  exponent -= value != 0;
  int digits = how->precision < 0 || how->precision > 13 ? 13 : how->precision;
  uint64_t bits = rint(ldexp(fraction, 4 * digits));
  for (; how->precision < 0 && digits > 0 && bits % 16 == 0; digits--) {
    bits /= 16;
  }
  int zeros = how->precision > digits ? how->precision - digits : 0;

  bool is_upper = how->letter == 'A';
  const char* sign = signbit(value)            ? "-"
                     : strchr(how->flags, '+') ? "+"
                     : strchr(how->flags, ' ') ? " "
                                               : "";
  char middle[16], power[8];
  append(&(Printed){middle, sizeof middle}, is_upper ? "%X%s%.*llX" : "%x%s%.*llx",
         (unsigned)(bits >> 4 * digits), digits > 0 || strchr(how->flags, '#') ? "." : "", digits,
         bits & ((1ULL << 4 * digits) - 1));
  append(&(Printed){power, sizeof power}, is_upper ? "P%+d" : "p%+d", exponent);

  int spare = abs(how->width) - (int)(strlen(sign) + 2 + strlen(middle) + zeros + strlen(power));
  spare = spare < 0 ? 0 : spare;
  int after = how->width < 0 || strchr(how->flags, '-') ? spare : 0;
  int inside = strchr(how->flags, '0') ? spare - after : 0;
  append(printed, "%*s%s%s%.*d%s%.*d%s%*s", spare - after - inside, "", sign,
         is_upper ? "0X" : "0x", inside, 0, middle, zeros, 0, power, after, "");
}

static long long take_integer(const Conversion* how, va_list* values) {
  if (how->size == 8) {
    return va_arg(*values, long long);
  }
  int unused_bits = 32 - 8 * how->size;
  unsigned bits = va_arg(*values, unsigned) << unused_bits;
  bool has_sign = how->letter == 'd' || how->letter == 'i';
  return has_sign ? (long long)((int)bits >> unused_bits) : bits >> unused_bits;
}

static void append_converted(Printed* printed, const Conversion* how, va_list* values) {
  char format[16];
  Printed spelling = {format, sizeof format};
  append(&spelling, "%%%s*.*", how->flags);
  if (strchr("diouxX", how->letter)) {
    append(&spelling, "ll%c", how->letter);
    append(printed, format, how->width, how->precision, take_integer(how, values));
  } else if (strchr("aAeEfFgG", how->letter)) {
    double value = va_arg(*values, double);
    if (isfinite(value) && tolower(how->letter) == 'a') {
      append_hexadecimal(printed, how, value);
      return;
    }
    char for_words = isupper(how->letter) ? 'E' : 'e';
    append(&spelling, "%c", !isfinite(value) ? for_words : how->letter == 'F' ? 'f' : how->letter);
    append(printed, format, how->width, how->precision, value);
  } else {
    append(&spelling, "%c", how->letter);
    append(printed, format, how->width, how->precision,
           how->letter == '%' ? 0 : va_arg(*values, unsigned));
  }
}

// The linker sends the program's calls of vsnprintf here.
int __vsnprintf(char* text, unsigned room, const char* format, va_list values) {
  if (!is_c99(format)) {
    return vsnprintf(text, room, format, values);
  }
  Printed printed = {text, room};
  while (*format != 0) {
    int plain = strcspn(format, "%");
    if (plain > 0) {
      append(&printed, "%.*s", plain, format);
      format += plain;
      continue;
    }
    Conversion conversion;
    format = read_conversion(format + 1, &values, &conversion);
    if (conversion.letter != 0) {
      append_converted(&printed, &conversion, &values);
    }
  }
  return printed.length;
}
