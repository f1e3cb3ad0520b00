#include "Vector.h"

#include <math.h>

Vector turned(Vector point, float yaw, float pitch) {
  float across = cosf(yaw) * point.x + sinf(yaw) * point.z;
  float deep = cosf(yaw) * point.z - sinf(yaw) * point.x;
  return (Vector){across, cosf(pitch) * point.y - sinf(pitch) * deep,
                  sinf(pitch) * point.y + cosf(pitch) * deep};
}
