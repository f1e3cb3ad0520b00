// Subpixel's header for the Game Boy Advance. docs/students/gba-h.md explains every name.
// It also compiles with arm-none-eabi-gcc, as ARM or as Thumb.
#ifndef SUBPIXEL_GBA_H
#define SUBPIXEL_GBA_H

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef signed char s8;
typedef short s16;
typedef int s32;
typedef volatile u8 vu8;
typedef volatile u16 vu16;
typedef volatile u32 vu32;
typedef volatile s16 vs16;
typedef volatile s32 vs32;

// Memory
#define MEM_EWRAM 0x02000000
#define MEM_IWRAM 0x03000000
#define MEM_IO 0x04000000
#define MEM_PALETTE 0x05000000
#define MEM_VRAM 0x06000000
#define MEM_OAM 0x07000000
#define MEM_ROM 0x08000000
#define EWRAM_DATA __attribute__((section(".ewram")))
#define IWRAM_CODE __attribute__((section(".iwram"), long_call, target("arm")))
#define ALIGN4 __attribute__((aligned(4)))
#define BIT(n) (1u << (n))

// The display
#define SCREEN_WIDTH 240
#define SCREEN_HEIGHT 160
#define REG_DISPCNT (*(vu16*)0x04000000)
#define MODE_0 0
#define MODE_1 1
#define MODE_2 2
#define MODE_3 3
#define MODE_4 4
#define MODE_5 5
#define SHOW_PAGE_1 0x0010
#define OBJ_1D_MAP 0x0040
#define FORCED_BLANK 0x0080
#define BG0_ENABLE 0x0100
#define BG1_ENABLE 0x0200
#define BG2_ENABLE 0x0400
#define BG3_ENABLE 0x0800
#define OBJ_ENABLE 0x1000
#define WIN0_ENABLE 0x2000
#define WIN1_ENABLE 0x4000
#define WINOBJ_ENABLE 0x8000
#define REG_DISPSTAT (*(vu16*)0x04000004)
#define STAT_IN_VBLANK 0x0001
#define STAT_IN_HBLANK 0x0002
#define STAT_VBLANK_IRQ 0x0008
#define STAT_HBLANK_IRQ 0x0010
#define STAT_VCOUNT_IRQ 0x0020
#define STAT_VCOUNT(line) ((line) << 8)
#define REG_VCOUNT (*(vu16*)0x04000006)

static inline void vsync(void) {
  while (REG_VCOUNT >= SCREEN_HEIGHT) {
  }
  while (REG_VCOUNT < SCREEN_HEIGHT) {
  }
}

// Colours and pixels
#define RGB15(red, green, blue) ((red) | (green) << 5 | (blue) << 10)
#define BG_PALETTE ((vu16*)0x05000000)
#define OBJ_PALETTE ((vu16*)0x05000200)
#define VRAM ((vu16*)0x06000000)

static inline void m3_plot(int x, int y, u16 color) {
  if (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT)
    VRAM[y * SCREEN_WIDTH + x] = color;
}

static inline vu16* front_page(void) {
  return (vu16*)(REG_DISPCNT & SHOW_PAGE_1 ? 0x0600A000 : 0x06000000);
}

static inline vu16* back_page(void) {
  return (vu16*)(REG_DISPCNT & SHOW_PAGE_1 ? 0x06000000 : 0x0600A000);
}

static inline void flip_page(void) {
  REG_DISPCNT ^= SHOW_PAGE_1;
}

// Video memory takes no single bytes, so the pixel's neighbour is read and written back.
static inline void m4_plot(vu16* page, int x, int y, u8 index) {
  if (x < 0 || x >= SCREEN_WIDTH || y < 0 || y >= SCREEN_HEIGHT)
    return;
  vu16* pair = &page[(y * SCREEN_WIDTH + x) / 2];
  *pair = x & 1 ? (*pair & 0x00FF) | index << 8 : (*pair & 0xFF00) | index;
}

