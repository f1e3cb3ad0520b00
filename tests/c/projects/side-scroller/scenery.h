/* four tiles of 256 colors: nothing, soil, grass and cloud */
#define scenery_width 8
#define scenery_height 32

#define ROW(a, b) a, b, a, a, b, a, b, b
#define TILE(a, b, c)                                                                              \
  ROW(a, a), ROW(a, b), ROW(b, a), ROW(b, b), ROW(b, c), ROW(c, b), ROW(c, c), ROW(c, b)

const unsigned char scenery_data[]
    __attribute__((aligned(2))) = {TILE(0, 0, 0), TILE(1, 2, 1), TILE(3, 3, 1), TILE(0, 4, 4)};

const unsigned short scenery_palette[256] = {0x7e8c, 0x110f, 0x0cca, 0x1ee4, 0x7fff};
