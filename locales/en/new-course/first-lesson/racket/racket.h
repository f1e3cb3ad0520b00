#include <gba.h>

// The racket's size and speed, in pixels.
enum { RACKET_WIDTH = 32, RACKET_HEIGHT = 4, RACKET_SPEED = 3 };

struct Racket {
  int x; // Its left edge.
  int y;
};

extern struct Racket racket;

// Is called once in each frame. `held` has a bit for each key that is down.
void move_racket(u16 held);
