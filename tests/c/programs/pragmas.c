#include <stdio.h>

#define SPEED 1
#pragma push_macro("SPEED")
#undef SPEED
#define SPEED 2
int fast = SPEED;
#pragma pop_macro("SPEED")

#pragma pack(push, 1)
#pragma pack(push, outer, 2)
#pragma pack(push, 4)
#pragma pack(pop, outer)
struct Tight {
  char kind;
  int score;
};
#pragma pack(pop)

struct Late {
  char kind;
#pragma pack(2)
  int score;
};

struct Capped {
  char kind;
  short flags : 3 __attribute__((aligned(8)));
};
#pragma pack()

#pragma GCC optimize("O2")
#pragma region unknown to GCC

int main(void) {
  printf("%d %d %d ", fast, SPEED, __INCLUDE_LEVEL__);
  printf("%u %u %u\n", sizeof(struct Tight), sizeof(struct Late), sizeof(struct Capped));
}
