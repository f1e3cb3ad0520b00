#include <algorithm>

#include "labs/code/model.hpp"

namespace subpixel::code {

// Nothing is known of what a program's picture means, but where it has drawn can be told.
void Model::describe(Description& words) const {
  const auto screen = std::make_unique<Screen>();
  draw(*screen);
  if (blank_ != Blank::no) {
    words.add(blank_ == Blank::display_off ? tr("code.panel.displayOff")
                                           : tr("code.panel.hasError"));
    return;
  }

  const Screen::Pixels& pixels = screen->pixels();
  int count = 0;
  int left = Screen::width;
  int right = 0;
  int top = Screen::height;
  int bottom = 0;
  for (int index = 0; index < Screen::width * Screen::height; index++) {
    if (pixels[static_cast<size_t>(index)] != pixels[0]) {
      count++;
      left = std::min(left, index % Screen::width);
      right = std::max(right, index % Screen::width);
      top = std::min(top, index / Screen::width);
      bottom = index / Screen::width;
    }
  }
  if (count == 0) {
    words.add(tr("code.screen.blank"));
    return;
  }
  words.add(tr("code.screen.drawn", "count", "from", "to"),
            {std::to_string(count), format_pair(left, top), format_pair(right, bottom)});
}

} // namespace subpixel::code
