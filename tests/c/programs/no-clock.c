#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  time_t now;
  srand(time(&now));
  printf("%lld %d\n", (long long)now, rand());
}
