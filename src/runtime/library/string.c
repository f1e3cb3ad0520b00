// string.h: measuring, copying and comparing. memcpy, memmove and memset are built in.

size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length]) {
    length++;
  }
  return length;
}

size_t strnlen(const char* text, size_t most) {
  size_t length = 0;
  while (length < most && text[length]) {
    length++;
  }
  return length;
}

void* mempcpy(void* to, const void* from, size_t count) {
  return (char*)memcpy(to, from, count) + count;
}

void* memccpy(void* to, const void* from, int last, size_t count) {
  const char* bytes = from;
  for (size_t i = 0; i < count; i++) {
    if (bytes[i] == (char)last) {
      return mempcpy(to, from, i + 1);
    }
  }
  memcpy(to, from, count);
  return 0;
}

char* strcpy(char* to, const char* from) {
  return memcpy(to, from, strlen(from) + 1);
}

char* stpcpy(char* to, const char* from) {
  return to + strlen(strcpy(to, from));
}

char* stpncpy(char* to, const char* from, size_t count) {
  size_t length = strnlen(from, count);
  memcpy(to, from, length);
  if (length < count) {
    memset(to + length, 0, count - length);
  }
  return to + length;
}

char* strncpy(char* to, const char* from, size_t count) {
  stpncpy(to, from, count);
  return to;
}

static char* copy_and_end(char* to, const char* from, size_t length) {
  memcpy(to, from, length);
  to[length] = 0;
  return to;
}

size_t strlcpy(char* to, const char* from, size_t room) {
  if (room > 0) {
    copy_and_end(to, from, strnlen(from, room - 1));
  }
  return strlen(from);
}

char* strcat(char* to, const char* from) {
  strcpy(to + strlen(to), from);
  return to;
}

char* strncat(char* to, const char* from, size_t most) {
  copy_and_end(to + strlen(to), from, strnlen(from, most));
  return to;
}

size_t strlcat(char* to, const char* from, size_t room) {
  size_t length = strnlen(to, room);
  return length + strlcpy(to + length, from, room - length);
}

char* strndup(const char* text, size_t most) {
  size_t length = strnlen(text, most);
  char* copy = malloc(length + 1);
  return copy ? copy_and_end(copy, text, length) : 0;
}

char* strdup(const char* text) {
  return strndup(text, -1);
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

// The only locale is "C".
int strcoll(const char* one, const char* other) {
  return strcmp(one, other);
}

size_t strxfrm(char* to, const char* from, size_t room) {
  return strlcpy(to, from, room);
}

char* strupr(char* text) {
  for (char* c = text; *c; c++) {
    *c = toupper(*c);
  }
  return text;
}

char* strlwr(char* text) {
  for (char* c = text; *c; c++) {
    *c = tolower(*c);
  }
  return text;
}
