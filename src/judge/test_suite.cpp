#include <algorithm>
#include <cmath>

#include "judge/judges.hpp"
#include "judge/messages.hpp"

namespace subpixel::judge {
namespace {

constexpr size_t most_random_cases = 300;
// A slow function gets fewer, so that it does not hold up the page.
constexpr size_t least_random_cases = 30;
constexpr int64_t fuel_for_all = 20'000'000;

// FNV-1a, over the text.
void mix(uint32_t& hash, std::string_view text) {
  for (const char c : text) {
    hash = (hash ^ static_cast<uint8_t>(c)) * 16'777'619U;
  }
}

} // namespace

Verdict TestSuite::run(FunctionRunner& runner) const {
  Verdict verdict;
  uint32_t symptom = 2'166'136'261U;
  SeededRandom random;
  const auto random_cases = [&]() -> size_t {
    // The symptom is of all the edge cases, so only they go on after one has failed.
    if (!random_case || verdict.message != nullptr) {
      return 0;
    }
    return runner.fuel_used() < fuel_for_all ? most_random_cases : least_random_cases;
  };
  size_t count = 0;
  for (; count < edge_cases.size() + random_cases(); count++) {
    const Case next = count < edge_cases.size() ? edge_cases[count] : random_case(random);
    const Numbers arguments(next.begin(), next.end());
    const std::optional<Numbers> results = runner.call(arguments);
    Verdict found{.message = results ? nullptr : &message::stops};
    if (results) {
      check(arguments, *results, found);
    }
    mix(symptom, found.message == nullptr ? "ok" : found.symptom + ";");
    if (verdict.message == nullptr && (found.message != nullptr || count == 0)) {
      verdict = std::move(found);
      verdict.arguments = arguments;
    }
  }

  verdict.call_wording = call;
  verdict.call = call.of(verdict.arguments);
  verdict.is_passed = verdict.message == nullptr;
  if (!verdict.is_passed) {
    verdict.lab_state = Wording{lab_state}.of(verdict.arguments);
  }
  verdict.details[0] = verdict.is_passed ? std::to_string(count) : verdict.call;
  verdict.message = verdict.is_passed ? when_passed : verdict.message;
  verdict.symptom = std::to_string(symptom);
  return verdict;
}

} // namespace subpixel::judge
