// Sparks in a linked list, which are born at random and return to a pool.
#define SCREEN ((volatile unsigned short*)0x06000000)

typedef struct Spark {
  struct Spark* next;
  int x, y, dx, dy, life;
} Spark;

static Spark pool[80];
static Spark *alive, *unused;
static unsigned seed = 1;

static int random_bits(int count) {
  seed = seed * 1664525 + 1013904223;
  return seed >> (32 - count);
}

static void emit(int x, int y) {
  Spark* spark = unused;
  if (spark) {
    unused = spark->next;
    spark->next = alive;
    alive = spark;
    spark->x = x << 8;
    spark->y = y << 8;
    spark->dx = random_bits(9) - 256;
    spark->dy = -random_bits(9);
    spark->life = 12 + random_bits(4);
  }
}

int main(void) {
  for (int i = 0; i < 80; i++) {
    pool[i].next = unused;
    unused = &pool[i];
  }
  int sum = 0;
  for (int frame = 0; frame < 50; frame++) {
    for (int i = 0; i < 4; i++) {
      emit(100 + frame, 80);
    }
    for (Spark** link = &alive; *link;) {
      Spark* spark = *link;
      SCREEN[(spark->y >> 8) * 240 + (spark->x >> 8)] = 0;
      if (--spark->life == 0) {
        sum += spark->x;
        *link = spark->next;
        spark->next = unused;
        unused = spark;
        continue;
      }
      spark->dy += 20;
      spark->x += spark->dx;
      spark->y += spark->dy;
      SCREEN[(spark->y >> 8) * 240 + (spark->x >> 8)] = 31 | spark->life << 5;
      link = &spark->next;
    }
  }
  return sum;
}
