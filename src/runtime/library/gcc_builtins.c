// Those of GCC's built-in functions that can be written in C.
// GCC leaves clz and ctz of 0 undefined.

int __builtin_popcountll(unsigned long long bits) {
  int count = 0;
  for (; bits != 0; bits &= bits - 1) {
    count++;
  }
  return count;
}

int __builtin_popcount(unsigned bits) {
  return __builtin_popcountll(bits);
}

int __builtin_popcountl(unsigned long bits) {
  return __builtin_popcountll(bits);
}

int __builtin_parity(unsigned bits) {
  return __builtin_popcountll(bits) & 1;
}

int __builtin_parityl(unsigned long bits) {
  return __builtin_parity(bits);
}

int __builtin_parityll(unsigned long long bits) {
  return __builtin_popcountll(bits) & 1;
}

int __builtin_clz(unsigned bits) {
  int count = 32;
  for (; bits != 0; bits >>= 1) {
    count--;
  }
  return count;
}

int __builtin_clzl(unsigned long bits) {
  return __builtin_clz(bits);
}

int __builtin_clzll(unsigned long long bits) {
  return bits >> 32 != 0 ? __builtin_clz(bits >> 32) : 32 + __builtin_clz(bits);
}

int __builtin_ctz(unsigned bits) {
  return __builtin_popcountll(~bits & (bits - 1));
}

int __builtin_ctzl(unsigned long bits) {
  return __builtin_ctz(bits);
}

int __builtin_ctzll(unsigned long long bits) {
  return __builtin_popcountll(~bits & (bits - 1));
}

int __builtin_ffs(int bits) {
  return bits != 0 ? __builtin_ctz(bits) + 1 : 0;
}

int __builtin_clrsb(int bits) {
  return __builtin_clz(bits < 0 ? ~bits : bits) - 1;
}

unsigned short __builtin_bswap16(unsigned short bits) {
  return bits >> 8 | bits << 8;
}

unsigned long __builtin_bswap32(unsigned long bits) {
  return bits >> 24 | (bits >> 8 & 0xFF00) | (bits & 0xFF00) << 8 | bits << 24;
}

unsigned long long __builtin_bswap64(unsigned long long bits) {
  return (unsigned long long)__builtin_bswap32(bits) << 32 | __builtin_bswap32(bits >> 32);
}

bool __builtin_sadd_overflow(int a, int b, int* result) {
  return __builtin_add_overflow(a, b, result);
}

bool __builtin_ssub_overflow(int a, int b, int* result) {
  return __builtin_sub_overflow(a, b, result);
}

bool __builtin_smul_overflow(int a, int b, int* result) {
  return __builtin_mul_overflow(a, b, result);
}

bool __builtin_uadd_overflow(unsigned a, unsigned b, unsigned* result) {
  return __builtin_add_overflow(a, b, result);
}

bool __builtin_usub_overflow(unsigned a, unsigned b, unsigned* result) {
  return __builtin_sub_overflow(a, b, result);
}

bool __builtin_umul_overflow(unsigned a, unsigned b, unsigned* result) {
  return __builtin_mul_overflow(a, b, result);
}

// A GBA has no cache.
void __builtin___clear_cache(void* start, void* end) {}
void __builtin_prefetch(const void* address, ...) {}
