#include <stdio.h>

int run(const char* code) {
  static void* const steps[] = {&&stop, &&increase, &&twice};
  int value = 0;
  goto* steps[*code++ - '0'];
increase:
  value++;
  goto* steps[*code++ - '0'];
twice:
  value *= 2;
  goto* steps[*code++ - '0'];
stop:
  return value;
}

int main(void) {
  void* next = run("0") ? &&wrong : &&right;
  goto* next;
wrong:
  puts("wrong");
right:
  printf("%d\n", run("1212210"));
}
