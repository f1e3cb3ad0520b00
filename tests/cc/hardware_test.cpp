// tests/c/projects compares whole pictures with native mGBA. These are the checks around them.
#include <algorithm>

#include "cc/outcome.hpp"
#include "cc/running.hpp"

using namespace subpixel;
using namespace subpixel::testing;

namespace {

std::string result_in_main(const std::string& body) {
  return Running(main_with(body)).run(3).result();
}

std::string warnings_in_main(const std::string& body) {
  Running program(main_with(body));
  program.run(20);
  CHECK_FALSE(program.machine().fault());
  return program.warnings().empty() ? "none" : program.warnings();
}

const std::string handler_is = "*(void (**)(void))0x03007FFC = ";

} // namespace

TEST_CASE("DMA copies and fills before the next statement, and may not leave its arrays") {
  const auto with_dma = [](const std::string& body) {
    return Running("u16 from[4] = {1, 2, 3, 4}, to[4]; const u16 table[2] = {7, 8};"
                   "void dma(int n, const void* source, void* target, u32 control) {\n"
                   "DMA[3 * n] = (u32)source; DMA[3 * n + 1] = (u32)target;\n"
                   "DMA[3 * n + 2] = 0x80000000 | control; }\n" +
                   main_with(body + R"(printf("%d%d%d%d", to[0], to[1], to[2], to[3]);)"))
        .run(1)
        .result();
  };
  check_each(
      with_dma,
      {
          {"dma(3, from, to, 4);", "1234"},
          {"dma(3, table, to + 2, 1 << 26 | 1);", "0078"},
          {"u16 nine = 9; dma(0, &nine, to, 1 << 24 | 3);", "9990"},
          {"dma(3, from, to + 3, 1 << 21 | 4);", "4321"},
          {"dma(3, from, to, 5);", "4 This DMA reads outside from, which has 8 bytes. DMA channel "
                                   "3 was told to move 5 units of 2"},
          {"dma(3, from, to + 1, 4);", "4 This DMA writes outside to, which has 8 bytes"},
          {"dma(3, from, VRAM, 0);",
           "4 This DMA reads outside from, which has 8 bytes. DMA channel 3 was "
           "told to move 65536 units"},
          {"dma(3, from, VRAM, 1 << 24 | 38401);", "4 This is outside the screen: pixel 38400"},
          {"dma(3, from, (void*)0x05000000, 1 << 24 | 513);", "4 This DMA writes outside the pal"},
          {"dma(3, from, (void*)table, 2);", "4 table is constant"},
          {"dma(3, 0, to, 1);", "4 DMA 3 has no source"},
          {"dma(0, table, to, 1);", "4 DMA 0 has no source"},
          {"dma(3, from, malloc(6), 4);", "4 This DMA writes outside malloc (main.c:5)"},
      });
}

TEST_CASE("a copy that overruns says how long it is, and the calls agree on its line") {
  for (const auto& [copy, expected] : Cases{
           {"DMA[9] = (u32)from; DMA[10] = (u32)VRAM; DMA[11] = 0x81000000 | 40000;",
            "to 159. DMA channel 3 was told to move 40000 units of 2 bytes each."},
           {"register u32 a asm(\"r0\") = (u32)from, b asm(\"r1\") = (u32)VRAM, "
            "c asm(\"r2\") = 1 << 24 | 40000; asm(\"swi 0x0B\" : : \"r\"(a), \"r\"(b), \"r\"(c));",
            "to 159. CpuSet was told to move 40000 units of 2 bytes each."},
           {"memset((void*)VRAM, 0, 80000);", "to 159. memset was given a length of 80000 bytes."},
           {"memcpy((void*)VRAM, from, 10);", "0 to 3. memcpy was given a length of 10 bytes."},
       }) {
    Running program("u16 from[4]; void copy(void) {\n" + std::string(copy) + "\n}\n" +
                    main_with("copy();"));
    CHECK_THAT(program.run(1).result(), ContainsSubstring(expected));
    const vm::Machine& machine = program.machine();
    REQUIRE(machine.fault());
    const auto next = static_cast<size_t>(machine.next_instruction());
    CHECK(machine.program().debug_info[next].location.line == machine.fault()->location.line);
  }
}

