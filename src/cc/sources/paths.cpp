#include "cc/sources/paths.hpp"

#include <algorithm>

#include "cc/lexer/spelling.hpp"
#include "cc/lexer/token.hpp"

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

bool looks_like_backup(std::string_view path) {
  const std::string stem = lower_case(std::string(stem_of(path)));
  const std::string whole = lower_case(std::string(folder_of(path))) + stem;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of("/ -_.0123456789"));
    if (word != stem && is_among(word, " old backup backups bak copy orig ")) {
      return true;
    }
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
  }
  return stem.ends_with(')') || whole.find("コピー") != std::string::npos ||
         whole.find("バックアップ") != std::string::npos;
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
