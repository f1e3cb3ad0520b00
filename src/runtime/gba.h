// Subpixel's header for the Game Boy Advance, under the MIT licence. It also compiles with
// arm-none-eabi-gcc, as ARM or as Thumb. The site's page gba.html is made from these comments.
// A name that ends in _ is for this header's own use.
#ifndef SUBPIXEL_GBA_H
#define SUBPIXEL_GBA_H

// ---- Types and memory ----

// Integers of 8, 16 and 32 bits, unsigned and signed.
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef signed char s8;
typedef short s16;
typedef int s32;

// The same as `volatile`, for memory that the hardware reads or changes by itself.
typedef volatile u8 vu8;
typedef volatile u16 vu16;
typedef volatile u32 vu32;
typedef volatile s16 vs16;
typedef volatile s32 vs32;

// Where each memory begins. Variables and the stack share the 32 KB of fast IWRAM. EWRAM is slower
// and has 256 KB. Code and `const` data stay in the cartridge's ROM.
#define MEM_EWRAM 0x02000000
#define MEM_IWRAM 0x03000000
#define MEM_IO 0x04000000
#define MEM_PALETTE 0x05000000
#define MEM_VRAM 0x06000000
#define MEM_OAM 0x07000000
#define MEM_ROM 0x08000000

// Puts a large variable in EWRAM: `EWRAM_DATA u16 copy[240 * 160];`
#define EWRAM_DATA __attribute__((section(".ewram")))

// Makes a function ARM code in IWRAM, where a GBA runs it fastest.
#define IWRAM_CODE __attribute__((section(".iwram"), long_call, target("arm")))

// Puts a variable at a multiple of 4, as a 32-bit copy needs.
#define ALIGN4 __attribute__((aligned(4)))

// The number in which only bit `n` is set.
#define BIT(n) (1u << (n))

// ---- The display ----
// The display draws 160 lines and then rests for the time of 68, about 60 times a second. That rest
// is the vertical blank, and is the time to change the picture.

// The screen's size in pixels. (0, 0) is the top left.
#define SCREEN_WIDTH 240
#define SCREEN_HEIGHT 160

// Chooses the mode and the layers that show: `REG_DISPCNT = MODE_3 | BG2_ENABLE;`
#define REG_DISPCNT (*(vu16*)0x04000000)

// The modes of tiles. Mode 0 has four regular backgrounds. In mode 1, backgrounds 0 and 1 are
// regular and 2 is affine, which means that it can turn and scale. In mode 2, backgrounds 2 and 3
// are affine.
#define MODE_0 0
#define MODE_1 1
#define MODE_2 2

// The modes of pixels, which all use background 2. Mode 3 has a colour for each pixel. Mode 4 has
// two pages, with a palette index for each pixel. Mode 5 has two pages of 160 by 128 colours.
#define MODE_3 3
#define MODE_4 4
#define MODE_5 5

// For `REG_DISPCNT`: turn on a background, the sprites or a window.
#define BG0_ENABLE 0x0100
#define BG1_ENABLE 0x0200
#define BG2_ENABLE 0x0400
#define BG3_ENABLE 0x0800
#define OBJ_ENABLE 0x1000
#define WIN0_ENABLE 0x2000
#define WIN1_ENABLE 0x4000
#define WINOBJ_ENABLE 0x8000

// For `REG_DISPCNT`: show the second page of mode 4 or 5; take each sprite's tiles one after
// another, in place of from a sheet 32 tiles wide; make the screen white.
#define SHOW_PAGE_1 0x0010
#define OBJ_1D_MAP 0x0040
#define FORCED_BLANK 0x0080

// The first three flags say where the display is. The others ask for an interrupt at the vertical
// blank, after each line, or at the line given to `STAT_VCOUNT`.
#define REG_DISPSTAT (*(vu16*)0x04000004)
#define STAT_IN_VBLANK 0x0001
#define STAT_IN_HBLANK 0x0002
#define STAT_IN_VCOUNT 0x0004
#define STAT_VBLANK_IRQ 0x0008
#define STAT_HBLANK_IRQ 0x0010
#define STAT_VCOUNT_IRQ 0x0020
#define STAT_VCOUNT(line) ((line) << 8)

