#pragma once

struct Item {
  const char* name;
  int value;
};
struct List;

extern const struct Item first_item;

struct List* new_list(void);
void add(struct List* list, struct Item item);
void each(const struct List* list, void (*visit)(struct Item));
struct Item newest(const struct List* list);
