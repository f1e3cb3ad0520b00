#ifndef LIB_H
#define LIB_H

typedef unsigned short u16;
typedef unsigned int u32;

#define WIDTH 240
#define HEIGHT 160
#define AT(row, column) ((row) * WIDTH + (column))
#define RGB(r, g, b) ((r) | (g) << 5 | (b) << 10)

#define DISPLAY_CONTROL *(u16*)0x4000000
#define SCAN_LINE *(volatile u16*)0x4000006
#define KEYS *(volatile u32*)0x4000130
#define IS_DOWN(key, keys) (~(keys) & (key))

enum { KEY_SELECT = 1 << 2, KEY_START = 1 << 3, KEY_RIGHT = 1 << 4, KEY_LEFT = 1 << 5 };

typedef struct {
  const volatile void* from;
  const volatile void* to;
  u32 control;
} Channel;

#define CHANNELS ((volatile Channel*)0x040000B0)
#define SAME_SOURCE (2 << 23)
#define START_COPY (1 << 31)

extern volatile u16* screen;

void waitForBlank(void);
void fillRectangle(int row, int column, int width, int height, volatile u16 color);
void drawPicture(int row, int column, int width, int height, const u16* picture);
void drawText(int row, int column, char* text, u16 color);

#endif
