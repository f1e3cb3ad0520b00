#include "shapes.h"
#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) int speed = 1;
extern int absent __attribute__((weak));

__attribute__((weak)) const char* title(void) {
  return "default";
}

__attribute__((weak)) const char* author(void) {
  return "nobody";
}

int main(void) {
  printf("%d %d %d %s %s ", square(3), cube(2), square == square_elsewhere(), title(), author());
  printf("%d %d %d\n", speed, &absent == NULL, atoi("12"));
}
