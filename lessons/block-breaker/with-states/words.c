// What the game tells the player. // ja: プレイヤーに見せる文字と残機です。
#include "game.h"
#include <ctype.h>
#include <string.h>

// A to Z. Each octal digit is a row of three dots. // ja: A〜Z です。8 進数の 1 桁が、横 3 ドットの 1 行です。
static const u16 letters[26] = {
  025755, 065656, 034443, 065556, 074647, 074644,
  034553, 055755, 072227, 011152, 055655, 044447,
  057755, 065555, 025552, 065644, 025573, 065655,
  034216, 072222, 055557, 055552, 055775, 055255,
  055222, 071247,
};

static void draw_letter(int x, u16 dots) {
  for (int row = 0; row < 5; row++) {
    for (int column = 0; column < 3; column++) {
      if (dots & BIT(14 - 3 * row - column))
        draw_box(x + 2 * column, 116 + 2 * row, 2, 2,
                 RGB15(24, 28, 31));
    }
  }
}

// Up to 30 letters and spaces. "" takes the words away. // ja: 英字と空白を 30 文字まで表示します。"" で消えます。
void show_message(const char* text) {
  int length = strlen(text) < 30 ? strlen(text) : 30;
  dma_fill(&VRAM[116 * 240], 0, 2 * 240 * 10);
  for (int i = 0; i < length; i++) {
    int letter = toupper(text[i]);
    if (letter >= 'A' && letter <= 'Z')
      draw_letter(121 - 4 * length + 8 * i,
                  letters[letter - 'A']);
  }
}

void show_lives(int count) {
  for (int i = 0; i < 8; i++) {
    u16 color = i < count ? RGB15(31, 31, 0) : 0;
    draw_box(232 - 7 * i, 4, 5, 3, color);
  }
}
