#include "engine/description.hpp"

#include "base/number_text.hpp"

namespace subpixel {

void Description::add(const Text& pattern, TextArguments arguments) {
  if (!text_.empty()) {
    text_ += translate(tr("engine.betweenSentences"));
  }
  text_ += translate(pattern, arguments);
}

std::string Description::chosen(std::string_view choice) const {
  const Option& option = values_.parameter(choice).options[values_.choice<size_t>(choice)];
  return option.live_label != nullptr ? option.live_label(values_) : translate(option.label);
}

std::string format_pair(double x, double y, int decimals) {
  return fill_in("({0}, {1})", {format_number(x, decimals), format_number(y, decimals)});
}

} // namespace subpixel
