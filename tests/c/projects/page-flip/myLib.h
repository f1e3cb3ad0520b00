#ifndef MYLIB_H
#define MYLIB_H

typedef unsigned char u8;
typedef unsigned short u16;

#define CONTROL (*(volatile unsigned short*)0x4000000)
#define LINE (*(volatile unsigned short*)0x4000006)
#define PAD (*(volatile unsigned short*)0x4000130)
#define PALETTE ((unsigned short*)0x5000000)
#define SECOND_PAGE (1 << 4)

typedef volatile struct {
  volatile const void* source;
  volatile void* target;
  volatile unsigned int count;
} Transfer;

#define FILLING (2 << 23)
#define WORDS (1 << 26)

// Every file that includes this defines them, and the linker makes them one.
unsigned short padNow, padBefore;
unsigned short* hiddenPage;

#define HELD(key) (~padNow & (key))
#define PRESSED(key) (HELD(key) && (padBefore & (key)))

void transferNow(volatile const void* source, volatile void* target, unsigned int count);
void plot4(int x, int y, u8 index);
void rectangle4(int x, int y, int width, int height, u8 index);
void clear4(u8 index);
void showHiddenPage();

#endif
