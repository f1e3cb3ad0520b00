unsigned packed[8] = {0x00001010, 0xB0001F20, 1};
unsigned runs[8] = {0x00001030, 0x558D};
unsigned tree[8] = {0x00000428, 0x0201C001, 0x55555555};
unsigned widths[2] = {0x04010004, 1};
unsigned room[64];
int main(void) {
  __swi(0x11, (unsigned)packed + 0, (unsigned)room + 0, 0, 0);
  __swi(0x12, (unsigned)packed + 0, 0x06000000, 0, 0);
  __swi(0x13, (unsigned)tree + 0, (unsigned)room + 0, 0, 0);
  __swi(0x14, (unsigned)runs + 0, 0x02000000, 0, 0);
  __swi(0x16, (unsigned)runs + 0, 0x02000000, 0, 0);
  __swi(0x10, (unsigned)packed + 0, 0x06000000, (unsigned)widths, 0);
  __swi(0x0B, 0x02000000, 0x05000000, 0x01000010, 0);
  __swi(0x0E, 0x02000000, 0x04000020, 1, 0);
  __swi(0x0F, 0x02000000, 0x07000006, 2, 8);
  __swi(0x06, 0x80000000, 3, 0, 0);
  __swi(0x0A, 100, 200, 0, 0);
  __swi(0x01, 0xFC, 0, 0, 0);
}
