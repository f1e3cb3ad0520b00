#include <stdio.h>

#define MAX(a, b)                                                                                  \
  ({                                                                                               \
    typeof(a) first = (a);                                                                         \
    __auto_type second = (b);                                                                      \
    first > second ? first : second;                                                               \
  })
#define ROOT(n)                                                                                    \
  ({                                                                                               \
    __label__ done;                                                                                \
    int root = 0;                                                                                  \
    for (;; root++)                                                                                \
      if (root * root >= (n))                                                                      \
        goto done;                                                                                 \
  done:                                                                                            \
    root;                                                                                          \
  })

struct Point {
  int x, y;
};

int half(int n) {
  return 1 + ({
           if (n % 2)
             return -1;
           n / 2;
         });
}

int main(void) {
  int i = 1, calls = 0;
  printf("%d %g ", 100 * i + MAX(3, 2) * ROOT(50) + ROOT(2), MAX(1, 2.5));
  struct Point p = ({
    struct Point own = {1, 2};
    own;
  });
  for (i = 0; i < 9; i++)
    p.x += ({
      if (i == 4)
        break;
      i;
    });
  ({ p.y++; });
  int first = ++calls ?: 7;
  printf("%d %d %d %d %d %d %d\n", p.x, p.y, half(3), half(8), first, (calls - 1) ?: 7, 0 ?: 2);
}