// The line that is being drawn, from 0 to 227. From 160 on it is the vertical blank.
#define REG_VCOUNT (*(vu16*)0x04000006)

// Waits for the start of the next vertical blank. Call it once in each turn of the game's loop.
static inline void vsync(void) {
  while (REG_VCOUNT >= SCREEN_HEIGHT) {
  }
  while (REG_VCOUNT < SCREEN_HEIGHT) {
  }
}

// ---- Colours and pixels ----
// Video memory and the palettes take 16 or 32 bits at a time. A single byte is written to both
// halves of its 16 bits, and among the sprites' tiles and attributes it is ignored.

// A colour. Each part is from 0 to 31.
#define RGB15(red, green, blue) ((red) | (green) << 5 | (blue) << 10)

// 256 colours for the backgrounds, and 256 for the sprites. A picture of 16 colours uses one bank
// of 16 of them. Index 0 is transparent, and `BG_PALETTE[0]` is the backdrop, which shows where
// nothing else does.
#define BG_PALETTE ((vu16*)0x05000000)
#define OBJ_PALETTE ((vu16*)0x05000200)

// Video memory, 96 KB. In mode 3 the pixel (x, y) is `VRAM[y * 240 + x]`.
#define VRAM ((vu16*)0x06000000)

// Sets a pixel in mode 3. One that is off the screen is left out.
static inline void m3_plot(int x, int y, u16 color) {
  if (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT)
    VRAM[y * SCREEN_WIDTH + x] = color;
}

// The page that mode 4 or 5 is showing.
static inline vu16* front_page(void) {
  return (vu16*)(REG_DISPCNT & SHOW_PAGE_1 ? 0x0600A000 : 0x06000000);
}

// The page that is not showing. Draw the next picture there.
static inline vu16* back_page(void) {
  return (vu16*)(REG_DISPCNT & SHOW_PAGE_1 ? 0x06000000 : 0x0600A000);
}

// Shows the other page. Call it just after `vsync`.
static inline void flip_page(void) {
  REG_DISPCNT ^= SHOW_PAGE_1;
}

// Sets a pixel of a page in mode 4 to a palette index, and keeps its neighbour. One that is off the
// screen is left out.
static inline void m4_plot(vu16* page, int x, int y, u8 index) {
  if (x < 0 || x >= SCREEN_WIDTH || y < 0 || y >= SCREEN_HEIGHT)
    return;
  vu16* pair = &page[(y * SCREEN_WIDTH + x) / 2];
  *pair = x & 1 ? (*pair & 0x00FF) | index << 8 : (*pair & 0xFF00) | index;
}

// ---- Keys ----

// A bit for each key, which is 0 while the key is held.
#define REG_KEYINPUT (*(vu16*)0x04000130)

// The bit of each key, and of all ten.
#define KEY_A 0x0001
#define KEY_B 0x0002
#define KEY_SELECT 0x0004
#define KEY_START 0x0008
#define KEY_RIGHT 0x0010
#define KEY_LEFT 0x0020
#define KEY_UP 0x0040
#define KEY_DOWN 0x0080
#define KEY_R 0x0100
#define KEY_L 0x0200
#define KEY_ANY 0x03FF

// The keys that are held, as 1s: `if (keys_held() & KEY_LEFT) x--;`
static inline u16 keys_held(void) {
  return ~REG_KEYINPUT & KEY_ANY;
}

// Asks for an interrupt when any of some keys is held, or with `KEYCNT_ALL` when all of them are.
#define REG_KEYCNT (*(vu16*)0x04000132)
#define KEYCNT_IRQ 0x4000
#define KEYCNT_ALL 0x8000

// ---- Tiles and maps ----
// In modes 0 to 2, a background is a map of tile numbers. A tile is 8 by 8 pixels: 32 bytes with 16
// colours, and 64 bytes with 256.

// Tiles lie in one of 4 blocks of 16 KB, and maps in one of 32 blocks of 2 KB. They are the same
// memory, so keep them apart: for example, tiles in block 0 and the map in block 31.
#define CHAR_BLOCK(n) ((vu16*)(0x06000000 + 0x4000 * (n)))
#define SCREEN_BLOCK(n) ((vu16*)(0x06000000 + 0x800 * (n)))

