// Lists and a growing array on the heap, qsort, and the BIOS's wait for the blank.
#include <stdlib.h>

#include "list.h"

#define IO(offset) (*(volatile unsigned short*)(0x04000000 + (offset)))
#define MAP ((volatile unsigned short (*)[32])0x06004000)

enum Tile { EMPTY, BODY, FOOD, NEAREST_FOOD };

static Cell head = {4, 10};

__attribute__((target("arm"))) static void acknowledge(void) {
  IO(0x202) = 1;
  *(volatile unsigned*)0x03007FF8 |= 1;
}

static inline void sleep(int frames) {
  while (frames-- > 0)
    __asm__ __volatile__("swi\t5" ::: "r0", "r1", "r2", "r3", "memory");
}

static int nearer(const void* one, const void* other) {
  const Cell *a = one, *b = other;
  return abs(a->x - head.x) + abs(a->y - head.y) - abs(b->x - head.x) - abs(b->y - head.y);
}

static void set_up(void) {
  static const unsigned short colors[] = {0x0862, 0x03E0, 0x01DF, 0x7FFF};
  for (int tile = 0; tile < 4; tile++) {
    ((volatile unsigned short*)0x05000000)[tile] = colors[tile];
    for (int row = 0; row < 7; row++)
      ((volatile unsigned*)0x06000000)[8 * tile + row] = tile * 0x01111111;
  }
  *(void (*volatile*)(void))0x03007FFC = acknowledge;
  IO(8) = 8 << 8;
  IO(0) = 0x0100;
  IO(4) = 8;
  IO(0x200) = IO(0x208) = 1;
}

int main(void) {
  Queue* body = calloc(1, sizeof(Queue));
  Cell* food = NULL;
  Cell way = {1, 0};
  int food_count = 0;
  set_up();
  srand(2024);

  for (int step = 0; !queue_has(body, head); step++) {
    sleep(3);
    queue_add(body, head);
    if (step > 5 && MAP[head.y][head.x] < FOOD) {
      Cell tail = queue_take(body);
      MAP[tail.y][tail.x] = EMPTY;
    }
    MAP[head.y][head.x] = BODY;

    if (food_count < 8) {
      food = realloc(food, ++food_count * sizeof *food);
      food[food_count - 1].x = rand() % 30;
      food[food_count - 1].y = rand() % 20;
    }
    qsort(food, food_count, sizeof *food, nearer);
    for (int i = 0; i < food_count; i++)
      MAP[food[i].y][food[i].x] = i == 0 ? NEAREST_FOOD : FOOD;

    static const Cell ways[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < 4; i++)
      way = IO(0x130) & 0x10 << i ? way : ways[i];
    head = (Cell){(head.x + way.x + 30) % 30, (head.y + way.y + 20) % 20};
  }
  while (1)
    ;
}
