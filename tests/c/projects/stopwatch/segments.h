#ifndef SEGMENTS_H
#define SEGMENTS_H

#ifdef __cplusplus
extern "C" {
#endif

void show_digit(int place, int digit, unsigned short color);

#ifdef __cplusplus
}
#endif

#endif
