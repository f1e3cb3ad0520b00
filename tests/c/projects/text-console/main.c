// A menu in tiles, with variadic functions of its own and mGBA's log.
#include <stdio.h>
#include <string.h>

#include "console.h"

#define LINE (*(volatile unsigned short*)0x04000006)
#define KEYS (*(volatile unsigned short*)0x04000130)

static struct Item {
  char name[8];
  int value;
} items[3];

static void read_settings(void) {
  char settings[] = "lives=3;speed=-12;level=250";
  struct Item* item = items;
  for (char* part = strtok(settings, ";"); part; part = strtok(NULL, ";"), item++) {
    sscanf(part, "%7[a-z]=%d", item->name, &item->value);
    LOG("%-6s %+05d", item->name, item->value);
  }
}

static void show(unsigned index, int is_chosen) {
  const struct Item* item = &items[index];
  console_print(14 + 2 * index, " %s %s %d %x %f", is_chosen ? ">" : " ", item->name, item->value,
                item->value & 0xFF, item->value * 1.5f);
}

int main(void) {
  unsigned chosen = 0, before = 0;
  console_open();
  console_print(1, " The log is %s", log_open() ? "open" : "shut");
  read_settings();
  for (unsigned i = 0; i < COUNT(items); i++)
    show(i, i == chosen);
  LOG("ready");

  for (;;) {
    while (LINE >= 160) {
    }
    while (LINE < 160) {
    }
    unsigned pressed = ~KEYS & ~before;
    before = ~KEYS;
    if (pressed & 0x80) {
      show(chosen, 0);
      show(chosen = (chosen + 1) % COUNT(items), 1);
    } else if (pressed & 0x10) {
      items[chosen].value += 7;
      show(chosen, 1);
      LOG("%s is now %d", items[chosen].name, items[chosen].value);
    }
  }
}
