#include <gba.h>

int main(void) {
  // Turn the display on, and set a pixel. // ja: ここで表示をオンにして、ピクセルを 1 つ描きます。

  while (1) {
  }
}