// Sets a background up: `REG_BG0CNT = BG_CHAR_BLOCK(0) | BG_SCREEN_BLOCK(31);`
#define REG_BGCNT(n) (((vu16*)0x04000008)[n])
#define REG_BG0CNT REG_BGCNT(0)
#define REG_BG1CNT REG_BGCNT(1)
#define REG_BG2CNT REG_BGCNT(2)
#define REG_BG3CNT REG_BGCNT(3)

// Where the background's tiles and map are, and whether its tiles have 16 colours or 256. An affine
// background always has 256.
#define BG_CHAR_BLOCK(n) ((n) << 2)
#define BG_SCREEN_BLOCK(n) ((n) << 8)
#define BG_4BPP 0x0000
#define BG_8BPP 0x0080

// Sizes 0 to 3 of a regular map are 32 by 32, 64 by 32, 32 by 64 and 64 by 64 tiles, with a screen
// block for each 32 by 32. An affine map is 16, 32, 64 or 128 tiles square.
#define BG_SIZE(n) ((n) << 14)

// Priority is from 0, in front, to 3. `BG_MOSAIC` applies `REG_MOSAIC`. `BG_WRAP` repeats an affine
// map past its edges, as a regular one always does.
#define BG_PRIORITY(n) (n)
#define BG_MOSAIC 0x0040
#define BG_WRAP 0x2000

// An entry of a regular map is a tile number from 0 to 1023, with these added. An entry of an
// affine map is one byte, the tile number.
#define MAP_HFLIP 0x0400
#define MAP_VFLIP 0x0800
#define MAP_PALETTE(n) ((n) << 12)

// The point of a regular map that is at the screen's top left. These cannot be read, so keep the
// position in a variable.
#define REG_BGHOFS(n) (((vu16*)0x04000010)[2 * (n)])
#define REG_BGVOFS(n) (((vu16*)0x04000012)[2 * (n)])
#define REG_BG0HOFS REG_BGHOFS(0)
#define REG_BG0VOFS REG_BGVOFS(0)
#define REG_BG1HOFS REG_BGHOFS(1)
#define REG_BG1VOFS REG_BGVOFS(1)
#define REG_BG2HOFS REG_BGHOFS(2)
#define REG_BG2VOFS REG_BGVOFS(2)
#define REG_BG3HOFS REG_BGHOFS(3)
#define REG_BG3VOFS REG_BGVOFS(3)

// The screen's pixel (x, y) shows the point (X + PA x + PB y, Y + PC x + PD y) of an affine map or
// a bitmap. In all six, 256 means 1. They cannot be read.
#define REG_BG2PA (*(vs16*)0x04000020)
#define REG_BG2PB (*(vs16*)0x04000022)
#define REG_BG2PC (*(vs16*)0x04000024)
#define REG_BG2PD (*(vs16*)0x04000026)
#define REG_BG3PA (*(vs16*)0x04000030)
#define REG_BG3PB (*(vs16*)0x04000032)
#define REG_BG3PC (*(vs16*)0x04000034)
#define REG_BG3PD (*(vs16*)0x04000036)
#define REG_BG2X (*(vs32*)0x04000028)
#define REG_BG2Y (*(vs32*)0x0400002C)
#define REG_BG3X (*(vs32*)0x04000038)
#define REG_BG3Y (*(vs32*)0x0400003C)

// ---- Sprites ----
// There are 128 sprites, each with three attributes. They show once `REG_DISPCNT` has `OBJ_ENABLE`.

// The sprites' attributes. Where two sprites of one priority overlap, the lower number is in front.
// `affine` is part of a matrix, not of this sprite.
typedef struct ALIGN4 {
  u16 attr0, attr1, attr2;
  s16 affine;
} OBJ_ATTR;
#define OAM ((volatile OBJ_ATTR*)0x07000000)

