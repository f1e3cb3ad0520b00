#include "support/languages.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/text.hpp"

namespace subpixel::testing {

std::vector<std::string> languages() {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(CATALOGUE_FOLDER)) {
    found.push_back(entry.path().filename());
  }
  std::ranges::sort(found);
  return found;
}

std::string catalogue_of(const std::string& language) {
  std::ostringstream bytes;
  bytes << std::ifstream(std::filesystem::path(CATALOGUE_FOLDER) / language).rdbuf();
  return bytes.str();
}

void use_language(const std::string& language) {
  load_catalogue(catalogue_of(language));
}

} // namespace subpixel::testing
