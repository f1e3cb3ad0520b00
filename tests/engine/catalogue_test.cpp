#include <set>

#include "base/text.hpp"
#include "support/languages.hpp"
#include "support/testing.hpp"

using namespace subpixel;

TEST_CASE("no two keys have the same hash") {
  const std::string compiled = testing::catalogue_of("en");
  std::set<uint32_t> hashes{0};
  for (size_t key = 0; key < compiled.size();) {
    const size_t end = compiled.find('\x1E', key);
    INFO(compiled.substr(key, end - key));
    CHECK(hashes.insert(hash_of_key(compiled.substr(key, end - key))).second);
    key = compiled.find('\x1E', end + 1) + 1;
  }
  CHECK(hashes.size() > 500);
}

TEST_CASE("a message follows the language, and a symbol does not") {
  constexpr Text message = tr("engine.notWhole", "typed");
  CHECK(translate(message, {"{0}"}) == "“{0}” is not whole.");
  testing::use_language("ja");
  CHECK(translate(message, {"1.5"}) == "「1.5」は整数ではありません。");
  CHECK(std::string(translate({"dx"})) == "dx");
}
