#pragma once

#include <hardware.h>

extern Object shadow[128];
#define shadow_matrices ((Matrix*)shadow)

void objects_hide(void);
void objects_show(unsigned count);
void matrix_turn(Matrix* matrix, int angle, int scale);
