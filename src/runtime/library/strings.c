// strings.h, which newlib's string.h includes.

int strncasecmp(const char* one, const char* other, size_t count) {
  for (; count > 0; count--, one++, other++) {
    int difference = tolower(*one) - tolower(*other);
    if (difference != 0 || *one == 0) {
      return difference;
    }
  }
  return 0;
}

int strcasecmp(const char* one, const char* other) {
  return strncasecmp(one, other, -1);
}

int bcmp(const void* one, const void* other, size_t count) {
  return memcmp(one, other, count);
}

void bcopy(const void* from, void* to, size_t count) {
  memmove(to, from, count);
}

void bzero(void* bytes, size_t count) {
  memset(bytes, 0, count);
}

void explicit_bzero(void* bytes, size_t count) {
  memset(bytes, 0, count);
}

char* index(const char* text, int c) {
  return strchr(text, c);
}

char* rindex(const char* text, int c) {
  return strrchr(text, c);
}

// The place of the highest bit that is set, counted from 1.
int flsll(long long bits) {
  int place = 0;
  for (uint64_t rest = bits; rest != 0; rest >>= 1) {
    place++;
  }
  return place;
}

int fls(int bits) {
  return flsll((unsigned)bits);
}

int flsl(long bits) {
  return fls(bits);
}

// And of the lowest.
int ffsll(long long bits) {
  return flsll(bits & -(uint64_t)bits);
}

int ffs(int bits) {
  return ffsll(bits);
}

int ffsl(long bits) {
  return ffsll(bits);
}
