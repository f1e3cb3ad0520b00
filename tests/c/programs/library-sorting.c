#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It has padding, and a pointer that must survive being moved.
struct Sprite {
  char depth;
  const char* name;
  short number;
};

static int by_depth(const void* one, const void* other) {
  return ((const struct Sprite*)one)->depth - ((const struct Sprite*)other)->depth;
}

static int by_text(const void* one, const void* other) {
  return strcmp(one, other);
}

int main(void) {
  // C leaves the order of equal items open, and a game's picture can depend on it.
  const int counts[] = {0, 1, 6, 7, 8, 23, 40, 41, 90};
  for (int round = 0; round < 18; round++) {
    struct Sprite sprites[90];
    int count = counts[round / 2];
    for (int i = 0; i < count; i++) {
      sprites[i].depth = rand() % (round % 2 ? 4 : 50);
      sprites[i].name = &"abcdefg"[i % 7];
      sprites[i].number = i;
    }
    qsort(sprites, count, sizeof *sprites, by_depth);
    for (int i = 0; i < count; i++) {
      printf("%d%c ", sprites[i].number, *sprites[i].name);
    }
    struct Sprite key = {2};
    struct Sprite* found = bsearch(&key, sprites, count, sizeof key, by_depth);
    printf("%d\n", found ? found - sprites : -1);
  }

  char names[][41] = {"tile", "map", "palette", "sprite", "timer", "key", "window", "blend"};
  qsort(names, 8, sizeof *names, by_text);
  printf("%s %s %s\n", names[0], names[7], (char*)bsearch("map", names, 8, 41, by_text));
}
