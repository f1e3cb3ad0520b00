// The main of a ROM that runs many programs in turn, and keeps what they print and what they cost.
// "programs.inc" has a PROGRAM(name) for each, whose own main was renamed to that.
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REGISTER(offset) (*(volatile uint16_t*)(0x04000000 + (offset)))

#define PROGRAM(name) int name(void);
#include "programs.inc"
#undef PROGRAM

static int (*const programs[])(void) = {
#define PROGRAM(name) name,
#include "programs.inc"
};

// At the start of external RAM, for tests/c/gcc.ts. A form feed ends each program's text.
struct {
  uint32_t is_done;
  uint32_t length;
  struct {
    uint32_t cycles, result;
  } runs[128];
  char text[100000];
} report __attribute__((section(".bss.report")));

#ifdef PRINTS
static jmp_buf program_end;

int _write(int file, const char* bytes, int count) {
  memcpy(report.text + report.length, bytes, count);
  report.length += count;
  return count;
}

void* _sbrk(int size) {
  static char heap[32768] __attribute__((aligned(8)));
  static int used;
  used += size;
  return heap + used - size;
}

void __wrap_exit(int status) {
  longjmp(program_end, 1);
}

static void run(size_t index) {
  srand(1);
  if (setjmp(program_end) == 0) {
    programs[index]();
  }
  putchar('\f');
  fflush(stdout);
}
#else
// Timer 0 counts cycles, and timer 1 its overflows.
static void run(size_t index) {
  REGISTER(0x204) = WAIT_STATES;
  REGISTER(0x106) = 0;
  REGISTER(0x106) = 0x84;
  REGISTER(0x102) = 0x80;
  report.runs[index].result = programs[index]();
  REGISTER(0x102) = 0;
  report.runs[index].cycles = (uint32_t)REGISTER(0x104) << 16 | REGISTER(0x100);
}
#endif

int main(void) {
  report.length = 0;
  for (size_t index = 0; index < sizeof programs / sizeof programs[0]; index++) {
    run(index);
  }
  report.is_done = 1;
  for (;;) {
  }
}
