#include "game.h"

// One step along x or y, between the walls low and high. // ja: 壁 low と high の間で、x か y を 1 歩進めます。
void move_axis(struct Axis* axis, fix low, fix high) {
  // Add the velocity, and bounce. // ja: 速度を足して、跳ね返らせます。
}
