// Turns a cube with a matrix in 16.16, and fills the triangles that face the eye.
#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

typedef int32_t fix;
typedef struct {
  fix x, y, z;
} Vector;
typedef struct {
  int x, y;
} Point;

static const uint8_t faces[6][4] = {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1},
                                    {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}};
static const Vector turn[3] = {
    {62757, -12722, 13954}, {15232, 62724, -11341}, {-11154, 14103, 63021}};
static Vector corners[8];
static int pixels;
volatile int input = 14;

static fix dot(const Vector* a, const Vector* b) {
  return ((int64_t)a->x * b->x + (int64_t)a->y * b->y + (int64_t)a->z * b->z) >> 16;
}

static void swap(Point* a, Point* b) {
  Point first = *a;
  *a = *b;
  *b = first;
}

static fix slope(Point from, Point to) {
  return to.y == from.y ? 0 : (to.x - from.x) * 65536 / (to.y - from.y);
}

static void draw_triangle(Point a, Point b, Point c, uint16_t color) {
  if ((b.x - a.x) * (c.y - a.y) <= (b.y - a.y) * (c.x - a.x)) {
    return;
  }
  if (a.y > b.y) {
    swap(&a, &b);
  }
  if (b.y > c.y) {
    swap(&b, &c);
  }
  if (a.y > b.y) {
    swap(&a, &b);
  }
  fix whole = slope(a, c), upper = slope(a, b), lower = slope(b, c);
  for (int y = a.y; y < c.y; y++) {
    int one = a.x + (whole * (y - a.y) >> 16);
    int other = y < b.y ? a.x + (upper * (y - a.y) >> 16) : b.x + (lower * (y - b.y) >> 16);
    int left = one < other ? one : other, right = one < other ? other : one;
    for (int x = left; x < right; x++) {
      SCREEN[y * 240 + x] = color;
    }
    pixels += right - left;
  }
}

int main(void) {
  fix size = input << 16;
  for (int i = 0; i < 8; i++) {
    corners[i] = (Vector){i & 4 ? size : -size, i & 2 ? size : -size, i & 1 ? size : -size};
  }
  for (int frame = 0; frame < 12; frame++) {
    Point points[8];
    for (int i = 0; i < 8; i++) {
      Vector old = corners[i];
      corners[i] = (Vector){dot(&turn[0], &old), dot(&turn[1], &old), dot(&turn[2], &old)};
      int depth = (corners[i].z >> 7) + 65536;
      points[i] = (Point){120 + corners[i].x / depth, 80 + corners[i].y / depth};
    }
    for (int i = 0; i < 6; i++) {
      const uint8_t* face = faces[i];
      draw_triangle(points[face[0]], points[face[1]], points[face[2]], 31 << i);
      draw_triangle(points[face[0]], points[face[2]], points[face[3]], 31 << i);
    }
  }
  return pixels;
}