TEST_CASE("DMA at each horizontal blank may read one entry past its table, and no more") {
  const auto gradient = [](int lines) {
    return Running("u16 colors[" + std::to_string(lines) + "];" +
                   main_with("for (int i = 0; i < sizeof colors / 2; i++) colors[i] = i;"
                             "IO[DISPCNT] = 0; for (;;) { vsync(); DMA[2] = 0;"
                             "DMA[0] = (u32)(colors + 1); DMA[1] = 0x05000000;"
                             "DMA[2] = 0xA2400001; }"));
  };
  Running whole = gradient(160);
  CHECK(whole.run(3).pixel(0, 100) == 100);
  CHECK(whole.warnings().empty());
  CHECK_THAT(gradient(100).run(3).warnings(), ContainsSubstring("run past the end of colors"));
}

TEST_CASE("a byte that is written to video memory does what it does on the console") {
  check_each(result_in_main,
             {
                 {R"(((char*)VRAM)[1] = 0x12; printf("%x", VRAM[0]);)", "1212"},
                 {R"(*(char*)0x05000000 = 0x12; printf("%x", *(u16*)0x05000000);)", "1212"},
                 {R"(*(char*)0x07000000 = 0x12; printf("%x", *(u16*)0x07000000);)", "0"},
                 {R"(*(char*)0x06010000 = 0x12; printf("%x", VRAM[0x8000]);)", "0"},
                 {R"(memcpy(VRAM, "abcdefgh", 8); printf("%x", VRAM[1]);)", "6463"},
                 {R"(memcpy(VRAM + 1, "abcdefgh", 8); printf("%x", VRAM[1]);)", "6262"},
             });
}

TEST_CASE("what works here by luck, or never on a console, has a warning") {
  check_each(
      warnings_in_main,
      {
          {"*(char*)VRAM = 1;", "2 Video memory cannot take one byte"},
          {"*(char*)0x07000000 = 1;", "2 The GBA ignores a write of one byte"},
          {"memset(VRAM, 0, 76800);", "none"},
          {"IO[8] += 1;", "2 The register at 0x04000010 can only be written"},
          {"while (*(volatile u32*)0x04000006 != 160) {}", "2 The register at 0x04000006 has 16"},
          {"IO[4] |= 1;", "none"},
          {"return *(u16*)0x04000100;", "2 TM0CNT_L"},
          {"*(u16*)0x05000000 = 1; IO[DISPCNT] = 0x403; VRAM[38400] = 1;", "2 This is outside"},
          {"*(u16*)0x05000000 = 1; IO[DISPCNT] = 0x404; VRAM[19200] = 1;",
           "2 This is outside the screen: pixel 38400, which is x = 0, y = 160"},
          {"*(u16*)0x05000000 = 1; IO[DISPCNT] = 0x403; VRAM[0xA000] = 1;", "none"},
          {"*(u16*)0x05000000 = 1; for (int i = 0; i < 0xC000; i++) VRAM[i] = 0;", "none"},
          {"__swi(5, 0, 0, 0, 0);", "2 This waits for an interrupt that is not turned on"},
      });
}

TEST_CASE("a C function handles interrupts, whatever the program is doing") {
  const std::string doing =
      GENERATE("while (1) {}", "for (;;) __swi(5, 0, 0, 0, 0);", "for (;;) __swi(2, 0, 0, 0, 0);",
               "for (;;) memset(VRAM, 0, 76800);", "for (u32 n = 0;; n++) VRAM[0] = n;",
               "for (;;) while (count < 1000) {}");
  CAPTURE(doing);
  Running program(
      "volatile int count; void on_blank(void) { printf(\"%d \", IO[VCOUNT]); count++;"
      "IO[IF] = 1; *(volatile u16*)0x03FFFFF8 |= 1; }" +
      main_with(handler_is + "on_blank; IO[DISPSTAT] = 8; IO[IE] = 1; IO[IME] = 1;" + doing));
  CHECK(program.run(4).result() == "160 160 160 160 ");
  CHECK(program.warnings().empty());
}

