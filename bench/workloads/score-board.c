// Keeps a table of scores in order, and writes it into a tile map as digits and letters.
#include <string.h>

#define MAP ((volatile unsigned short*)0x0600F800)

typedef struct {
  char name[8];
  unsigned score;
} Entry;

static const char* const names[] = {"ADA", "GRACE", "ALAN", "EDSGER"};
static Entry table[10];
volatile unsigned input = 7919;

static void insert(Entry entry) {
  int place = 9;
  if (entry.score <= table[place].score) {
    return;
  }
  for (; place > 0 && table[place - 1].score < entry.score; place--) {
    table[place] = table[place - 1];
  }
  table[place] = entry;
}

static void write_text(int column, int row, const char* text) {
  while (*text) {
    MAP[row * 32 + column++] = *text++ - ' ';
  }
}

static void write_number(int column, int row, unsigned number) {
  do {
    MAP[row * 32 + column--] = '0' - ' ' + number % 10;
    number /= 10;
  } while (number > 0);
}

int main(void) {
  for (unsigned game = 1; game <= 30; game++) {
    Entry entry = {.score = game * game * input & 0xFFFF};
    strcpy(entry.name, names[game & 3]);
    insert(entry);
    for (int row = 0; row < 10; row++) {
      write_text(2, row, table[row].name);
      write_number(20, row, table[row].score);
    }
  }
  return table[0].score + table[9].score + MAP[20];
}
