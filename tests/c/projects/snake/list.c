#include "list.h"

#include <assert.h>
#include <stdlib.h>

extern inline bool same_cell(Cell one, Cell other);

void queue_add(Queue* queue, Cell cell) {
  Link* link = malloc(sizeof *link);
  assert(link != NULL);
  *link = (Link){cell, NULL};
  *(queue->oldest ? &queue->newest->next : &queue->oldest) = link;
  queue->newest = link;
}

Cell queue_take(Queue* queue) {
  Link* link = queue->oldest;
  Cell cell = link->cell;
  queue->oldest = link->next;
  free(link);
  return cell;
}

bool queue_has(const Queue* queue, Cell cell) {
  for (const Link* link = queue->oldest; link; link = link->next)
    if (same_cell(link->cell, cell))
      return true;
  return false;
}
