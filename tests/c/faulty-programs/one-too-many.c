// Each array is used as if it were one longer. GCC's build has room there, which nothing else uses.
#include <stdio.h>

int scores[5] = {1};
int unused[4] = {2};
char label[4] = "a";
char spare[8] = "b";

int main(void) {
  int total = 0;
  for (int i = 0; i <= 5; i++) {
    scores[i] = 10 * i;
  }
  for (int i = 0; i <= 5; i++) {
    total += scores[i];
  }
  sprintf(label, "%d pts", total);
  puts(label);
}
