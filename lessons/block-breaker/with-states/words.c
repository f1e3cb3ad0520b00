// What the game tells the player. // ja: プレイヤーに見せる文字と残機です。
#include "game.h"
#include <ctype.h>
#include <string.h>

// Each is five rows of five dots. // ja: 1 文字は、横 5 ドットの行が 5 つです。
static const char letters[26][30] = {
  ".###. #...# ##### #...# #...#", // A
  "####. #...# ####. #...# ####.", // B
  ".#### #.... #.... #.... .####", // C
  "####. #...# #...# #...# ####.", // D
  "##### #.... ####. #.... #####", // E
  "##### #.... ####. #.... #....", // F
  ".#### #.... #..## #...# .####", // G
  "#...# #...# ##### #...# #...#", // H
  ".###. ..#.. ..#.. ..#.. .###.", // I
  "...## ....# ....# #...# .###.", // J
  "#...# #..#. ###.. #..#. #...#", // K
  "#.... #.... #.... #.... #####", // L
  "#...# ##.## #.#.# #...# #...#", // M
  "#...# ##..# #.#.# #..## #...#", // N
  ".###. #...# #...# #...# .###.", // O
  "####. #...# ####. #.... #....", // P
  ".###. #...# #.#.# #..#. .##.#", // Q
  "####. #...# ####. #..#. #...#", // R
  ".#### #.... .###. ....# ####.", // S
  "##### ..#.. ..#.. ..#.. ..#..", // T
  "#...# #...# #...# #...# .###.", // U
  "#...# #...# #...# .#.#. ..#..", // V
  "#...# #...# #.#.# ##.## #...#", // W
  "#...# .#.#. ..#.. .#.#. #...#", // X
  "#...# .#.#. ..#.. ..#.. ..#..", // Y
  "##### ...#. ..#.. .#... #####", // Z
};

static void draw_letter(int x, const char* dots) {
  for (int row = 0; row < 5; row++) {
    for (int column = 0; column < 5; column++) {
      if (dots[6 * row + column] == '#')
        draw_box(x + 2 * column, 116 + 2 * row, 2, 2,
                 RGB15(24, 28, 31));
    }
  }
}

// Up to 20 letters and spaces. "" takes the words away. // ja: 英字と空白を 20 文字まで表示します。"" で消えます。
void show_message(const char* text) {
  int length = strlen(text) < 20 ? strlen(text) : 20;
  dma_fill(&VRAM[116 * 240], 0, 2 * 240 * 10);
  for (int i = 0; i < length; i++) {
    int letter = toupper(text[i]);
    if (letter >= 'A' && letter <= 'Z')
      draw_letter(121 - 6 * length + 12 * i,
                  letters[letter - 'A']);
  }
}

void show_lives(int count) {
  for (int i = 0; i < 8; i++) {
    u16 color = i < count ? RGB15(31, 31, 0) : 0;
    draw_box(232 - 7 * i, 4, 5, 3, color);
  }
}
