// Subpixel PNG: "mascot.png"
#ifndef MASCOT_PICTURE_H
#define MASCOT_PICTURE_H

#define MASCOT_WIDTH 32
#define MASCOT_HEIGHT 32
#define MASCOT_FRAMES 1
#define MASCOT_FRAME_TILE(frame) ((frame) * 16)

extern const unsigned short mascot_palette[16];
extern const unsigned short mascot_tiles[256];

#endif
