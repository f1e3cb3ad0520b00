typedef struct {
  int x, y, speed, active;
} SHOT;

#define SHOTS 4

enum { SPACE, HULL, FLAME, STAR };

int shipX;
SHOT shots[SHOTS];

void startGame();
void updateGame();
void drawGame();
