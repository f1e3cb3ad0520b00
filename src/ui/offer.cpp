#include "ui/offer.hpp"

#include "base/text.hpp"

namespace subpixel::ui {

bool Offer::has_id(std::string_view kind, std::string_view name) const {
  return ids_.find(fill_in(" {0}:{1} ", {kind, name})) != std::string::npos;
}

} // namespace subpixel::ui