TEST_CASE("with no handler, IntrTable has one for each interrupt") {
  const auto with_table = [](const std::string& entries) {
    return Running("void blank(void) { putchar('b'); } void line(void) { putchar('l'); }"
                   "void (*const IntrTable[])(void) = {" +
                   entries + "};" +
                   main_with("IO[DISPSTAT] = 160 << 8 | 0x28; IO[IE] = 5; IO[IME] = 1; for (;;);"));
  };
  Running program = with_table("blank, 0, line");
  CHECK(program.run(3).result() == "blblbl");
  CHECK(program.warnings().empty());
  CHECK_THAT(with_table("blank").run(1).result(), ContainsSubstring("no function to handle it"));
}

TEST_CASE("setting a bit of a register needs no volatile, but waiting for one does") {
  const std::string status = "*(u16*)0x04000004";
  CHECK(Running(main_with(status + " |= 8;")).warnings().empty());
  CHECK_THAT(Running(main_with("while (!(" + status + " & 1)) {}")).warnings(),
             ContainsSubstring("without volatile"));
}

TEST_CASE(
    "in a program with a palette, an address past video memory is blamed on the nearest part") {
  const auto writing = [](const std::string& at) {
    return Running(main_with("IO[DISPCNT] = 3; *(u16*)0x05000000 = 0; *(u16*)" + at + " = 1;"))
        .result();
  };
  CHECK_THAT(writing("0x05000400"), ContainsSubstring("outside the palette: to byte 1024"));
  CHECK_THAT(writing("0x05FFFFFE"), ContainsSubstring("outside the screen: pixel -1"));
  CHECK_THAT(writing("0x07000960"), ContainsSubstring("outside OAM: to byte 2400"));
}

TEST_CASE("a BIOS call that no memory has room for is refused, even by a machine that goes on") {
  const std::string call = GENERATE(
      "__swi(0x0E, 0x02000000, 0x02001000, -1, 0);", "__swi(0x0F, 0x02000000, 0x02001000, -1, 0);",
      "u32 runs[] = {0xFFFFFF30, -1}; __swi(0x14, (u32)runs, 0x02000000, 0, 0);");
  CHECK_THAT(Running(main_with(call), true).result(), ContainsSubstring("does not come to an end"));
}

TEST_CASE("mistakes with interrupts are named") {
  const auto with_handler = [](const std::string& body, const std::string& setting) {
    return Running("void on_blank(void) {" + body + "}" +
                   main_with(setting + "IO[DISPSTAT] = 8; IO[IE] = 1; __swi(5, 0, 0, 0, 0);"));
  };
  const std::string set = handler_is + "on_blank;";
  CHECK_THAT(with_handler("", "").run(1).result(), ContainsSubstring("no function to handle it"));
  CHECK_THAT(with_handler("", set).run(1).warnings(), ContainsSubstring("without writing"));
  CHECK_THAT(with_handler("IO[IF] = 1;", set).run(1).warnings(), ContainsSubstring("0x03007FF8"));
}

TEST_CASE("timers count the GBA's cycles, and a wait for one value does not miss it") {
  // 2,743 ticks of 1,024 cycles are ten frames.
  Running program(main_with("IO[DISPCNT] = 0x403; IO[TM0 + 1] = 0x83; u16 next = 0; for (;;) {"
                            "next += 2743; while (IO[TM0] != next) {} putchar('t'); }"));
  CHECK(program.run(95).result() == repeated("t", 9));
}

