// The computer's move, by a recursive search with alpha-beta pruning.
enum { COLUMNS = 7, ROWS = 6, WIN = 1000 };

static signed char board[ROWS][COLUMNS];
static unsigned char heights[COLUMNS];
static const int order[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
static const struct {
  int dx, dy;
} directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
volatile int input = 3;

static int count_toward(int x, int y, int dx, int dy, int player) {
  int count = 0;
  for (x += dx, y += dy; x >= 0 && x < COLUMNS && y >= 0 && y < ROWS; x += dx, y += dy) {
    if (board[y][x] != player) {
      break;
    }
    count++;
  }
  return count;
}

static int worth_of(int x, int y, int player) {
  int worth = 0;
  for (int i = 0; i < 4; i++) {
    int dx = directions[i].dx, dy = directions[i].dy;
    int length = 1 + count_toward(x, y, dx, dy, player) + count_toward(x, y, -dx, -dy, player);
    if (length >= 4) {
      return WIN;
    }
    worth += length * length;
  }
  return worth;
}

static int search(int player, int depth, int alpha, int beta, int* best) {
  for (int i = 0; i < COLUMNS && alpha < beta; i++) {
    int x = order[i], y = heights[x], reply;
    if (y == ROWS) {
      continue;
    }
    int score = worth_of(x, y, player);
    if (score < WIN && depth > 1) {
      board[heights[x]++][x] = player;
      score -= search(-player, depth - 1, score - beta, score - alpha, &reply);
      board[--heights[x]][x] = 0;
    }
    if (score > alpha) {
      alpha = score;
      *best = x;
    }
  }
  return alpha;
}

int main(void) {
  int sum = 0;
  for (int turn = 0, player = 1; turn < 6; turn++, player = -player) {
    int x = 0;
    sum = 3 * sum + search(player, input, -2 * WIN, 2 * WIN, &x);
    board[heights[x]++][x] = player;
  }
  return sum;
}
