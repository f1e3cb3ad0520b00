#define WORD(at) (*(volatile unsigned*)(at))
unsigned samples[64] = {0x11223344, 0x01234567};
void dma(int channel, unsigned from, unsigned to, unsigned control) {
  volatile unsigned* registers = (unsigned*)0x040000B0 + 3 * channel;
  registers[0] = from;
  registers[1] = to;
  registers[2] = control;
}
int main(void) {
  WORD(0x04000084) = 0x80;
  WORD(0x04000080) = 0xFB0EFF77;
  WORD(0x04000060) = 0xF0800011;
  WORD(0x04000064) = 0x8400;
  WORD(0x04000070) = 0x200000E0;
  WORD(0x04000074) = 0x8700;
  WORD(0x04000078) = 0xF000;
  WORD(0x0400007C) = 0x8011;
  WORD(0x04000088) = 0x4200;
  WORD(0x04000100) = 0x0080FC00;
  WORD(0x04000104) = 0x0084FFFE;
  WORD(0x04000128) = 0x1080;
  dma(1, (unsigned)samples, 0x040000A0, 0xB6400004);
  dma(0, (unsigned)samples + 4, 0x04000010, 0xA3600001);
  dma(2, 0x06000000, 0x02000000, 0x92000010);
  dma(3, 0x08000000, 0x06000000, 0x84000008);
  for (;;) {
    __swi(2, 0, 0, 0, 0);
  }
}