// The sprites' tiles, numbered from 0 to 1023 in steps of 32 bytes. In modes 3 to 5, only those
// from 512 on can be used.
#define OBJ_TILES ((vu16*)0x06010000)
#define OBJ_TILE(n) (OBJ_TILES + 16 * (n))

// The sprite's top left corner. A negative number puts it partly off the screen.
#define ATTR0_Y(y) ((y) & 0x00FF)
#define ATTR1_X(x) ((x) & 0x01FF)

// Sizes 0 to 3 of a square sprite are 8, 16, 32 and 64 pixels. Those of a wide one are 16 by 8, 32
// by 8, 32 by 16 and 64 by 32, and a tall one is a wide one on end.
#define ATTR0_SQUARE 0x0000
#define ATTR0_WIDE 0x4000
#define ATTR0_TALL 0x8000
#define ATTR1_SIZE(n) ((n) << 14)

// Whether the sprite has 16 colours or 256, its first tile, and with 16 colours its bank of the
// palette.
#define ATTR0_4BPP 0x0000
#define ATTR0_8BPP 0x2000
#define ATTR2_TILE(n) ((n) & 0x03FF)
#define ATTR2_PALETTE(n) ((n) << 12)

// Hide or mirror a sprite that is not affine.
#define ATTR0_HIDE 0x0200
#define ATTR1_HFLIP 0x1000
#define ATTR1_VFLIP 0x2000

// Turn and scale the sprite by one of 32 matrices. The double kind has twice the room, so that its
// corners are not cut off.
#define ATTR0_AFFINE 0x0100
#define ATTR0_AFFINE_DOUBLE 0x0300
#define ATTR1_MATRIX(n) ((n) << 9)

// Blend the sprite with what is below, use its shape as a window, or apply `REG_MOSAIC`. It is in
// front of the backgrounds whose priority is the same or a higher number.
#define ATTR0_BLEND 0x0400
#define ATTR0_WINDOW 0x0800
#define ATTR0_MOSAIC 0x1000
#define ATTR2_PRIORITY(n) ((n) << 10)

// Hides every sprite. Call it first: otherwise all 128 show tile 0 at the top left.
static inline void obj_hide_all(void) {
  for (int sprite = 0; sprite < 128; sprite++)
    OAM[sprite].attr0 = ATTR0_HIDE;
}

// Sets a sprite's attributes: `obj_set(0, ATTR0_Y(72), ATTR1_X(112) | ATTR1_SIZE(1),
// ATTR2_TILE(0));`
static inline void obj_set(int sprite, u16 attr0, u16 attr1, u16 attr2) {
  OAM[sprite].attr0 = attr0;
  OAM[sprite].attr1 = attr1;
  OAM[sprite].attr2 = attr2;
}

// Moves a sprite, and keeps its other attributes.
static inline void obj_move(int sprite, int x, int y) {
  OAM[sprite].attr0 = (OAM[sprite].attr0 & 0xFF00) | ATTR0_Y(y);
  OAM[sprite].attr1 = (OAM[sprite].attr1 & 0xFE00) | ATTR1_X(x);
}

// Sets a matrix, in which 256 means 1. It goes from the screen to the picture, so 128, 0, 0, 128
// makes a sprite twice as large.
static inline void obj_set_matrix(int matrix, s16 pa, s16 pb, s16 pc, s16 pd) {
  OAM[4 * matrix].affine = pa;
  OAM[4 * matrix + 1].affine = pb;
  OAM[4 * matrix + 2].affine = pc;
  OAM[4 * matrix + 3].affine = pd;
}

// ---- Windows and effects ----

// The layers, for the windows and for blending. The backdrop is only for blending.
#define LAYER_BG(n) (1 << (n))
#define LAYER_OBJ 0x0010
#define LAYER_BACKDROP 0x0020

// The columns and the lines of two rectangles: `REG_WIN0H = WIN_SPAN(40, 200);` is from 40 to 199.
#define REG_WIN0H (*(vu16*)0x04000040)
#define REG_WIN1H (*(vu16*)0x04000042)
#define REG_WIN0V (*(vu16*)0x04000044)
#define REG_WIN1V (*(vu16*)0x04000046)
#define WIN_SPAN(first, end) ((first) << 8 | (end))

