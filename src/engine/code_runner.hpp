// The engine's end of the C interpreter. That is a download of its own (src/workbench), so the two
// share no memory, and talk in requests and replies of plain bytes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "engine/rom_settings.hpp"

namespace subpixel {

enum class CodeRequest : uint8_t {
  load,      // RunSettings, an exercise's name or none, a line end, the source
  add_frame, // the keys, as a uint16_t
  is_behind, // replies with a byte if so
  catch_up,  // replies with an int32_t, the frame, if the debugger has stopped in it
  screen,    // replies with the pixels, or with a Blank as one byte
  readouts,  // replies with the members of a JSON object
  call,      // doubles both ways
};

// web/core/engine/code-requests.ts reads these two.
struct RunSettings {
  Placement placement = Placement::rom;
  // The whole image is in external RAM.
  bool is_multiboot = false;
  // A fault is reported once, and the program goes on as the hardware would.
  bool goes_on = false;
  // As a ROM, on mGBA's processor. The page then passes the requests on to src/emulator.
  bool is_on_gba = false;

  bool operator==(const RunSettings&) const = default;
};

// Why a program has no picture.
enum class Blank : uint8_t { no, display_off, does_not_compile };

template <typename Value> [[nodiscard]] std::string bytes_of(const Value* values, size_t count) {
  return {reinterpret_cast<const char*>(values), count * sizeof(Value)};
}

template <typename Value> [[nodiscard]] std::vector<Value> values_in(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value));
  return values;
}

class CodeRunner {
public:
  // Every reply is empty until the interpreter has arrived.
  std::function<std::string(CodeRequest request, std::string_view bytes)> ask =
      [](CodeRequest, std::string_view) { return std::string(); };

  // Goes to frame 0 of a program, or to the first call of an exercise's function. A project's
  // files never pass through the engine: its `source` is the name that the page has given it.
  void load(std::string_view exercise, std::string_view source, RunSettings settings = {}) const {
    ask(CodeRequest::load, bytes_of(&settings, 1).append(exercise).append("\n").append(source));
  }
};

inline constexpr Text your_code = tr("engine.yourCode");

// A student's function that a lab calls in place of one of its kernels.
class WrittenFunction {
public:
  // More points than this would keep the page waiting.
  static constexpr int most_samples = 20'000;

  WrittenFunction() = default;
  WrittenFunction(const CodeRunner& runner, unsigned code_version)
      : runner_(&runner), code_version_(code_version) {}

  explicit operator bool() const {
    return runner_ != nullptr;
  }

  // Its results, which are finite. None if it does not compile, or has ever failed.
  [[nodiscard]] std::vector<double> operator()(const std::vector<double>& arguments) const {
    return values_in<double>(
        runner_->ask(CodeRequest::call, bytes_of(arguments.data(), arguments.size())));
  }

  // For one that returns a number. 0 if it failed.
  [[nodiscard]] double result(const std::vector<double>& arguments) const {
    const std::vector<double> results = (*this)(arguments);
    return results.empty() ? 0 : results[0];
  }

  bool operator==(const WrittenFunction&) const = default;

private:
  const CodeRunner* runner_ = nullptr;
  // Changes with the code, so that a lab can tell that what it has kept is out of date.
  unsigned code_version_ = 0;
};

} // namespace subpixel
