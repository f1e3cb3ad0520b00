#include "base/number_text.hpp"
#include "labs/disc/model.hpp"

namespace subpixel::disc {

void Model::describe(Description& words) const {
  words.add(tr("disc.screen.points", "count"), {std::to_string(count_)});
  for (size_t index = 0; index < methods.size(); index++) {
    const auto method = static_cast<Method>(index);
    if (is_shown(method)) {
      const bool is_written = method == Method::sqrt && setting.written;
      words.add(tr("disc.screen.share", "method", "share"),
                {translate(is_written ? your_code : methods[index].label),
                 format_percent(scatter(method).share_between({0, 0.5}))});
    }
  }
}

} // namespace subpixel::disc