// Keys
#define REG_KEYINPUT (*(vu16*)0x04000130)
#define REG_KEYCNT (*(vu16*)0x04000132)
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
#define KEYCNT_IRQ 0x4000
#define KEYCNT_ALL 0x8000

static inline u16 keys_held(void) {
  return ~REG_KEYINPUT & KEY_ANY;
}

// Tiles and maps
#define REG_BGCNT(n) (((vu16*)0x04000008)[n])
#define REG_BG0CNT REG_BGCNT(0)
#define REG_BG1CNT REG_BGCNT(1)
#define REG_BG2CNT REG_BGCNT(2)
#define REG_BG3CNT REG_BGCNT(3)
#define BG_PRIORITY(n) (n)
#define BG_CHAR_BLOCK(n) ((n) << 2)
#define BG_MOSAIC 0x0040
#define BG_4BPP 0x0000
#define BG_8BPP 0x0080
#define BG_SCREEN_BLOCK(n) ((n) << 8)
#define BG_WRAP 0x2000
#define BG_SIZE(n) ((n) << 14)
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
#define REG_BG2PA (*(vs16*)0x04000020)
#define REG_BG2PB (*(vs16*)0x04000022)
#define REG_BG2PC (*(vs16*)0x04000024)
#define REG_BG2PD (*(vs16*)0x04000026)
#define REG_BG2X (*(vs32*)0x04000028)
#define REG_BG2Y (*(vs32*)0x0400002C)
#define REG_BG3PA (*(vs16*)0x04000030)
#define REG_BG3PB (*(vs16*)0x04000032)
#define REG_BG3PC (*(vs16*)0x04000034)
#define REG_BG3PD (*(vs16*)0x04000036)
#define REG_BG3X (*(vs32*)0x04000038)
#define REG_BG3Y (*(vs32*)0x0400003C)
#define CHAR_BLOCK(n) ((vu16*)(0x06000000 + 0x4000 * (n)))
#define SCREEN_BLOCK(n) ((vu16*)(0x06000000 + 0x800 * (n)))
#define MAP_HFLIP 0x0400
#define MAP_VFLIP 0x0800
#define MAP_PALETTE(n) ((n) << 12)

// Sprites
typedef struct ALIGN4 {
  u16 attr0, attr1, attr2;
  s16 affine;
} OBJ_ATTR;

#define OAM ((volatile OBJ_ATTR*)0x07000000)
#define OBJ_TILES ((vu16*)0x06010000)
#define OBJ_TILE(n) (OBJ_TILES + 16 * (n))
#define ATTR0_Y(y) ((y) & 0x00FF)
#define ATTR0_AFFINE 0x0100
#define ATTR0_HIDE 0x0200
#define ATTR0_AFFINE_DOUBLE 0x0300
#define ATTR0_BLEND 0x0400
#define ATTR0_WINDOW 0x0800
#define ATTR0_MOSAIC 0x1000
#define ATTR0_4BPP 0x0000
#define ATTR0_8BPP 0x2000
#define ATTR0_SQUARE 0x0000
#define ATTR0_WIDE 0x4000
#define ATTR0_TALL 0x8000
#define ATTR1_X(x) ((x) & 0x01FF)
#define ATTR1_MATRIX(n) ((n) << 9)
#define ATTR1_HFLIP 0x1000
#define ATTR1_VFLIP 0x2000
#define ATTR1_SIZE(n) ((n) << 14)
#define ATTR2_TILE(n) ((n) & 0x03FF)
#define ATTR2_PRIORITY(n) ((n) << 10)
#define ATTR2_PALETTE(n) ((n) << 12)

static inline void obj_set(int sprite, u16 attr0, u16 attr1, u16 attr2) {
  OAM[sprite].attr0 = attr0;
  OAM[sprite].attr1 = attr1;
  OAM[sprite].attr2 = attr2;
}

