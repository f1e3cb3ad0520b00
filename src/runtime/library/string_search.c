// string.h: searching and splitting.

void* memchr(const void* memory, int c, size_t count) {
  const char* bytes = memory;
  for (size_t i = 0; i < count; i++) {
    if (bytes[i] == (char)c) {
      return (char*)bytes + i;
    }
  }
  return 0;
}

void* memrchr(const void* memory, int c, size_t count) {
  const char* bytes = memory;
  for (size_t i = count; i > 0; i--) {
    if (bytes[i - 1] == (char)c) {
      return (char*)bytes + i - 1;
    }
  }
  return 0;
}

void* memmem(const void* memory, size_t count, const void* wanted, size_t wanted_count) {
  const char* bytes = memory;
  for (size_t i = 0; i + wanted_count <= count; i++) {
    if (memcmp(bytes + i, wanted, wanted_count) == 0) {
      return (char*)bytes + i;
    }
  }
  return 0;
}

char* strchrnul(const char* text, int c) {
  while (*text != (char)c && *text != 0) {
    text++;
  }
  return (char*)text;
}

char* strchr(const char* text, int c) {
  char* found = strchrnul(text, c);
  return *found == (char)c ? found : 0;
}

char* strrchr(const char* text, int c) {
  return memrchr(text, c, strlen(text) + 1);
}

char* strnstr(const char* text, const char* wanted, size_t most) {
  return memmem(text, strnlen(text, most), wanted, strlen(wanted));
}

char* strstr(const char* text, const char* wanted) {
  return strnstr(text, wanted, -1);
}

char* strcasestr(const char* text, const char* wanted) {
  size_t length = strlen(wanted);
  while (strncasecmp(text, wanted, length) != 0) {
    if (*text++ == 0) {
      return 0;
    }
  }
  return (char*)text;
}

size_t strspn(const char* text, const char* allowed) {
  size_t length = 0;
  while (text[length] && strchr(allowed, text[length])) {
    length++;
  }
  return length;
}

size_t strcspn(const char* text, const char* stops) {
  size_t length = 0;
  while (!strchr(stops, text[length])) {
    length++;
  }
  return length;
}

char* strpbrk(const char* text, const char* wanted) {
  text += strcspn(text, wanted);
  return *text ? (char*)text : 0;
}

char* strsep(char** rest, const char* separators) {
  char* field = *rest;
  if (field) {
    char* end = strpbrk(field, separators);
    *rest = end ? end + 1 : 0;
    if (end) {
      *end = 0;
    }
  }
  return field;
}

char* strtok_r(char* text, const char* separators, char** rest) {
  char* start = text ? text : *rest;
  if (start) {
    start += strspn(start, separators);
  }
  *rest = start && *start ? start : 0;
  return strsep(rest, separators);
}

static char* rest_of_tokens;

char* strtok(char* text, const char* separators) {
  return strtok_r(text, separators, &rest_of_tokens);
}
