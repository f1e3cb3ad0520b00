#include <stdio.h>

__attribute__((naked)) int quotient(int top, int bottom) {
  __asm__ volatile("swi 6\n bx lr");
}

int modulo(int top, int bottom) {
  register int r0 __asm__("r0") = top;
  register int r1 __asm__("r1") = bottom;
  __asm__ volatile("swi %[call]" : "+r"(r0), "+r"(r1) : [call] "i"(6) : "r3");
  return r1;
}

int root(unsigned n) {
  int result;
  __asm__ volatile("mov r0, %1 @ the number\n\t"
                   "svc #0x08; nop\n\t"
                   "mov %0, r0"
                   : "=r"(result)
                   : "r"(n)
                   : "r0", "r1", "r2", "r3");
  return result;
}

int main(void) {
  int fixed;
  __asm__ volatile("" ::: "memory");
  __asm__ volatile("mov r11, r11");
  __asm__ volatile("mov r0, #25\n lsl r0, r0, #2\n ldr r1, =7\n swi 6\n mov %0, r1"
                   : "=r"(fixed)
                   :
                   : "r0", "r1", "r3");
  printf("%d %d %d %d\n", quotient(-100, 7), modulo(100, 7), root(1000), fixed);
}
