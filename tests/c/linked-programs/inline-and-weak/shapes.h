inline int square(int n) {
  return n * n;
}

int cube(int n);
int (*square_elsewhere(void))(int);
