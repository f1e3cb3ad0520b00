// A student's whole program, run by the interpreter. A step only hands it the keys: it runs the
// frames a slice at a time, so that no program can hold up the page.
#pragma once

#include "engine/lab.hpp"

namespace subpixel::code {

enum class Machine : uint8_t { checked, gba };
enum class Faults : uint8_t { stop, warn };

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] bool is_behind() const override;
  [[nodiscard]] std::optional<int> catch_up() override;

  // As of the last draw.
  [[nodiscard]] Blank blank() const {
    return blank_;
  }

private:
  mutable Blank blank_ = Blank::no;
};

} // namespace subpixel::code
