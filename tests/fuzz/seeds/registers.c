#define HALF(at) (*(volatile unsigned short*)(at))
#define WORD(at) (*(volatile unsigned*)(at))
unsigned table[64] = {0x11223344, 0x01234567};
void handler(void) {
  HALF(0x04000202) = 0xFFFF;
  HALF(0x03007FF8) |= 9;
}
int main(void) {
  WORD(0x03007FFC) = (unsigned)handler;
  WORD(0x04000000) = 0x00387F41;
  WORD(0x04000008) = 0x1F40C080;
  WORD(0x0400000C) = 0xE080C0C0;
  WORD(0x04000020) = 0x00400100;
  WORD(0x04000028) = 0x0FFF0000;
  WORD(0x04000040) = 0x10F02080;
  WORD(0x04000044) = 0x10902080;
  WORD(0x04000048) = 0x3F3F3F3F;
  WORD(0x0400004C) = 0x2323;
  WORD(0x04000050) = 0x08083F7F;
  WORD(0x07000000) = 0xC1F03310;
  WORD(0x07000004) = 0x010003FF;
  WORD(0x06010000) = 0x12345678;
  WORD(0x04000200) = 0x3FFF;
  HALF(0x04000208) = 1;
  for (;;) {
    __swi(5, 0, 0, 0, 0);
    *(volatile char*)0x04000301 = 0;
    table[3] = HALF(0x04000130) + WORD(0x0E000000);
  }
}
