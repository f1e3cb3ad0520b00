// ctype.h. Any number but 0 would do for true. These are newlib's.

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

int isxdigit(int c) {
  return (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F') ? 64 : isdigit(c);
}

int isspace(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') ? 8 : 0;
}

int isblank(int c) {
  return c == ' ' || c == '\t';
}

int iscntrl(int c) {
  return (c >= 0 && c < ' ') || c == 127 ? 32 : 0;
}

int ispunct(int c) {
  return c > ' ' && c < 127 && !isalnum(c) ? 16 : 0;
}

int isgraph(int c) {
  return isalnum(c) | ispunct(c);
}

int isprint(int c) {
  return c == ' ' ? 128 : isgraph(c);
}

int isascii(int c) {
  return c >= 0 && c < 128;
}

int toascii(int c) {
  return c & 127;
}

int toupper(int c) {
  return islower(c) ? c - 'a' + 'A' : c;
}

int tolower(int c) {
  return isupper(c) ? c - 'A' + 'a' : c;
}
