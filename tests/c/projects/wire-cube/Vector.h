typedef struct {
  float x, y, z;
} Vector;

Vector turned(Vector point, float yaw, float pitch);