// The layers that show in each place, and whether they blend. The low byte of `REG_WININ` is for
// window 0, and the high byte for window 1. The low byte of `REG_WINOUT` is for outside, and the
// high byte for the sprite window.
#define REG_WININ (*(vu16*)0x04000048)
#define REG_WINOUT (*(vu16*)0x0400004A)
#define WIN_EFFECTS 0x0020

// Mixes some layers with those below, or fades them to white or black: `REG_BLDCNT = LAYER_OBJ |
// BLEND_ALPHA | BLEND_BELOW(LAYER_BG(0));`
#define REG_BLDCNT (*(vu16*)0x04000050)
#define BLEND_ALPHA 0x0040
#define BLEND_WHITE 0x0080
#define BLEND_BLACK 0x00C0
#define BLEND_BELOW(layers) ((layers) << 8)

// The two weights of a mix, and how far a fade has gone, each from 0 to 16. `REG_BLDY` cannot be
// read.
#define REG_BLDALPHA (*(vu16*)0x04000052)
#define BLEND_WEIGHTS(top, below) ((top) | (below) << 8)
#define REG_BLDY (*(vu16*)0x04000054)

// Four sizes of 4 bits, each one less than the size of a block: the backgrounds' width and height,
// then the sprites'.
#define REG_MOSAIC (*(vu16*)0x0400004C)

// ---- DMA ----
// Four channels copy memory while the processor waits. Channel 3 is for general use, 1 and 2 feed
// the sound, and 0 cannot read the ROM.

// A channel's source, destination and control. The control's low 16 bits are the number of units to
// copy.
#define REG_DMASAD(n) (((vu32*)0x040000B0)[3 * (n)])
#define REG_DMADAD(n) (((vu32*)0x040000B4)[3 * (n)])
#define REG_DMACNT(n) (((vu32*)0x040000B8)[3 * (n)])
#define REG_DMA3SAD REG_DMASAD(3)
#define REG_DMA3DAD REG_DMADAD(3)
#define REG_DMA3CNT REG_DMACNT(3)

// Each address goes up unless one of these makes it go down or stay. `DMA_DST_RELOAD` goes up, and
// starts again at each repeat. A unit is 16 or 32 bits.
#define DMA_DST_DEC 0x00200000u
#define DMA_DST_FIXED 0x00400000u
#define DMA_DST_RELOAD 0x00600000u
#define DMA_SRC_DEC 0x00800000u
#define DMA_SRC_FIXED 0x01000000u
#define DMA_16 0x00000000u
#define DMA_32 0x04000000u

// A copy starts at once, unless it waits for the vertical blank, the end of a line, or a sound
// queue. It can repeat each time, and ask for an interrupt when it is done.
#define DMA_AT_VBLANK 0x10000000u
#define DMA_AT_HBLANK 0x20000000u
#define DMA_AT_FIFO 0x30000000u
#define DMA_REPEAT 0x02000000u
#define DMA_IRQ 0x40000000u
#define DMA_ENABLE 0x80000000u

// Starts a channel. `how` is the number of units, with any of the flags above.
static inline void dma_start(int channel, volatile void* to, const volatile void* from, u32 how) {
  // The empty asm tells the optimiser that memory is read and changed behind its back.
  __asm__ volatile("" ::: "memory");
  REG_DMACNT(channel) = 0;
  REG_DMASAD(channel) = (u32)from;
  REG_DMADAD(channel) = (u32)to;
  REG_DMACNT(channel) = how | DMA_ENABLE;
  (void)REG_DMACNT(channel); // The transfer begins two cycles later.
  __asm__ volatile("" ::: "memory");
}

// Copies an even number of bytes, up to 128 KB, between even addresses: `dma_copy(BG_PALETTE,
// colors, sizeof colors);`
static inline void dma_copy(volatile void* to, const volatile void* from, u32 bytes) {
  // To the hardware, a count of 0 means 65,536.
  if (bytes >= 2)
    dma_start(3, to, from, bytes / 2 & 0xFFFF);
}

