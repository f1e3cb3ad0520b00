#include "../data/sizes.h"
#include <list.h>
#include <stdio.h>

static const short heights[] = {
#include "../data/heights.txt"
};

enum {
#define COLOR(name, value) name = value,
#include "../data/colors.def"
#undef COLOR
};

static const char* const color_names[] = {
#define COLOR(name, value) [value] = #name,
#include "../data/colors.def"
};

static void show(struct Item item) {
  printf("%s=%d ", item.name, item.value);
}

int main(void) {
  struct List* list = new_list();
  add(list, (struct Item){color_names[GREEN], heights[LAST]});
  add(list, first_item);
  each(list, show);
  printf("%u %d\n", sizeof heights, newest(list).value);
}
