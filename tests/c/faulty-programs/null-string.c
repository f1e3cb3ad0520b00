#include <stdio.h>

char* name;

int main(void) {
  printf("[%s] [%8s] [%.3s]\n", name, name, name);
}
