/* This comes before each of mGBA's files of instructions. They clear the status register's byte of
   flags, and then set each flag by way of the whole word, which makes the host wait for the store
   of that byte. To clear the bits that are always 0 comes to the same, and needs no wait. */
#include <mgba/internal/arm/arm.h>

#define flags unused

/* They set flags in functions of their own, and the call takes longer than the work. */
#undef ATTRIBUTE_NOINLINE
#define ATTRIBUTE_NOINLINE __attribute__((always_inline))
