#include <stddef.h>

void life_step(size_t rows, size_t columns, unsigned char cells[rows][columns]);
