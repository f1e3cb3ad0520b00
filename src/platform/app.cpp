#include "platform/app.hpp"

namespace subpixel::platform {

App& app() {
  static App instance;
  return instance;
}

} // namespace subpixel::platform
