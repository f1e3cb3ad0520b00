#ifndef FRUIT_H
#define FRUIT_H

extern const unsigned short fruit[36];
#define FRUIT_WIDTH 6
#define FRUIT_HEIGHT 6

#endif