// Fills an even number of bytes, up to 128 KB, with a 16-bit value.
static inline void dma_fill(volatile void* to, u16 value, u32 bytes) {
  vu16 source = value;
  if (bytes >= 2)
    dma_start(3, to, &source, (bytes / 2 & 0xFFFF) | DMA_SRC_FIXED);
}

// ---- Timers ----
// Four timers count up to 65,535 and overflow. The processor's clock has 16,777,216 cycles a
// second, and 280,896 a frame.

// Reading gives the count. Writing sets the value from which it starts, and starts again after each
// overflow.
#define REG_TMD(n) (((vu16*)0x04000100)[2 * (n)])
#define REG_TM0D REG_TMD(0)
#define REG_TM1D REG_TMD(1)
#define REG_TM2D REG_TMD(2)
#define REG_TM3D REG_TMD(3)

// A timer counts every 1, 64, 256 or 1,024 cycles, or with `TM_CASCADE` when the one before it
// overflows. `REG_TM0CNT = TM_FREQ_1024 | TM_ENABLE;` counts 16,384 a second.
#define REG_TMCNT(n) (((vu16*)0x04000102)[2 * (n)])
#define REG_TM0CNT REG_TMCNT(0)
#define REG_TM1CNT REG_TMCNT(1)
#define REG_TM2CNT REG_TMCNT(2)
#define REG_TM3CNT REG_TMCNT(3)
#define TM_FREQ_1 0x0000
#define TM_FREQ_64 0x0001
#define TM_FREQ_256 0x0002
#define TM_FREQ_1024 0x0003
#define TM_CASCADE 0x0004
#define TM_IRQ 0x0040
#define TM_ENABLE 0x0080

// ---- Interrupts ----
// An interrupt calls a function of yours, in the middle of whatever is running. Make the variables
// that it shares `volatile`, and keep it short: on a GBA its stack is only 160 bytes.

// The sources of interrupts.
#define IRQ_VBLANK 0x0001
#define IRQ_HBLANK 0x0002
#define IRQ_VCOUNT 0x0004
#define IRQ_TIMER(n) (0x0008 << (n))
#define IRQ_DMA(n) (0x0100 << (n))
#define IRQ_KEYPAD 0x1000

// The sources that are allowed, those that are waiting, the main switch, the BIOS's copy of those
// that have happened, and the function that the BIOS calls. The functions below look after all
// five.
#define REG_IE (*(vu16*)0x04000200)
#define REG_IF (*(vu16*)0x04000202)
#define REG_IME (*(vu16*)0x04000208)
#define REG_IFBIOS (*(vu16*)0x03007FF8)
#define REG_ISR_MAIN (*(void (*volatile*)(void))0x03007FFC)

// A handler is told which sources have happened.
typedef void (*IrqHandler)(u16 sources);

static inline volatile IrqHandler* irq_handler_(void) {
  static volatile IrqHandler irq_handler;
  return &irq_handler;
}

// The BIOS jumps here in the ARM state, whatever the rest of the program is compiled as.
__attribute__((target("arm"))) static inline void irq_dispatch_(void) {
  u16 sources = REG_IF & REG_IE;
  IrqHandler handler = *irq_handler_();
  REG_IF = sources;
  REG_IFBIOS |= sources;
  if (handler)
    handler(sources);
}

// Turns interrupts on, with this handler. It may be 0, if the program only waits for them.
static inline void irq_init(IrqHandler handler) {
  REG_IME = 0;
  *irq_handler_() = handler;
  REG_ISR_MAIN = irq_dispatch_;
  REG_IME = 1;
}

// Allows some sources: `irq_enable(IRQ_VBLANK);` A timer, a DMA channel or the keys must also ask,
// with the flag in their own register.
static inline void irq_enable(u16 sources) {
  // The display's three interrupts have a second switch each, three bits up in DISPSTAT.
  REG_DISPSTAT |= (sources & (IRQ_VBLANK | IRQ_HBLANK | IRQ_VCOUNT)) << 3;
  REG_IE |= sources;
}

// Stops some sources.
static inline void irq_disable(u16 sources) {
  REG_IE &= ~sources;
}

// ---- The BIOS ----
// These routines are built into the console.

