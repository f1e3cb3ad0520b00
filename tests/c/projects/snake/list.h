#include <stdbool.h>

typedef struct {
  int x, y;
} Cell;

typedef struct Link {
  Cell cell;
  struct Link* next;
} Link;

typedef struct {
  Link *oldest, *newest;
} Queue;

// C99's own kind of inline: list.c has the one copy that can be called.
inline bool same_cell(Cell one, Cell other) {
  return one.x == other.x && one.y == other.y;
}

void queue_add(Queue* queue, Cell cell);
Cell queue_take(Queue* queue);
bool queue_has(const Queue* queue, Cell cell);
