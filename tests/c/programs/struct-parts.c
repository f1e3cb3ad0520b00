// Small structs and unions that are copied by wide units, and read and written by narrow ones.
#include <stdint.h>
#include <stdio.h>

typedef struct {
  int16_t x;
  int8_t dx;
  uint8_t age;
  int32_t score;
} Ship;

typedef union {
  uint32_t word;
  int16_t halves[2];
  uint8_t bytes[4];
  int8_t signed_bytes[4];
} Bits;

typedef union {
  uint64_t whole;
  uint16_t quarters[4];
} Wide;

volatile int inputs[] = {0, 1, -1, 127, 128, 255, 0x1234, -0x7654, 0x7F80FF01, -0x12345678};
Ship kept;

static Ship moved(Ship ship) {
  ship.x += ship.dx;
  ship.age++;
  return ship;
}

static uint32_t with_byte(uint32_t word, int byte) {
  Bits bits = {word};
  bits.bytes[0] = byte;
  return bits.word;
}

static uint32_t swapped(uint32_t word, int turns) {
  Bits bits = {word};
  for (int turn = 0; turn < turns; turn++) {
    bits.bytes[1] ^= bits.bytes[3];
    bits.halves[1] += bits.signed_bytes[1];
    bits.word = bits.word << 3 | bits.word >> 29;
  }
  return bits.word + bits.halves[0];
}

int main(void) {
  for (int i = 0; i < 10; i++) {
    int n = inputs[i], other = inputs[9 - i];
    kept = moved((Ship){n, other, n >> 3, other});
    Ship copy = moved(kept);
    printf("%d %d %d %d ", copy.x, copy.dx, copy.age, (int)copy.score);
    Wide wide = {(uint64_t)n * 0x10001};
    wide.quarters[2] = other;
    printf("%x %x %llx\n", (unsigned)with_byte(n, other), (unsigned)swapped(n, i),
           (unsigned long long)wide.whole);
  }
}
