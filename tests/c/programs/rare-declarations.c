#include <stdio.h>

typedef void Nothing;
typedef int Count;
typedef unsigned Byte __attribute__((mode(QI)));
typedef int Half __attribute__((__mode__(__HI__)));

// No file gives its values.
enum Elsewhere* unused;

struct [[gnu::packed]] Header {
  char kind;
  int size;
};

union Entry {
  int whole;
  char low;
};

static int two(Nothing) {
  return 2;
}

static int last(int Count, int values[Count]) {
  return values[Count - 1];
}

int main(void) {
  union Entry entry = {.whole = 0x1234, .low = 1};
  int values[] = {4, 5};
  void* any = values;
  (void)*any;
  int copy;
  asm("" : "=r"(copy) : "0"(values[0]));
  printf("%d %u %u ", (Byte)300, sizeof(Half), sizeof(struct Header));
  printf("%d %d %d %d ", last(two(), values), entry.whole, &*any == any, copy);
  printf("%d ", _Generic(copy ? any : values, void*: 1, int*: 2));
  printf("%d %d %s ", __builtin_sadd_overflow(0x7FFFFFFF, 1, &copy), __builtin_clrsb(5),
         __builtin_FUNCTION());
  printf("%d\n", __builtin_LINE());
}
