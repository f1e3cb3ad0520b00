typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;

typedef struct {
  int map_x, map_y;
  short screen_x, screen_y, scale_x, scale_y;
  u16 angle;
} BackgroundTurn;

typedef struct {
  short scale_x, scale_y;
  u16 angle;
} __attribute__((aligned(4))) ObjectTurn;

int Divide(int number, int divisor);
u32 SquareRoot(u32 number);
int Bearing(int x, int y);
void Set(const void* from, void* to, u32 how);
void FastSet(const void* from, void* to, u32 how);
void TurnBackground(const BackgroundTurn* turn, volatile void* to, int count);
void TurnObject(const ObjectTurn* turn, volatile void* to, int count, int stride);
void UnpackLz77(const void* from, void* to);
void UnpackRuns(const void* from, void* to);
