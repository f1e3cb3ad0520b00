// Does at random whatever a person or a page can do to a lab.
#pragma once

#include "support/testing.hpp"
#include "ui/headless_app.hpp"

namespace subpixel::testing {

class Monkey {
public:
  Monkey(HeadlessApp& app, uint32_t seed) : stand_(app), session_(app.session), dice_(seed) {}

  // Returns the name of what it did.
  std::string_view act();

  [[nodiscard]] InputFrame random_input();

private:
  [[nodiscard]] bool one_in(int count) {
    return dice_.between(1, count) == 1;
  }
  [[nodiscard]] size_t index_within(size_t size) {
    return static_cast<size_t>(dice_.between(0, static_cast<int>(size) - 1));
  }
  [[nodiscard]] std::string random_text(const Parameter& parameter);

  void set_parameter();
  void pass_time();
  void step();
  void use_transport();
  void resize();
  void point();
  void press_button();
  void work_pad();
  void write_code();

  HeadlessApp& stand_;
  Session& session_;
  Dice dice_;
};

} // namespace subpixel::testing
