// Stands in for the ImGui functions that cmake/left_out.cmake lists.
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the linker's names
extern "C" {

// This reports a Begin that has no End. `make monkey` runs with ImGui's checks on.
bool __wrap__ZN5ImGui8ErrorLogEPKc(const char* /*message*/) {
  return false;
}

// The one window has no popups.
void __wrap__ZN5ImGui25FindBestWindowPosForPopupEP11ImGuiWindow(void* /*result*/,
                                                                void* /*window*/) {
  std::abort();
}

} // extern "C"
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
