#define TURN_ON 1

int main(void) {
  volatile unsigned short* control =
      (volatile unsigned short*)0x04000000;
  if (TURN_ON) *control = 0x0403;
  while (1) {}
}
