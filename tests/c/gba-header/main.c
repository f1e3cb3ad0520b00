// Calls every function of gba.h, and prints what each did.
#include <gba.h>
#include <stdio.h>

#define SAY(...) (sprintf(line, __VA_ARGS__), debug_print(line))

static char line[80];
static volatile int blanks, overflows;
EWRAM_DATA static u32 words[9];

static void on_interrupt(u16 sources) {
  blanks += (sources & IRQ_VBLANK) != 0;
  overflows += (sources & IRQ_TIMER(2)) != 0;
}

IWRAM_CODE int third_of(int number) {
  return Div(number, 3);
}

static void try_copies(void) {
  static const u16 ALIGN4 halves[4] = {1, 2, 3, 4};
  u32 seven = 7;
  CpuFastSet(&seven, words, 1 | CPUSET_FILL);
  SAY("fast fill %u %u", words[7], words[8]);
  CpuSet(halves, words, 3);
  SAY("set %x %x", words[0], words[1]);
  dma_fill(words, 0xAB, 6);
  dma_fill(words, 0xCD, 0);
  dma_copy(&words[2], halves, sizeof halves);
  SAY("dma %x %x %x %x", words[0], words[1], words[3], words[4]);
}

static void try_interrupts(void) {
  irq_init(on_interrupt);
  irq_enable(IRQ_VBLANK);
  VBlankIntrWait();
  blanks = 0;
  VBlankIntrWait();
  VBlankIntrWait();
  irq_disable(IRQ_VBLANK);
  vsync();
  SAY("blanks %d at line %d", blanks, REG_VCOUNT);

  REG_TM2D = 65536 - 100;
  REG_TM2CNT = TM_FREQ_1024 | TM_IRQ | TM_ENABLE;
  irq_enable(IRQ_TIMER(2));
  Halt();
  REG_TM2CNT = 0;
  SAY("overflows %d", overflows);
}

static void try_sound(void) {
  sound_init();
  sound_tone(440, 0);
  sound_noise(3, 0);
  SAY("sound %x", REG_SOUNDCNT_X);
}

static void draw(void) {
  m3_plot(240, 0, 1);
  m3_plot(-1, 1, 1);
  m3_plot(1, 1, RGB15(1, 2, 3));
  SAY("mode 3 %x %x %x", VRAM[239], VRAM[240], VRAM[241]);

  REG_DISPCNT = MODE_4 | BG2_ENABLE | OBJ_ENABLE | OBJ_1D_MAP;
  BG_PALETTE[1] = RGB15(31, 0, 0);
  BG_PALETTE[2] = RGB15(0, 31, 0);
  m4_plot(back_page(), 10, 5, 1);
  m4_plot(back_page(), 11, 5, 2);
  flip_page();
  SAY("mode 4 %x", front_page()[(5 * SCREEN_WIDTH + 10) / 2]);

  OBJ_PALETTE[16 + 1] = RGB15(0, 0, 31);
  dma_fill(OBJ_TILE(512), 0x1111, 32);
  obj_hide_all();
  obj_set_matrix(3, 128, 0, 0, 128);
  obj_set(5, ATTR0_AFFINE_DOUBLE, ATTR1_MATRIX(3), ATTR2_TILE(512) | ATTR2_PALETTE(1));
  obj_move(5, -4, 100);
}

int main(void) {
  SAY("bios %d %d %x", third_of(-20), Sqrt(1000), ArcTan2(0, 100));
  try_copies();
  try_interrupts();
  try_sound();
  draw();
  SAY("keys %x", keys_held());
  while (1)
    vsync();
}
