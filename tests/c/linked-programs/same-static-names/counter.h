#ifndef COUNTER_H
#define COUNTER_H

static const char* const names[] = {"a", "b"};

static inline int next_ticket(void) {
  static int ticket;
  return ++ticket;
}

int other_step(void);

#endif
