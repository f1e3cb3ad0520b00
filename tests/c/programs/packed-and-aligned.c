#include <stddef.h>
#include <stdio.h>

struct Header {
  char kind;
  int size;
  short parts[2];
  struct {
    double scale;
  } inner;
  const char* name;
} __attribute__((packed));
typedef struct {
  short a, b, c;
} __attribute__((aligned(4))) Entry;
typedef struct {
  char c;
  int i;
} Ignored __attribute__((packed));
typedef int Wide __attribute__((aligned(16)));
struct Mixed {
  char c;
  Wide w;
  _Alignas(8) char d;
  _Alignas(int) char e;
  int f __attribute__((packed));
};
#pragma pack(push, 2)
struct Two {
  char c;
  int i;
};
_Pragma("pack(pop)") struct Usual {
  char c;
  int i;
};
struct Header headers[2] = {{1, 2}, {3, 4, {5, 6}, {1.5}, "second"}};
char line[3] __attribute__((aligned(64)));

int main(void) {
  struct Header own = {7, headers[1].size, {8, 9}, {2.5}, "own"};
  struct Header* p = &headers[1];
  p->size += own.parts[1];
  p->parts[1]++;
  p->inner.scale *= own.inner.scale;
  printf("%d %d %g %s %s\n", p->size, p->parts[1], p->inner.scale, p->name, own.name);
  printf("%u %u %u %u %u %u\n", sizeof own, sizeof(Entry), sizeof(Ignored), sizeof(struct Mixed),
         sizeof(struct Two), sizeof(struct Usual));
  printf("%u %u %u %u\n", offsetof(struct Mixed, w), offsetof(struct Mixed, e),
         offsetof(struct Mixed, f), offsetof(struct Header, parts[1]));
  _Alignas(32) char local;
  printf("%u %u %u %u\n", (unsigned)line % 64, (unsigned)&local % 32, _Alignof(Entry),
         __alignof__(line));
}
