#ifndef _GBA_H_
#define _GBA_H_

typedef unsigned short half;

#define NULL 0
#define io(address) *((volatile half*)address)

#define IO_START 0x04000000
#define DISPLAY (IO_START + 0x000)
#define TIMER_VALUE (IO_START + 0x100)
#define TIMER_SETUP (IO_START + 0x102)
#define BUTTONS (IO_START + 0x130)
#define FRAME_BUFFER 0x06000000

#define COLUMNS 240
#define ROWS 160
#define COLOR(r, g, b) ((r) + ((g) << 5) + ((b) << 10))

#define BUTTON_A 0x01
#define BUTTON_RIGHT 0x10
#define BUTTON_LEFT 0x20

#endif
