#include "labs/line/model.hpp"

namespace subpixel::line {

void Model::describe(Description& words) const {
  const Drawing& line = drawing();
  const auto end_at = [&values = words.values()](const char* x, const char* y) {
    return format_pair(values.number(x), values.number(y));
  };
  words.add(tr("line.screen.ends", "from", "to"), {end_at("x0", "y0"), end_at("x1", "y1")});
  if (line.dots.empty()) {
    words.add(tr("line.screen.empty"));
    return;
  }
  const size_t dot = now().dot;
  words.add(tr("line.screen.pixel", "number", "count", "pixel", "misplaced"),
            {std::to_string(dot + 1), std::to_string(line.dots.size()),
             format_pair(line.dots[dot].x, line.dots[dot].y),
             std::to_string(line.misplaced_count())});
  if (!line.reaches_end()) {
    words.add(tr("line.screen.missesEnd"));
  }
}

} // namespace subpixel::line
