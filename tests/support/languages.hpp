// The catalogues, as tools/generate.ts has compiled them. Each test begins in English.
#pragma once

#include <string>
#include <vector>

namespace subpixel::testing {

[[nodiscard]] std::vector<std::string> languages();
[[nodiscard]] std::string catalogue_of(const std::string& language);
void use_language(const std::string& language);

} // namespace subpixel::testing
