#include <stdio.h>

int main(void) {
  unsigned wide[] = L"aé"
                    "漢\x100";
  unsigned short pairs[] = u"\U0001F600z";
  const char* plain = u8"\u00e9\e";
  int $cost = 2, 点数 = 3;
  printf("%u %x %x %x ", sizeof wide, wide[1], wide[2], wide[3]);
  printf("%x %x %x %x %u %u ", pairs[0], pairs[1], L'漢', U'\x12345', sizeof u'a', sizeof L'a');
  printf("%x %x %x %d\n", plain[0], plain[1], plain[2], $cost * 点数);
}
