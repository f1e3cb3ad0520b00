// State machines, with a switch for the state and a function for each kind of enemy.
typedef enum { RESTING, PATROLLING, CHASING, FLEEING, STUNNED } State;

typedef struct Enemy {
  short x, y, health, timer;
  State state;
  void (*attack)(struct Enemy*);
} Enemy;

static Enemy enemies[24];
static int player_x = 120, player_y = 80, damage;
volatile int input = 9;

static int sign(int n) {
  return (n > 0) - (n < 0);
}

static void bite(Enemy* enemy) {
  damage += 2;
  enemy->health -= 3;
}

static void explode(Enemy* enemy) {
  damage += 10;
  enemy->state = STUNNED;
  enemy->timer = 20;
}

static void think(Enemy* enemy) {
  int dx = player_x - enemy->x, dy = player_y - enemy->y;
  int square = dx * dx + dy * dy;
  switch (enemy->state) {
  case RESTING:
  case STUNNED:
    if (--enemy->timer <= 0) {
      enemy->state = PATROLLING;
    }
    break;
  case PATROLLING:
    enemy->x += enemy->timer++ & 32 ? 1 : -1;
    enemy->state = square < 70 * 70 ? CHASING : PATROLLING;
    break;
  case CHASING:
    enemy->x += sign(dx);
    enemy->y += sign(dy);
    if (enemy->health < 5) {
      enemy->state = FLEEING;
    } else if (square < 64) {
      enemy->attack(enemy);
    }
    break;
  case FLEEING:
    enemy->x -= 2 * sign(dx);
    enemy->state = ++enemy->health > 30 ? RESTING : FLEEING;
    break;
  }
}

int main(void) {
  for (int i = 0; i < 24; i++) {
    enemies[i] = (Enemy){i * input, 6 * i, 20, i, RESTING, i & 1 ? bite : explode};
  }
  for (int frame = 0; frame < 120; frame++) {
    player_x += frame & 16 ? 1 : -1;
    for (Enemy* enemy = enemies; enemy < enemies + 24; enemy++) {
      think(enemy);
    }
  }
  return damage;
}
