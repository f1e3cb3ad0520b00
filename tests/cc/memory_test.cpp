#include <random>

#include "cc/outcome.hpp"
#include "cc/running.hpp"

using namespace subpixel;
using namespace subpixel::testing;

TEST_CASE("globals lie where a GBA has them, and what would not fit is reported") {
  const auto banks = [](const std::string& globals, bool is_multiboot = false) {
    return Running(globals + "int small; const int table[1] = {0};" +
                       main_with(R"(printf("%d %d %d", (u32)large >> 24, (u32)&small >> 24,
                                   (u32)table >> 24);)"),
                   false, is_multiboot);
  };
  CHECK(banks("char large[30000];").result() == "3 3 8");
  CHECK(banks("char large[30000];").warnings().empty());
  CHECK(banks("char large[40000];").result() == "2 3 8");
  CHECK_THAT(banks("char large[40000];").warnings(),
             StartsWith("2 The variables need 400") && ContainsSubstring("large, the largest"));
  CHECK(banks("char large[200000];", true).result() == "2 2 2");
  CHECK_THAT(banks("char large[200000], more[100000];").result(),
             StartsWith("2 The data does not fit in the GBA’s EWRAM: it needs 300000 bytes"));
  CHECK(banks("const char large[200000] = {1}, more[100000] = {1};").result() == "8 3 8");
}

TEST_CASE("a stack that outgrows IWRAM has a warning, and one that outgrows all RAM stops") {
  Running large("\nint sum(void) { u16 picture[38400]; picture[5] = 7; return picture[5]; }" +
                main_with(R"(printf("%d", sum());)"));
  CHECK(large.result() == "7");
  CHECK_THAT(large.warnings(), StartsWith("3 With the variables of sum, the stack needs more"));
  CHECK_THAT(Running("char most[200000];" + main_with("char rest[100000]; rest[0] = 0;")).result(),
             ContainsSubstring("no room left in RAM for the local variables of main"));
}

TEST_CASE("RAM that no variable has can be used by its address") {
  CHECK(in_main(R"(int* far = (int*)0x02010000; far[9] = 4; printf("%d %d", far[8], far[9]);)") ==
        "0 4");
}

TEST_CASE("mistakes with malloc name the lines that matter") {
  const auto with_block = [](const std::string& body) {
    return in_main("int* p = malloc(8);\n" + body);
  };
  check_each(
      with_block,
      {
          {R"(p[1] = 3; p = realloc(p, 400); p[99] = 4; printf("%d%d", p[1], p[99]);)", "34"},
          {R"(free(p); free(0); p = calloc(3, 4); printf("%d", p[2]);)", "0"},
          {R"(printf("%d%d", !malloc(300000), !calloc(65536, 65536));)", "11"},
          {"free(p);\nint* q = malloc(8); *p = 1;",
           "4:24 This memory has been freed. It came from malloc at main.c:2, and was given back "
           "at main.c:3"},
          {"realloc(p, 16);\nreturn *p;", "4:8 This memory has been freed"},
          {"free(p);\nfree(p);", "4:1 This memory has already been freed, at main.c:3"},
          {"free(p + 1);", "3:1 This pointer is to byte 4 of the memory from malloc (main.c:2)"},
          {"free(&p);", "3:1 The address 0x0300"},
          {"p[2] = 1;", "3:6 This pointer reaches outside malloc (main.c:2): to byte 8"},
          {"return p[1];", "3:9 Byte 4 of malloc (main.c:2) is uninitialised"},
          {"free(p); for (int i = 0; i < 20000; i++) free(malloc(1));\n*p = 1;",
           "4:4 This pointer is to memory from malloc that has since been freed"},
      });
}

TEST_CASE("blocks never overlap, and freeing them all gives all the room back") {
  std::mt19937 random(17);
  constexpr uint32_t limit = cc::address::ewram + cc::ewram_bytes;
  vm::Heap heap(cc::address::ewram);
  std::vector<size_t> held;
  for (int step = 0; step < 5000; step++) {
    const uint32_t alignment = 8U << random() % 4;
    const auto size = static_cast<uint32_t>(random() % 3000);
    if (random() % 5 < 2 && !held.empty()) {
      std::swap(held[random() % held.size()], held.back());
      heap.free(held.back(), 0);
      held.pop_back();
    } else if (const std::optional<size_t> number = heap.allocate(size, alignment, limit, 0)) {
      const vm::Region block = heap.blocks()[*number];
      const auto overlaps = [&](size_t other) {
        const vm::Region& taken = heap.blocks()[other];
        return taken.address <= block.address + size && block.address <= taken.address + taken.size;
      };
      REQUIRE((block.address % alignment == 0 && block.address + size <= limit));
      REQUIRE(std::ranges::none_of(held, overlaps));
      held.push_back(*number);
    }
  }
  for (const size_t number : held) {
    heap.free(number, 0);
  }
  CHECK(heap.gap_count() == 1);
  CHECK(heap.top() == cc::address::ewram);
}

TEST_CASE("a program that goes on has each fault once, as a warning") {
  for (
      const auto& [body, printed] : Cases{
          {R"(int x = 2147483647; printf("%d", x + 1);)", "-2147483648"},
          {R"(int x; printf("%d", x);)", "0"},
          {R"(int m[2][2] = {1, 2, 3, 4}, n = 2; printf("%d", m[0][n]);)", "3"},
          {R"(int a[1], b[1] = {5}, *p = a; p[1] = 9; printf("%d", b[0]);)", "5"},
          {R"(int* p = 0; printf("%x", *p);)", "e129f000"},
          {R"(__swi(0xFF, 0, 0, 0, 0); printf("on");)", "on"},
          {R"(int* p = 0; *p = 1; printf("on");)", "on"},
          {R"(VRAM[38400] = 1; printf("on");)", "on"},
          {R"(int* p = calloc(1, 4); free(p); printf("%d", *p);)", "0"},
          {R"(printf("%x", (void*)255);)", "ff"},
          {R"(DMA[9] = (u32)&"ab"; DMA[10] = (u32)VRAM; DMA[11] = 0x80000100; printf("%x", *VRAM);)",
           "6261"},
      }) {
    CAPTURE(body);
    const std::string source = main_with("for (int i = 0; i < 2; i++) {" + std::string(body) + "}");
    Running going_on(source, true);
    CHECK(going_on.result() == repeated(printed, 2));
    Running stopping(source);
    CHECK(stopping.machine().could_go_on());
    CHECK(going_on.warnings() == stopping.result() + "\n");
  }
  Running aborting(main_with("abort();"), true);
  CHECK(aborting.machine().fault());
  CHECK_FALSE(aborting.machine().could_go_on());
}
