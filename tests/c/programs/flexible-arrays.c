#include <stdio.h>
#include <stdlib.h>

struct List {
  char count;
  int items[];
};
struct Old {
  int count;
  short items[1];
};
struct Zero {
  short count;
  char text[0];
};
struct Empty {};
const struct List primes = {3, {2, 3, 5}};
struct Name {
  int length;
  char text[];
} name = {2, "ab"};

int main(void) {
  struct List* list = malloc(sizeof *list + 4 * sizeof list->items[0]);
  struct Old* old = malloc(sizeof *old + 10);
  list->items[3] = primes.items[2];
  old->items[4] = 9;
  struct Empty empty = {}, many[3];
  many[1] = empty;
  int none[0];
  printf("%d %d %s %u %u %u %u %u\n", list->items[3], old->items[4], name.text, sizeof primes,
         sizeof(struct Zero), sizeof many, sizeof none, sizeof name);
  free(list);
  free(old);
}
