// Wraps words, and draws them into tiles of four bits a pixel with a font of varied widths.
#include <stdint.h>

typedef struct {
  uint8_t width;
  uint8_t rows[8];
} Glyph;

static Glyph font[96];
static uint32_t tiles[6][28][8];
volatile int input = 37;

static const char* const lines[] = {
    "It is a long way to the lighthouse, and the tide is already coming in.",
    "Take this lantern.\nMind the third step: it has been loose since the storm.",
    "If the keeper asks who sent you, say that it was the baker's youngest daughter!",
};

static void set_pixel(int x, int y, unsigned color) {
  uint32_t* row = &tiles[y / 8][x / 8][y % 8];
  int shift = x % 8 * 4;
  *row = (*row & ~(15u << shift)) | color << shift;
}

static void draw_glyph(const Glyph* glyph, int x, int y, unsigned color) {
  for (int row = 0; row < 8; row++) {
    for (int column = 0; column < glyph->width; column++) {
      if (glyph->rows[row] >> column & 1) {
        set_pixel(x + column, y + row, color);
      }
    }
  }
}

static int width_of_word(const char* text) {
  int width = 0;
  for (; *text != '\0' && *text != ' ' && *text != '\n'; text++) {
    width += font[*text - ' '].width + 1;
  }
  return width;
}

static void draw_text(const char* text, unsigned color) {
  int x = 0, y = 0;
  for (char c; (c = *text++) != '\0';) {
    if (c == '\n' || (c == ' ' && x + width_of_word(text) > 200)) {
      x = 0;
      y += 10;
    } else {
      draw_glyph(&font[c - ' '], x, y, color);
      x += font[c - ' '].width + 1;
    }
  }
}

int main(void) {
  for (int i = 0; i < 96; i++) {
    font[i].width = 3 + (i & 3);
    for (int row = 0; row < 8; row++) {
      font[i].rows[row] = i * input * (row + 3) >> 2;
    }
  }
  for (int i = 0; i < 3; i++) {
    draw_text(lines[i], 1 + 5 * i);
  }
  uint32_t sum = 0;
  for (int i = 0; i < 28; i++) {
    sum += tiles[0][i][i & 7] ^ tiles[1][i][3];
  }
  return sum >> 1;
}