static inline void obj_move(int sprite, int x, int y) {
  OAM[sprite].attr0 = (OAM[sprite].attr0 & 0xFF00) | ATTR0_Y(y);
  OAM[sprite].attr1 = (OAM[sprite].attr1 & 0xFE00) | ATTR1_X(x);
}

static inline void obj_hide_all(void) {
  for (int sprite = 0; sprite < 128; sprite++)
    OAM[sprite].attr0 = ATTR0_HIDE;
}

static inline void obj_set_matrix(int matrix, s16 pa, s16 pb, s16 pc, s16 pd) {
  OAM[4 * matrix].affine = pa;
  OAM[4 * matrix + 1].affine = pb;
  OAM[4 * matrix + 2].affine = pc;
  OAM[4 * matrix + 3].affine = pd;
}

// Windows and effects
#define REG_WIN0H (*(vu16*)0x04000040)
#define REG_WIN1H (*(vu16*)0x04000042)
#define REG_WIN0V (*(vu16*)0x04000044)
#define REG_WIN1V (*(vu16*)0x04000046)
#define REG_WININ (*(vu16*)0x04000048)
#define REG_WINOUT (*(vu16*)0x0400004A)
#define REG_MOSAIC (*(vu16*)0x0400004C)
#define REG_BLDCNT (*(vu16*)0x04000050)
#define REG_BLDALPHA (*(vu16*)0x04000052)
#define REG_BLDY (*(vu16*)0x04000054)
#define LAYER_BG(n) (1 << (n))
#define LAYER_OBJ 0x0010
#define LAYER_BACKDROP 0x0020
#define WIN_EFFECTS 0x0020
#define BLEND_ALPHA 0x0040
#define BLEND_WHITE 0x0080
#define BLEND_BLACK 0x00C0
#define BLEND_BELOW(layers) ((layers) << 8)

// DMA
#define REG_DMASAD(n) (((vu32*)0x040000B0)[3 * (n)])
#define REG_DMADAD(n) (((vu32*)0x040000B4)[3 * (n)])
#define REG_DMACNT(n) (((vu32*)0x040000B8)[3 * (n)])
#define REG_DMA3SAD REG_DMASAD(3)
#define REG_DMA3DAD REG_DMADAD(3)
#define REG_DMA3CNT REG_DMACNT(3)
#define DMA_DST_DEC 0x00200000u
#define DMA_DST_FIXED 0x00400000u
#define DMA_DST_RELOAD 0x00600000u
#define DMA_SRC_DEC 0x00800000u
#define DMA_SRC_FIXED 0x01000000u
#define DMA_REPEAT 0x02000000u
#define DMA_16 0x00000000u
#define DMA_32 0x04000000u
#define DMA_AT_VBLANK 0x10000000u
#define DMA_AT_HBLANK 0x20000000u
#define DMA_AT_FIFO 0x30000000u
#define DMA_IRQ 0x40000000u
#define DMA_ENABLE 0x80000000u

// The empty asm tells the optimiser that memory is read and changed behind its back.
static inline void dma_start(int channel, volatile void* to, const volatile void* from, u32 how) {
  __asm__ volatile("" ::: "memory");
  REG_DMACNT(channel) = 0;
  REG_DMASAD(channel) = (u32)from;
  REG_DMADAD(channel) = (u32)to;
  REG_DMACNT(channel) = how | DMA_ENABLE;
  (void)REG_DMACNT(channel); // The transfer begins two cycles later.
  __asm__ volatile("" ::: "memory");
}

// To the hardware, a count of 0 means 65,536.
static inline void dma_copy(volatile void* to, const volatile void* from, u32 bytes) {
  if (bytes >= 2)
    dma_start(3, to, from, bytes / 2 & 0xFFFF);
}

static inline void dma_fill(volatile void* to, u16 value, u32 bytes) {
  vu16 source = value;
  if (bytes >= 2)
    dma_start(3, to, &source, (bytes / 2 & 0xFFFF) | DMA_SRC_FIXED);
}

