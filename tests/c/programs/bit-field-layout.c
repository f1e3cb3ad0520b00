#include <stdio.h>

#define SHOW(...)                                                                                  \
  {                                                                                                \
    static __VA_ARGS__ value = {-1, 0, -1};                                                        \
    printf("%u:", __alignof__(value));                                                             \
    for (unsigned i = 0; i < sizeof value; i++)                                                    \
      printf(" %02x", ((unsigned char*)&value)[i]);                                                \
    printf("\n");                                                                                  \
  }

int main(void) {
  SHOW(struct { char a : 5, b : 5, c : 5; });
  SHOW(struct {
    char a;
    int b : 20, c : 9;
  });
  SHOW(struct {
    char a : 1;
    int : 0;
    char b : 1, c : 1;
  });
  SHOW(struct {
    char a : 1;
    int : 3;
    char b, c;
  });
  SHOW(struct {
    short a : 9;
    long long b : 50, c : 9;
  });
  SHOW(struct __attribute__((packed)) {
    char a : 5;
    int b : 30;
    short c : 9;
  });
  SHOW(struct __attribute__((packed)) {
    char a : 5;
    int : 0;
    char b, c;
  });
  SHOW(struct {
    char a;
    int b : 30 __attribute__((packed));
    char c : 3;
  });
  SHOW(struct { char a, b : 2, c : 2 __attribute__((aligned(4))); });
#pragma pack(2)
  SHOW(struct {
    char a;
    int b : 30, c : 20;
  });
#pragma pack()
}
