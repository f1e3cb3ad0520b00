// Carries the engine's requests to the interpreter's module, by way of the page
// (web/core/engine/engine.ts).
#include <emscripten.h>

#include "bridge/session_calls.hpp"
#include "platform/app.hpp"

using namespace subpixel;
using platform::app;

// NOLINTBEGIN: these are the two places where C++ calls the page
// clang-format off
EM_JS(size_t, ask_workbench, (int request, const char* bytes, size_t size), { return Module.askWorkbench(request, bytes, size); })
EM_JS(void, take_reply, (char* into), { Module.takeReply(into); })
// clang-format on
// NOLINTEND

void bridge::connect_workbench() {
  app().session.connect_code([](CodeRequest request, std::string_view bytes) {
    std::string reply(ask_workbench(static_cast<int>(request), bytes.data(), bytes.size()), '\0');
    if (!reply.empty()) {
      take_reply(reply.data());
    }
    return reply;
  });
}
