#include <stdio.h>

extern unsigned short scores[8];
extern char level;
void paint();
int area(int width, unsigned height);
char* malloc();

int main(void) {
  char* name = name_of(1);
  char* copy = malloc(4);
  paint(7, "red", 9);
  *copy = name[0];
  reset();
  printf("%s %c %d %d %d %d %d\n", name, *copy, area(3, 4), scores[1], level, small(),
         random(5, 6));
}
