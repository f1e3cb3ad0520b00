#include "cc/sources/paths.hpp"

#include <algorithm>

#include "cc/lexer/spelling.hpp"

namespace subpixel::cc {

std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::string_view file_name_of(std::string_view path) {
  return path.substr(folder_of(path).size());
}

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
  const std::string_view rest = file_name_of(path).substr(stem_of(path).size());
  return lower_case(std::string(rest.substr(rest.empty() ? 0 : 1)));
}

std::string normal_path(std::string_view path) {
  std::string result;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(path.size(), part.size() + 1));
    if (part == "..") {
      const size_t slash = result.rfind('/');
      result.resize(slash == std::string::npos ? 0 : slash);
    } else if (!part.empty() && part != ".") {
      result.append(result.empty() ? "" : "/").append(part);
    }
  }
  return result;
}

} // namespace subpixel::cc
