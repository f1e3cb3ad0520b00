// Mode 4 with two pages, and globals that are defined in headers.
#include "game.h"
#include "myLib.h"

int main() {
  CONTROL = 4 | 1 << 10;
  padNow = PAD;
  startGame();
  while (1) {
    padBefore = padNow;
    padNow = PAD;
    updateGame();
    drawGame();
    showHiddenPage();
  }
}