// An ARM swi is numbered differently, so these are Thumb and stay out of their callers.
#define BIOS_CALL_ __attribute__((target("thumb"), noinline, unused)) static

// Sleeps until an interrupt that is allowed.
BIOS_CALL_ void Halt(void) {
  __asm__ volatile("swi 0x02" ::: "r0", "r1", "r2", "r3", "memory");
}

// Sleeps until the next vertical blank, which saves the battery. It needs `irq_init` and
// `irq_enable(IRQ_VBLANK)` first, or it never returns.
BIOS_CALL_ void VBlankIntrWait(void) {
  __asm__ volatile("swi 0x05" ::: "r0", "r1", "r2", "r3", "memory");
}

// Divides, rounding towards zero. The divisor must not be 0.
BIOS_CALL_ int Div(int number, int divisor) {
  register int r0 __asm__("r0") = number;
  register int r1 __asm__("r1") = divisor;
  __asm__ volatile("swi 0x06" : "+r"(r0), "+r"(r1) : : "r2", "r3");
  return r0;
}

// The square root, rounded down.
BIOS_CALL_ u16 Sqrt(u32 number) {
  register u32 r0 __asm__("r0") = number;
  __asm__ volatile("swi 0x08" : "+r"(r0) : : "r1", "r2", "r3");
  return r0;
}

// The angle of (x, y), where 65,536 is a whole turn. Note that x comes first.
BIOS_CALL_ u16 ArcTan2(s16 x, s16 y) {
  register int r0 __asm__("r0") = x;
  register int r1 __asm__("r1") = y;
  __asm__ volatile("swi 0x0A" : "+r"(r0), "+r"(r1) : : "r2", "r3");
  return r0;
}

// For the two functions below: repeat the first unit of the source; use units of 32 bits.
#define CPUSET_FILL 0x01000000
#define CPUSET_32 0x04000000

// Copies or fills. `how` is the number of 16-bit units, or with `CPUSET_32` of 32-bit units.
BIOS_CALL_ void CpuSet(const volatile void* from, volatile void* to, u32 how) {
  register const volatile void* r0 __asm__("r0") = from;
  register volatile void* r1 __asm__("r1") = to;
  register u32 r2 __asm__("r2") = how;
  __asm__ volatile("swi 0x0B" : "+r"(r0), "+r"(r1), "+r"(r2) : : "r3", "memory");
}

// The same but faster, always in 32-bit units. Their number is rounded up to a multiple of 8.
BIOS_CALL_ void CpuFastSet(const volatile void* from, volatile void* to, u32 how) {
  register const volatile void* r0 __asm__("r0") = from;
  register volatile void* r1 __asm__("r1") = to;
  register u32 r2 __asm__("r2") = how;
  __asm__ volatile("swi 0x0C" : "+r"(r0), "+r"(r1), "+r"(r2) : : "r3", "memory");
}

// How long the processor waits for the cartridge. Most cartridges allow 0x4317, which is faster
// than the 0 that it starts with.
#define REG_WAITCNT (*(vu16*)0x04000204)

// ---- Sound ----
// Channels 1 and 2 play square waves, 3 a wave of your own, and 4 noise. Channels A and B play
// samples. In the playground, nothing is heard until you turn Sound on.

// The main switch. Set it first: while it is off, the registers of channels 1 to 4 ignore what is
// written.
#define REG_SOUNDCNT_X (*(vu16*)0x04000084)
#define SOUND_ENABLE 0x0080

// The volume of channels 1 to 4 together, from 0 to 7, and which of them are heard.
#define REG_SOUNDCNT_L (*(vu16*)0x04000080)
#define SOUND_VOLUME(level) (0x0011 * (level))
#define SOUND_CHANNEL(n) (0x1100 << ((n) - 1))

// The mix: channels 1 to 4 at full strength, and A or B on both sides. A and B take a sample each
// time that timer 0 overflows, or timer 1.
#define REG_SOUNDCNT_H (*(vu16*)0x04000082)
#define SOUND_TONES_FULL 0x0002
#define SOUND_A_ENABLE 0x0B04
#define SOUND_A_TIMER_1 0x0400
#define SOUND_B_ENABLE 0xB008
#define SOUND_B_TIMER_1 0x4000

