#include "list.h"

struct List {
  int count;
  struct Item items[4];
};

const struct Item first_item = {"first", 1};

struct List* new_list(void) {
  static struct List list;
  return &list;
}

void add(struct List* list, struct Item item) {
  list->items[list->count++] = item;
}

void each(const struct List* list, void (*visit)(struct Item)) {
  for (int i = 0; i < list->count; i++)
    visit(list->items[i]);
}

struct Item newest(const struct List* list) {
  return list->items[list->count - 1];
}
