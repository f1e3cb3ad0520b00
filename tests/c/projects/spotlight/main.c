// Mode 1 with windows, blending and mosaic. DMA makes one window round.
#include <gba.h>

#define RADIUS 40

extern void load_scene(void);

static u16 edges[SCREEN_HEIGHT + 1];
static u8 half_widths[RADIUS];

static void place_light(int x) {
  for (int dy = 0; dy < RADIUS; dy++)
    edges[80 - dy] = edges[80 + dy] = (x - half_widths[dy]) << 8 | (x + half_widths[dy]);
}

int main(void) {
  int x = 100, level = 8, blocks = 0, effect = BLEND_ALPHA;
  load_scene();
  for (int dy = 0; dy < RADIUS; dy++)
    half_widths[dy] = Sqrt(RADIUS * RADIUS - dy * dy);
  REG_WIN0V = SCREEN_HEIGHT;
  REG_WIN1H = 10 << 8 | 60;
  REG_WIN1V = 120 << 8 | 150;
  REG_WININ = (LAYER_BG(0) | LAYER_BG(1) | LAYER_OBJ | WIN_EFFECTS) | LAYER_BG(0) << 8;
  REG_WINOUT = LAYER_OBJ | LAYER_BG(1) << 8;
  REG_DISPCNT = MODE_1 | BG0_ENABLE | BG1_ENABLE | OBJ_ENABLE | OBJ_1D_MAP | WIN0_ENABLE |
                WIN1_ENABLE | WINOBJ_ENABLE;

  while (1) {
    vsync();
    u16 keys = keys_held();
    x += !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT);
    level += (keys & KEY_UP && level < 16) - (keys & KEY_DOWN && level > 0);
    blocks = keys & KEY_A ? (blocks + 1) % 16 : blocks;
    effect = keys & KEY_L ? BLEND_WHITE : keys & KEY_R ? BLEND_BLACK : effect;

    place_light(x);
    dma_start(0, &REG_WIN0H, edges + 1, 1 | DMA_AT_HBLANK | DMA_REPEAT | DMA_DST_FIXED);
    REG_BLDCNT = LAYER_BG(0) | effect | BLEND_BELOW(LAYER_BG(1));
    REG_BLDALPHA = level | (16 - level) << 8;
    REG_BLDY = level;
    REG_MOSAIC = blocks * 0x1111;
  }
}
