#include <stdint.h>

#pragma pack(push, 1)
typedef struct {
  uint8_t tile;
  uint16_t place;
  uint8_t length;
} Ledge;
#pragma pack(pop)

typedef struct __attribute__((packed)) {
  uint8_t count;
  uint32_t colors;
  Ledge ledges[];
} Level;

extern const Level level;

void level_draw(const Level* drawn);
