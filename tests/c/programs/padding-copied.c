#include <stdio.h>
#include <string.h>

struct Item {
  char tag;
  int count;
  short weight;
};

static void swap_bytes(void* one, void* other, unsigned size) {
  unsigned char* a = one;
  unsigned char* b = other;
  for (unsigned i = 0; i < size; i++) {
    unsigned char kept = a[i];
    a[i] = b[i];
    b[i] = kept;
  }
}

int main(void) {
  struct Item items[2];
  for (int i = 0; i < 2; i++) {
    items[i].tag = 'a' + i;
    items[i].count = 1000 * i;
    items[i].weight = -i;
  }
  struct Item first = items[0];
  unsigned char saved[sizeof first];
  memcpy(saved, &first, sizeof first);
  swap_bytes(&items[0], &items[1], sizeof items[0]);

  struct Item loaded;
  for (unsigned i = 0; i < sizeof loaded; i++) {
    ((unsigned char*)&loaded)[i] = saved[i];
  }
  printf("%c %d %d %c\n", items[0].tag, items[0].count, items[0].weight, loaded.tag);
}
