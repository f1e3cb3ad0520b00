// A student's program: its files, by path.
#pragma once

#include <map>
#include <memory>
#include <string>

namespace subpixel::cc {

// Text is UTF-8. A file that has not changed keeps its pointer, and so is not read again.
using FileBytes = std::shared_ptr<const std::string>;

// A path has / between its folders, and none at its start.
using Project = std::map<std::string, FileBytes>;

[[nodiscard]] inline Project project_of(std::string_view source) {
  return {{"main.c", std::make_shared<const std::string>(source)}};
}

} // namespace subpixel::cc
