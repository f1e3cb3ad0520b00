#include <stdio.h>

struct Cell {
  int a, b;
  const char* name;
};
char classes[128] = {['0' ... '9'] = 1, ['a' ... 'z'] = 2, 3, ['5'] = 4};
struct Cell cells[] = {[0 ... 3] = {1, 2, "x"}, [2] = {5}, [4 ... 5].b = 6, [1].name = 0};
short grid[3][4] = {[0 ... 1][1 ... 2] = 7};

int kind(int n) {
  switch (n) {
  case -9 ... - 1:
    return 1;
  case 0:
  case 5 ... 5:
    return 2;
  case 'a' ... 'z':
    return 3;
  }
  return 0;
}

int main(void) {
  int calls = 0;
  int same[6] = {[1 ... 4] = ++calls, [2] = 9};
  struct Cell own[3] = {[0 ... 2] = {1, 2}, [1] = {.b = 3}};
  printf("%d%d%d%d%d ", kind(-10), kind(-9), kind(5), kind('z'), kind('{'));
  printf("%d%d%d%d ", classes['0'], classes['5'], classes['z'], classes['{']);
  for (int i = 0; i < 6; i++)
    printf("%d%d%s%d%d ", cells[i].a, cells[i].b, cells[i].name ?: "-", same[i],
           grid[i / 3][i % 3]);
  printf("%d %d %d %u\n", calls, own[1].a, own[2].b, sizeof cells);
}