// Timers
#define REG_TMD(n) (((vu16*)0x04000100)[2 * (n)])
#define REG_TMCNT(n) (((vu16*)0x04000102)[2 * (n)])
#define REG_TM0D REG_TMD(0)
#define REG_TM0CNT REG_TMCNT(0)
#define REG_TM1D REG_TMD(1)
#define REG_TM1CNT REG_TMCNT(1)
#define REG_TM2D REG_TMD(2)
#define REG_TM2CNT REG_TMCNT(2)
#define REG_TM3D REG_TMD(3)
#define REG_TM3CNT REG_TMCNT(3)
#define TM_FREQ_1 0x0000
#define TM_FREQ_64 0x0001
#define TM_FREQ_256 0x0002
#define TM_FREQ_1024 0x0003
#define TM_CASCADE 0x0004
#define TM_IRQ 0x0040
#define TM_ENABLE 0x0080

// Interrupts
#define REG_IE (*(vu16*)0x04000200)
#define REG_IF (*(vu16*)0x04000202)
#define REG_WAITCNT (*(vu16*)0x04000204)
#define REG_IME (*(vu16*)0x04000208)
#define REG_IFBIOS (*(vu16*)0x03007FF8)
#define REG_ISR_MAIN (*(void (*volatile*)(void))0x03007FFC)
#define IRQ_VBLANK 0x0001
#define IRQ_HBLANK 0x0002
#define IRQ_VCOUNT 0x0004
#define IRQ_TIMER(n) (0x0008 << (n))
#define IRQ_DMA(n) (0x0100 << (n))
#define IRQ_KEYPAD 0x1000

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

static inline void irq_init(IrqHandler handler) {
  REG_IME = 0;
  *irq_handler_() = handler;
  REG_ISR_MAIN = irq_dispatch_;
  REG_IME = 1;
}

// The display's three interrupts have a second switch each, three bits up in DISPSTAT.
static inline void irq_enable(u16 sources) {
  REG_DISPSTAT |= (sources & (IRQ_VBLANK | IRQ_HBLANK | IRQ_VCOUNT)) << 3;
  REG_IE |= sources;
}

static inline void irq_disable(u16 sources) {
  REG_IE &= ~sources;
}

// The BIOS. An ARM swi is numbered differently, so these are Thumb and stay out of their callers.
#define BIOS_CALL_ __attribute__((target("thumb"), noinline, unused)) static
#define CPUSET_FILL 0x01000000
#define CPUSET_32 0x04000000

BIOS_CALL_ void Halt(void) {
  __asm__ volatile("swi 0x02" ::: "r0", "r1", "r2", "r3", "memory");
}

BIOS_CALL_ void VBlankIntrWait(void) {
  __asm__ volatile("swi 0x05" ::: "r0", "r1", "r2", "r3", "memory");
}

BIOS_CALL_ int Div(int number, int divisor) {
  register int r0 __asm__("r0") = number;
  register int r1 __asm__("r1") = divisor;
  __asm__ volatile("swi 0x06" : "+r"(r0), "+r"(r1) : : "r2", "r3");
  return r0;
}

BIOS_CALL_ u16 Sqrt(u32 number) {
  register u32 r0 __asm__("r0") = number;
  __asm__ volatile("swi 0x08" : "+r"(r0) : : "r1", "r2", "r3");
  return r0;
}

BIOS_CALL_ u16 ArcTan2(s16 x, s16 y) {
  register int r0 __asm__("r0") = x;
  register int r1 __asm__("r1") = y;
  __asm__ volatile("swi 0x0A" : "+r"(r0), "+r"(r1) : : "r2", "r3");
  return r0;
}

BIOS_CALL_ void CpuSet(const volatile void* from, volatile void* to, u32 how) {
  register const volatile void* r0 __asm__("r0") = from;
  register volatile void* r1 __asm__("r1") = to;
  register u32 r2 __asm__("r2") = how;
  __asm__ volatile("swi 0x0B" : "+r"(r0), "+r"(r1), "+r"(r2) : : "r3", "memory");
}

