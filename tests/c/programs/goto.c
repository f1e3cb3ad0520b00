#include <stdio.h>

int find(int wanted) {
  int x, y;
  for (y = 0; y < 5; y++)
    for (x = 0; x < 5; x++) {
      int product[1] = {x * y};
      if (product[0] == wanted)
        goto found;
    }
  return -1;
found:
  return 10 * y + x;
}

int main(void) {
  int turns = 0;
  int* kept = 0;
again:
  if (kept)
    printf("%d ", *kept);
  int last = turns * 2;
  kept = &last;
  if (++turns < 3)
    goto again;
  goto inside;
  for (; turns < 6; turns++) {
    int square;
    printf("top ");
  inside:
    square = turns * turns;
    printf("%d ", square);
  }
  if (turns)
  end:
    printf("%d %d\n", find(6), find(7));
  if (turns-- == 6)
    goto end;
}
