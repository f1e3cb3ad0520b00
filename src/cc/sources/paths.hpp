// The parts of a path in a project.
#pragma once

#include <string>
#include <string_view>

namespace subpixel::cc {

// With its final /, or empty.
[[nodiscard]] std::string_view folder_of(std::string_view path);
[[nodiscard]] std::string_view file_name_of(std::string_view path);
// The file's name without its extension.
[[nodiscard]] std::string_view stem_of(std::string_view path);
// In lower case, without the dot.
[[nodiscard]] std::string extension_of(std::string_view path);

// Whether it is named as copies are: "ball (1).c", "ball - Copy.c", "old/ball.c".
[[nodiscard]] bool looks_like_backup(std::string_view path);

// With / for each \, and with every . and .. worked out. A .. at the top is dropped.
[[nodiscard]] std::string normal_path(std::string_view path);

} // namespace subpixel::cc
