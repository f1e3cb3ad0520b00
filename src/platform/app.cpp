#include "platform/app.hpp"

#include <utility>

namespace subpixel::platform {

App& app() {
  static App instance;
  return instance;
}

const char* lend(std::string text) {
  static std::string lent;
  lent = std::move(text);
  return lent.c_str();
}

} // namespace subpixel::platform
