// Unpacks a level that was packed by runs, and then by LZ77.
#include <stdint.h>

static uint8_t packed[1400], runs[4096], level[2408];
volatile int input = 11;

static int unpack_lz(const uint8_t* from, uint8_t* to, int size) {
  uint8_t* start = to;
  while (to - start < size) {
    uint8_t flags = *from++;
    for (uint8_t bit = 0x80; bit != 0; bit >>= 1) {
      if (flags & bit) {
        int length = (from[0] >> 4) + 3;
        const uint8_t* earlier = to - ((from[0] & 1) << 8 | from[1]) - 1;
        from += 2;
        while (length--) {
          *to++ = *earlier++;
        }
      } else {
        *to++ = *from++;
      }
    }
  }
  return to - start;
}

static int unpack_runs(const uint8_t* from, uint8_t* to, int size) {
  int read = 0, written = 0;
  while (written < size) {
    uint8_t head = from[read++];
    int length = (head & 7) + 1;
    if (head & 0x80) {
      uint8_t value = from[read++];
      for (int i = 0; i < length; i++) {
        to[written++] = value;
      }
    } else {
      for (int i = 0; i < length; i++) {
        to[written++] = from[read++];
      }
    }
  }
  return written;
}

int main(void) {
  uint32_t seed = input;
  for (unsigned i = 0; i < sizeof packed; i++) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    packed[i] = seed;
  }
  int size = unpack_lz(packed, runs + 512, 3000);
  size += unpack_runs(runs + 512, level, 2400);
  uint16_t low = 1, high = 0;
  for (int i = 0; i < 2400; i++) {
    low += level[i];
    high += low;
  }
  return size + (high << 12 ^ low);
}
