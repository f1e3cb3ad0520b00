// The BIOS unpacks the pictures, turns them and does the arithmetic.
#include "bios.h"

#define IO(offset) (*(volatile u16*)(0x04000000 + (offset)))
#define OBJECTS ((volatile u16*)0x07000000)

// 64 bytes: four as they are, and then four copies from four back.
static const u8 stripes[] __attribute__((aligned(4))) = {
    0x10, 64, 0, 0, 0x0F, 1, 1, 2, 3, 0xC0, 3, 0xC0, 3, 0xC0, 3, 0xC0, 3, 0, 0, 0};
// 128 bytes, in three runs.
static const u8 bands[] __attribute__((aligned(4))) = {
    0x30, 128, 0, 0, 0x80 | 29, 0x11, 0x80 | 29, 0x22, 0x80 | 61, 0x30, 0, 0};
static const u16 colors[4] = {0x1000, 0x001F, 0x03FF, 0x7E00};

static void load(void) {
  static const u32 map_entries = 0x01000100, hidden = 0x0200;
  Set(colors, (void*)0x05000000, 4);
  Set(colors, (void*)0x05000200, 4);
  UnpackLz77(stripes, (void*)0x06000040);
  UnpackRuns(bands, (void*)0x06010000);
  FastSet(&map_entries, (void*)0x06004000, 1 << 24 | 64);
  FastSet(&hidden, (void*)OBJECTS, 1 << 24 | 256);
  IO(0x0C) = 8 << 8 | 1;
  IO(0) = 0x1441;
}

int main(void) {
  int x = 30, y = 20;
  load();
  for (;;) {
    while (IO(4) & 1)
      ;
    while (!(IO(4) & 1))
      ;
    int keys = ~IO(0x130);
    x += (keys >> 4 & 1) - (keys >> 5 & 1);
    y += (keys >> 7 & 1) - (keys >> 6 & 1);

    int scale = Divide(256 * 36, SquareRoot(x * x + y * y) + 1);
    BackgroundTurn background = {64 << 8, 64 << 8, 120, 80, scale, scale, Bearing(x, y)};
    ObjectTurn object = {128, 200, -background.angle};
    TurnBackground(&background, &IO(0x20), 1);
    TurnObject(&object, &OBJECTS[3], 1, 8);
    OBJECTS[0] = 0x0300 | (64 + y);
    OBJECTS[1] = 0x4000 | (104 + x);
    OBJECTS[2] = 0;
  }
}
