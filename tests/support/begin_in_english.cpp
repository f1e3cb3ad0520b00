#include "support/languages.hpp"
#include "support/testing.hpp"

namespace {

class BeginInEnglish final : public Catch::EventListenerBase {
public:
  using EventListenerBase::EventListenerBase;

  void testCasePartialStarting(const Catch::TestCaseInfo& /*test*/, uint64_t /*part*/) override {
    subpixel::testing::use_language("en");
  }
};

} // namespace

CATCH_REGISTER_LISTENER(BeginInEnglish)
