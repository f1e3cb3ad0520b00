#include <stdio.h>

#define HEADER <limits.h>
#include HEADER
#define LOG(format, rest...) printf(format, ##rest)
#define SUM(first, ...) (first __VA_OPT__(+SECOND(__VA_ARGS__, 0)))
#define SECOND(a, ...) a
#define HAS_LOG defined(LOG)

int main(void) {
#if __has_include(<stdio.h>) && !__has_include("absent.h") && HAS_LOG && defined __has_include
  LOG("found ");
#endif
#if __GNUC__ >= 12 && defined(__arm__) && defined(__thumb__) && !defined(__cplusplus)
  LOG("%d %d %d ", __SIZEOF_LONG__, __BYTE_ORDER__, __INT_MAX__ == INT_MAX);
#endif
  int first = __COUNTER__;
  LOG("%d %d %d %d ", __COUNTER__ - first, SUM(1), SUM(1, 2),
#ifdef LOG
      5
#else
      6
#endif
  );
#line 500 "game.c"
  LOG("%s %d %s %u\n", __FILE__, __LINE__, __FUNCTION__, sizeof __DATE__);
}