BIOS_CALL_ void CpuFastSet(const volatile void* from, volatile void* to, u32 how) {
  register const volatile void* r0 __asm__("r0") = from;
  register volatile void* r1 __asm__("r1") = to;
  register u32 r2 __asm__("r2") = how;
  __asm__ volatile("swi 0x0C" : "+r"(r0), "+r"(r1), "+r"(r2) : : "r3", "memory");
}

// Sound
#define REG_SOUND1CNT_L (*(vu16*)0x04000060)
#define REG_SOUND1CNT_H (*(vu16*)0x04000062)
#define REG_SOUND1CNT_X (*(vu16*)0x04000064)
#define REG_SOUND2CNT_L (*(vu16*)0x04000068)
#define REG_SOUND2CNT_H (*(vu16*)0x0400006C)
#define REG_SOUND4CNT_L (*(vu16*)0x04000078)
#define REG_SOUND4CNT_H (*(vu16*)0x0400007C)
#define REG_SOUNDCNT_L (*(vu16*)0x04000080)
#define REG_SOUNDCNT_H (*(vu16*)0x04000082)
#define REG_SOUNDCNT_X (*(vu16*)0x04000084)
#define REG_FIFO_A (*(vu32*)0x040000A0)
#define REG_FIFO_B (*(vu32*)0x040000A4)
#define SOUND_ENABLE 0x0080
#define SOUND_VOLUME(level) (0x0011 * (level))
#define SOUND_CHANNEL(n) (0x1100 << ((n) - 1))
#define SOUND_TONES_FULL 0x0002
#define SOUND_A_ENABLE 0x0B04
#define SOUND_A_TIMER_1 0x0400
#define SOUND_B_ENABLE 0xB008
#define SOUND_B_TIMER_1 0x4000
#define SWEEP_OFF 0x0008
#define TONE_DUTY(n) ((n) << 6)
#define TONE_FADE(step) ((step) << 8)
#define TONE_VOLUME(level) ((level) << 12)
#define TONE_HZ(hertz) (2048 - 131072 / (hertz))
#define TONE_START 0x8000
#define NOISE_SHIFT(n) ((n) << 4)

// The other registers ignore what is written while the sound circuits are off.
static inline void sound_init(void) {
  REG_SOUNDCNT_X = SOUND_ENABLE;
  REG_SOUNDCNT_L = SOUND_VOLUME(7) | SOUND_CHANNEL(1) | SOUND_CHANNEL(2) | SOUND_CHANNEL(4);
  REG_SOUNDCNT_H = SOUND_TONES_FULL;
  REG_SOUND1CNT_L = SWEEP_OFF;
}

static inline void sound_tone(int hertz, int fade) {
  REG_SOUND1CNT_H = TONE_VOLUME(12) | TONE_FADE(fade) | TONE_DUTY(2);
  REG_SOUND1CNT_X = TONE_START | TONE_HZ(hertz < 64 ? 64 : hertz);
}

static inline void sound_noise(int depth, int fade) {
  REG_SOUND4CNT_L = TONE_VOLUME(12) | TONE_FADE(fade);
  REG_SOUND4CNT_H = TONE_START | NOISE_SHIFT(depth) | 1;
}

// mGBA's log
#define REG_DEBUG_STRING ((volatile char*)0x04FFF600)
#define REG_DEBUG_FLAGS (*(vu16*)0x04FFF700)
#define REG_DEBUG_ENABLE (*(vu16*)0x04FFF780)

static inline void debug_print(const char* text) {
  REG_DEBUG_ENABLE = 0xC0DE;
  for (int i = 0; i < 256 && text[i]; i++)
    REG_DEBUG_STRING[i] = text[i];
  REG_DEBUG_FLAGS = 0x0103; // Send it, as information.
}

#endif
