#include <stdio.h>

const short scores[2] = {10, -2};
int level = 0x141;

const char* name_of(unsigned char index) {
  return index ? "one" : "zero";
}

void paint(unsigned short shade, const char* name) {
  printf("%d %s ", shade, name);
}

short area(short width, long height) {
  return width * height;
}

void reset(void) {
  level++;
}

signed char small(void) {
  return -3;
}

int random(int low, int high) {
  return low + high;
}
