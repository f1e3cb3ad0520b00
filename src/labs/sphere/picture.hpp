// Draws a cloud on the GBA screen: as dots when it is small, and as density when it is large.
#pragma once

#include "engine/screen.hpp"
#include "labs/sphere/sampled.hpp"

namespace subpixel::sphere {

// A sphere seen from far away.
struct Globe {
  static constexpr int middle_y = Screen::height / 2;

  int middle_x;
  int half_side; // of the square that it is drawn in
  float radius;  // pixels
  Axes axes;

  struct Pixel {
    int x;
    int y;
    float nearness; // above 0 in front of the centre
  };
  [[nodiscard]] Pixel pixel_of(const Point3& point) const;
};

// The heights that are drawn in orange: those between the two, or those outside.
struct Zone {
  float low;
  float high;
  bool is_between;

  [[nodiscard]] bool has(float height) const {
    return (height >= low && height <= high) == is_between;
  }
  [[nodiscard]] Bgr555 ink_at(float height) const {
    return has(height) ? ink::orange : ink::blue;
  }
};

struct MapBox {
  int left;
  int top;
  int width;
  int height;
};

[[nodiscard]] MapBox map_box(size_t set, size_t set_count);

// The bare sphere, lighter where it is nearer, with its equator and its axis.
void draw_ball(Screen& screen, const Globe& globe);
void draw_cloud(Screen& screen, const Globe& globe, const Sampled& set, const Zone& zone);
void draw_map(Screen& screen, const MapBox& box, const Sampled& set, const Zone& zone);

// The near half of a circle of latitude, and the far half too if it is given a colour.
void draw_parallel(Screen& screen, const Globe& globe, float height, Bgr555 near, Bgr555 far = 0);

} // namespace subpixel::sphere