TEST_CASE("waiting takes few instructions, and passing over it changes nothing") {
  const std::string wait = GENERATE("vsync();", "while (IO[VCOUNT] != 3) {} while (line() != 2) {}",
                                    "while (IO[KEYS] & IO[KEYS] & 1 && IO[TM0] & 0xF00) {}"
                                    "while (!(IO[TM0] & 0xF00)) {}");
  CAPTURE(wait);
  const auto times = [&wait](const std::string& room) {
    return Running("int line(void) { return IO[VCOUNT]; }"
                   "void play(void) { IO[TM0 + 1] = 0x81; for (;;) {" +
                   wait + R"(printf("%d ", IO[TM0]); } })" +
                   "void deep(int n) { if (n) deep(n - 1); else play(); }" + main_with(room))
        .run(8)
        .result();
  };
  // Under so many calls the machine does not look for waits.
  CHECK(times("deep(0);") == times("deep(2000);"));
  CHECK(std::ranges::count(times("deep(0);"), ' ') >= 6);
}

TEST_CASE("a frame of waiting takes a fraction of the instructions of a frame of work") {
  const auto instructions = [](const std::string& loop) {
    const cc::Compiled compiled =
        cc::compile(cc::project_of(std::string(hardware_names) +
                                   main_with("IO[DISPCNT] = 0x403; int n = 0; for (;;) " + loop)),
                    {.cycle_costs = workbench::cycle_costs_in(Placement::iwram)});
    vm::Machine machine(*compiled.program);
    int count = 0;
    for (int frame = 0; frame < 2; frame++) {
      for (machine.begin_frame(0); !machine.has_frame_ended(); machine.run(1)) {
        count += machine.is_at_instruction() ? 1 : 0;
      }
    }
    return count;
  };
  CHECK(10 * instructions("vsync();") < instructions("VRAM[0] = IO[VCOUNT] + n;"));
}

TEST_CASE("the BIOS divides, copies and unpacks, within the arrays that it is given") {
  const auto with_bios = [](const std::string& body) {
    return Running("u32 words[8] = {5, 6}; char text[8];"
                   "const char packed[] = {0x10, 7, 0, 0, 0x20, 'a', 'b', 0x20, 1};" +
                   main_with(body))
        .result();
  };
  check_each(
      with_bios,
      {
          {R"(__swi(6, -17, 5, 0, 0); printf("%d %d", __swi_register(0), __swi_register(1));)",
           "-3 -2"},
          {R"(__swi(8, 1000000, 0, 0, 0); printf("%d", __swi_register(0));)", "1000"},
          {R"(__swi(11, (u32)words, (u32)(words + 2), 1 << 26 | 2, 0); printf("%d", words[3]);)",
           "6"},
          {R"(__swi(12, (u32)words, (u32)words, 1 << 24 | 1, 0); printf("%d", words[7]);)", "5"},
          {"__swi(0x11, (u32)packed, (u32)text, 0, 0); puts(text);", "abababa\n"},
          {"__swi(0x11, (u32)packed, (u32)(text + 4), 0, 0);",
           "2 Index 8 is outside the array text"},
          {"__swi(12, (u32)words, (u32)(words + 1), 1 << 24 | 1, 0);", "2 Index 8 is outside"},
          {"__swi(6, 1, 0, 0, 0);", "2 The BIOS is asked to divide by zero"},
          {"__swi(0x1A, 0, 0, 0, 0);", "2 The BIOS call 0x1A is not supported"},
          {R"(printf("%d", ++words[0]); if (++VRAM[0] < 3) __swi(0, 0, 0, 0, 0);)", "666"},
      });
}

TEST_CASE("mGBA's debug registers print, and save memory keeps its bytes") {
  check_each(
      result_in_main,
      {
          {"volatile u16* on = (u16*)0x04FFF780; *on = 0xC0DE;"
           R"(sprintf((char*)0x04FFF600, "%x", *on); *(volatile u16*)0x04FFF700 = 0x103;)",
           "1dea\n"},
          {R"(char* save = (char*)0x0E000000; save[1] = 7; printf("%d %d", save[0], save[1]);)",
           "255 7"},
      });
}

