// Which of a lab's parts are on show. A link or a lesson may leave some out.
#pragma once

#include <string>
#include <string_view>

namespace subpixel::ui {

class Offer {
public:
  Offer() = default;
  // Ids with spaces between, such as "control:dx control:number:int figure:variables caption:*".
  // One control is named whole or option by option, and * stands for all of a kind.
  explicit Offer(std::string_view ids) : ids_(" " + std::string(ids) + " ") {}

  [[nodiscard]] bool has_all(std::string_view kind) const {
    return has_id(kind, "*");
  }
  [[nodiscard]] bool has(std::string_view kind, std::string_view name) const {
    return has_all(kind) || has_id(kind, name);
  }

private:
  [[nodiscard]] bool has_id(std::string_view kind, std::string_view name) const;

  std::string ids_ = " control:* figure:* caption:* ";
};

} // namespace subpixel::ui
