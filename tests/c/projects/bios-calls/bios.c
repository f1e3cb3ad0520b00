#include "bios.h"

#if defined(__thumb__)
#define CALL(number) asm volatile("swi " #number ::: "r0", "r1", "r2", "r3", "memory")
#else
#define CALL(number) asm volatile("swi " #number " << 16" ::: "r0", "r1", "r2", "r3", "memory")
#endif

// The arguments are in r0 to r3 already, and the result is left in r0.
int Divide(int number, int divisor) {
  CALL(0x06);
}

u32 SquareRoot(u32 number) {
  register u32 value asm("r0") = number;
  asm volatile("swi 0x08" : "+r"(value)::"r1", "r2", "r3");
  return value;
}

int Bearing(int x, int y) {
  int angle;
  asm volatile("mov r0, %1\n\t"
               "mov r1, %2\n\t"
               "swi 0x0A\n\t"
               "mov %0, r0"
               : "=l"(angle)
               : "l"(x), "l"(y)
               : "r0", "r1", "r2", "r3");
  return angle;
}

void Set(const void* from, void* to, u32 how) {
  CALL(0x0B);
}

void FastSet(const void* from, void* to, u32 how) {
  CALL(0x0C);
}

void TurnBackground(const BackgroundTurn* turn, volatile void* to, int count) {
  CALL(0x0E);
}

void TurnObject(const ObjectTurn* turn, volatile void* to, int count, int stride) {
  CALL(0x0F);
}

void UnpackLz77(const void* from, void* to) {
  CALL(0x12);
}

void UnpackRuns(const void* from, void* to) {
  CALL(0x15);
}