TEST_CASE("a tone has its pitch, goes on after the program ends, and is kept only if asked for") {
  // 131,072 / (2,048 - 1,792) is 512 Hz.
  Running program(main_with("IO[0x42] = 0x80; IO[0x40] = 0x1177; IO[0x41] = 2;"
                            "IO[0x31] = 0xF080; IO[0x32] = 0x8000 | 1792;"));
  CHECK(program.run(10).playback().take_sound().empty());
  program.playback().keep_sound(true);
  const std::vector<int16_t> samples = program.run(15).playback().take_sound();
  int rises = 0;
  for (size_t left = 2; left < samples.size(); left += 2) {
    rises += samples[left - 2] < 0 && samples[left] >= 0 ? 1 : 0;
  }
  // Fifteen frames are 0.251 seconds.
  CHECK(std::abs(std::ssize(samples) / 2 - 8230) < 40);
  CHECK(std::abs(rises - 128) <= 2);
}

TEST_CASE("a replay from any snapshot is the same to the cycle") {
  const std::string source =
      "volatile u32 sum; void tick(void) { sum = sum * 31 + IO[TM0 + 2] + IO[KEYS]; IO[IF] = 8; }" +
      main_with(handler_is +
                "tick; IO[DISPCNT] = 0x403; IO[TM0] = -70; IO[TM0 + 1] = 0xC1; IO[TM0 + 3] = 0x80;"
                "IO[IE] = 8; IO[IME] = 1; for (;;) { u32 color = sum;"
                "DMA[9] = (u32)&color; DMA[10] = (u32)VRAM; DMA[11] = 0x85000000 | 500;"
                R"(printf("%x ", color); vsync(); })");
  Running program(source);
  program.run(200, 1).run(30, 2).playback().go_to_start();
  Running afresh(source);
  CHECK(program.run(200, 1).run(5, 4).result() == afresh.run(200, 1).run(5, 4).result());
  CHECK(program.playback().picture() == afresh.playback().picture());
}

TEST_CASE("a pixel names its layer, its tile and the line that put it there") {
  Running program(main_with(R"(u16* palette = (u16*)0x05000000; palette[3] = palette[0x112] = 31;
    for (int i = 0; i < 16; i++) { VRAM[5 * 16 + i] = 0x3333; VRAM[0x8000 + 2 * 16 + i] = 0x22; }
    VRAM[0x2000 + 32 + 2] = 5;
    u16* oam = (u16*)0x07000000; oam[28] = 8; oam[29] = 12; oam[30] = 0x1002;
    IO[5] = 8 << 8; IO[10] = 4; IO[DISPCNT] = 0x1240;)"));
  const auto origin = [&program](int x, int y) {
    return bridge::to_json(vm::origin_of_pixel(program.machine(), x, y).value());
  };
  CHECK(origin(12, 8) == R"({"source":"sprite","layer":7,"tile":2,"color":274,)"
                         R"("address":117440568,"places":[{"file":"main.c","line":5}]})");
  CHECK(origin(14, 8) == R"({"source":"tile","layer":1,"tile":5,"color":3,)"
                         R"("address":100679748,"places":[{"file":"main.c","line":4}]})");
  CHECK_THAT(origin(20, 8), StartsWith(R"({"source":"backdrop")"));

  Running bitmap(main_with("IO[DISPCNT] = 0x403; memset(VRAM, 0, 76800);\nVRAM[241] = 0;"));
  bitmap.run(5);
  CHECK_THAT(bridge::to_json(vm::origin_of_pixel(bitmap.machine(), 1, 1).value()),
             ContainsSubstring(R"("places":[{"file":"main.c","line":3})"));
  CHECK_THAT(bridge::to_json(vm::origin_of_pixel(bitmap.machine(), 2, 1).value()),
             ContainsSubstring(R"("places":[{"file":"main.c","line":2})"));
}

TEST_CASE("a function in IWRAM runs at IWRAM's speed") {
  const auto cycles = [](const std::string& attribute) {
    return Running(attribute + "void fill(void) { for (int i = 0; i < 9999; i++) VRAM[i] = 1; }" +
                   main_with("fill();"))
        .machine()
        .cycles();
  };
  CHECK(2 * cycles(R"(__attribute__((section(".iwram"))))") < cycles(""));
}
