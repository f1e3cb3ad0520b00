#include <filesystem>
#include <fstream>
#include <sstream>

#include "cc/compile.hpp"
#include "support/testing.hpp"
#include "vm/inspection.hpp"

using namespace subpixel;

namespace {

// All that can be seen of a run from outside, in slices that end at every kind of instruction.
std::string trace_of(const cc::Program& program) {
  vm::Machine machine(program);
  std::ostringstream trace;
  for (int fuel = 1; fuel < 300 && machine.state() == vm::Machine::State::running; fuel++) {
    machine.begin_frame(0);
    trace << machine.run(fuel) << ' ' << machine.next_instruction() << ' ' << machine.cycles()
          << ' ' << machine.frames().size() << '\n';
  }
  trace << std::hash<std::string>{}(vm::peek(machine, cc::address::vram, cc::screen_bytes))
        << machine.output().text();
  if (const std::optional<cc::Diagnostic>& fault = machine.fault()) {
    trace << fault->text();
  }
  return trace.str();
}

void check_same_without_fast_ops(const std::string& source) {
  CAPTURE(source);
  const cc::Compiled compiled =
      cc::compile(cc::project_of(source), {.cycle_costs = {.add = 1, .memory = 3, .branch = 7}});
  REQUIRE(compiled.program);
  const std::string with_fast_ops = trace_of(*compiled.program);
  const auto program = std::const_pointer_cast<cc::Program>(compiled.program);
  for (cc::Instruction& instruction : program->code) {
    instruction.fast_op = cc::FastOp::none;
  }
  CHECK(with_fast_ops == trace_of(*program));
}

} // namespace

TEST_CASE("fast ops change nothing in the programs that are compared with GCC") {
  for (const auto& file : std::filesystem::directory_iterator(PROGRAM_FOLDER)) {
    std::stringstream source;
    source << std::ifstream(file.path()).rdbuf();
    check_same_without_fast_ops(source.str());
  }
}

TEST_CASE("fast ops change nothing at the edges of int") {
  const std::string operation =
      GENERATE("+", "-", "*", "<<", ">>", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=");
  // The last pairs that are tried fault, where the operator can.
  for (const char* last : {"2147483647, 1", "-2147483647 - 1, 2", "-1, -2147483647 - 1", "3, 32"}) {
    check_same_without_fast_ops("void show(int a, int b) { printf(\"%d \", a " + operation +
                                " b); }\n"
                                "int main(void) { show(-1, 31); show(5, 5); show(-7, 0); "
                                "show(1, 31); show(46340, 15); show(" +
                                last + "); }");
  }
}

TEST_CASE("fast ops change nothing at the edges of the screen and the stack") {
  for (const char* body : {
           "screen[0] = 1; screen[38399] = 2; screen[38400] = 3;",
           "screen[1] = 1; screen[-1] = 2;",
           "*(unsigned short*)0x06000001 = 1;",
           "int far = 1 << 30; screen[far] = 1;",
           "unsigned short own[2]; own[1] = 7; printf(\"%d\", own[1]);",
           "deeper(0);",
       }) {
    check_same_without_fast_ops(
        std::string("int deeper(int n) { return deeper(n + 1) + 1; }\n"
                    "int main(void) { unsigned short* screen = (unsigned short*)0x06000000; ") +
        body + "}");
  }
}
