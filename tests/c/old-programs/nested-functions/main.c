#include <stdio.h>

void each(int count, void (*visit)(int)) {
  for (int i = 0; i < count; i++)
    visit(i);
}

int sum_down(int depth) {
  int sum = 0;
  void add(int n) {
    int scaled(void) {
      return n * depth;
    }
    sum += scaled();
  }
  add(1);
  if (depth > 1)
    sum += sum_down(depth - 1);
  add(100);
  return sum;
}

int main(void) {
  void show(int n) {
    printf("%d ", n);
  }
  each(3, show);
  printf("%d\n", sum_down(3));
}