// The slide in channel 1's pitch.
#define REG_SOUND1CNT_L (*(vu16*)0x04000060)
#define SWEEP_OFF 0x0008

// The shape of a note on channel 1, 2 or 4. Its volume starts at 0 to 15, and drops by one every
// `step` 64ths of a second, from 1 to 7; 0 holds it. Duty 2 is an even square wave.
#define REG_SOUND1CNT_H (*(vu16*)0x04000062)
#define REG_SOUND2CNT_L (*(vu16*)0x04000068)
#define REG_SOUND4CNT_L (*(vu16*)0x04000078)
#define TONE_DUTY(n) ((n) << 6)
#define TONE_FADE(step) ((step) << 8)
#define TONE_VOLUME(level) ((level) << 12)

// The pitch of channel 1 or 2, from 64 Hz up. Writing it with `TONE_START` plays the note.
#define REG_SOUND1CNT_X (*(vu16*)0x04000064)
#define REG_SOUND2CNT_H (*(vu16*)0x0400006C)
#define TONE_HZ(hertz) (2048 - 131072 / (hertz))
#define TONE_START 0x8000

// Channel 3's switch, volume and pitch, and its wave of 32 samples of 4 bits. Writes go to the bank
// of the wave that is not being played.
#define REG_SOUND3CNT_L (*(vu16*)0x04000070)
#define REG_SOUND3CNT_H (*(vu16*)0x04000072)
#define REG_SOUND3CNT_X (*(vu16*)0x04000074)
#define WAVE_RAM ((vu16*)0x04000090)

// The pitch of the noise, from 0, a hiss, to 13, a rumble. `TONE_START` plays it.
#define REG_SOUND4CNT_H (*(vu16*)0x0400007C)
#define NOISE_SHIFT(n) ((n) << 4)

// The queues of signed 8-bit samples for A and B, which DMA keeps full, and the level of silence,
// which is best left alone.
#define REG_FIFO_A (*(vu32*)0x040000A0)
#define REG_FIFO_B (*(vu32*)0x040000A4)
#define REG_SOUNDBIAS (*(vu16*)0x04000088)

// Turns the sound on, for the two functions below.
static inline void sound_init(void) {
  REG_SOUNDCNT_X = SOUND_ENABLE;
  REG_SOUNDCNT_L = SOUND_VOLUME(7) | SOUND_CHANNEL(1) | SOUND_CHANNEL(2) | SOUND_CHANNEL(4);
  REG_SOUNDCNT_H = SOUND_TONES_FULL;
  REG_SOUND1CNT_L = SWEEP_OFF;
}

// Plays a note on channel 1: `sound_tone(440, 2);` `fade` is from 1, short, to 7, long. With 0 the
// note goes on.
static inline void sound_tone(int hertz, int fade) {
  REG_SOUND1CNT_H = TONE_VOLUME(12) | TONE_FADE(fade) | TONE_DUTY(2);
  REG_SOUND1CNT_X = TONE_START | TONE_HZ(hertz < 64 ? 64 : hertz);
}

// Plays noise on channel 4. `depth` is from 0, a hiss, to 13, a rumble.
static inline void sound_noise(int depth, int fade) {
  REG_SOUND4CNT_L = TONE_VOLUME(12) | TONE_FADE(fade);
  REG_SOUND4CNT_H = TONE_START | NOISE_SHIFT(depth) | 1;
}

// ---- Printing ----

// The registers of the mGBA emulator's log. A console has none, and ignores them.
#define REG_DEBUG_STRING ((volatile char*)0x04FFF600)
#define REG_DEBUG_FLAGS (*(vu16*)0x04FFF700)
#define REG_DEBUG_ENABLE (*(vu16*)0x04FFF780)

// Prints a line of up to 256 characters to the playground's output, or to mGBA's log.
static inline void debug_print(const char* text) {
  REG_DEBUG_ENABLE = 0xC0DE;
  for (int i = 0; i < 256 && text[i]; i++)
    REG_DEBUG_STRING[i] = text[i];
  REG_DEBUG_FLAGS = 0x0103; // Send it, as information.
}

#endif
