#include "base/number_text.hpp"
#include "labs/budget/model.hpp"

namespace subpixel::budget {

void Model::describe(Description& words) const {
  if (view_ == View::lines) {
    const auto cost_by = [this](size_t method) {
      return format_number(costs().line(method, length_), 0);
    };
    words.add(tr("budget.screen.lines", "length", "dda", "fixed", "float"),
              {std::to_string(length_), cost_by(0), cost_by(1), cost_by(2)});
    return;
  }
  words.add(tr("budget.screen.balls", "type", "count", "share", "fps"),
            {words.chosen("number"), std::to_string(ball_count()), format_percent(load(), 0),
             format_number(fps(), 1)});
}

} // namespace subpixel::budget
