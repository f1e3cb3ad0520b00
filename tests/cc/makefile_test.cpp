// Folders that build with make: their options, and their backups.
#include "cc/projects.hpp"

using namespace subpixel;
using namespace subpixel::testing;

namespace {

const std::string prints_ball = "int ball(void);\nint main() { printf(\"%d\", ball()); }";
const std::string real_ball = "int ball(void) { return 1; }";
const std::string old_ball = "int ball(void) { return 2; }";

std::string speed_with(const std::string& makefile) {
  return report_on(
      Files{{"Makefile", makefile}, {"main.c", "int main() { printf(\"%d\", SPEED); }"}});
}

} // namespace

TEST_CASE("a clash is settled by what the Makefile builds") {
  for (const char* makefile : {
           "SRCS = $(wildcard src/*.c)\nclean:\n\trm -f *.o",
           "DIR := src\r\nSRCS = $(wildcard ${DIR}/*.c)\r\n",
           "SOURCES := src\nCFILES := $(foreach d,$(SOURCES),$(notdir $(wildcard $(d)/*.c)))",
           "OBJS = src/main.o \\\n  src/ball.o # old/ball.o",
           "OBJS = obj/main.o obj/ball.o\nobj/%.o: src/%.c",
           "VPATH = src\nOBJS = main.o ball.o",
           "all:\n\tgcc src/main.c src/ball.c",
       }) {
    for (const std::string backup : {"old/ball.c", "src/v1/ball.c", "ball2.c"}) {
      CAPTURE(makefile);
      CHECK(report_on(Files{{"Makefile", makefile},
                            {backup, old_ball},
                            {"src/ball.c", real_ball},
                            {"src/main.c", prints_ball}}) ==
            "note " + backup +
                " was set aside. It defines “ball” as src/ball.c does, and the Makefile builds "
                "that one.\n1");
    }
  }
  check_reports({
      {{{"Makefile", "SRCS = $(wildcard *.c)"}, {"a.c", old_ball}, {"b.c", real_ball}},
       "error b.c:1:5 “ball” is defined twice"},
      {{{"Makefile", "OBJS = a.o b.o"}, {"a.c", old_ball}, {"lib/b.c", real_ball}},
       "error lib/b.c:1:5 “ball” is defined twice"},
      {{{"Makefile", "OBJS = main.o"}, {"main.c", "int main() {}"}, {"old/a.c", "int ("}},
       "note old/a.c was set aside. It looks like a backup"},
      {{{"Makefile", "OBJS = main.o"}, {"main.c", prints_ball}, {"new.c", real_ball}}, "1"},
  });
}

TEST_CASE("with no Makefile, a clash with a backup is shown in the backup") {
  for (const std::string backup : {"ball (1).c", "ball - Copy.c", "ball - コピー.c", "old/ball.c",
                                   "Backup2/ball.c", "ball_old.c"}) {
    const std::string report =
        report_on(Files{{backup, old_ball}, {"ball.c", real_ball}, {"main.c", prints_ball}});
    CHECK_THAT(report, StartsWith("error " + backup + ":1:5"));
    CHECK_THAT(report, ContainsSubstring(backup + " looks like a backup"));
  }
  CHECK_THAT(report_on(Files{{"bold.c", old_ball}, {"copy.c", real_ball}}),
             !ContainsSubstring("backup"));
}

TEST_CASE("a -D takes effect where it is certain, and is named where it is not") {
  const char* const unread = "error main.c:1:27 “SPEED” has not been declared. The Makefile has";
  const char* const absent = "error main.c:1:27 “SPEED” has not been declared. A name must";
  check_each(speed_with, {
                             {"CFLAGS = -O2 -DSPEED=2", "2"},
                             {"CFLAGS = -O2 -DSPEED=3", "3"},
                             {"CFLAGS=-DSPEED", "1"},
                             {"CPPFLAGS := -D SPEED=4", "4"},
                             {"CFLAGS = -O2\nCFLAGS += \\\n\t-DSPEED='(2 + 3)'", "5"},
                             {"CFLAGS = $(DEFS)\nN ?= 6\nN ?= 7\nexport DEFS = -DSPEED=$(N)", "6"},
                             {R"(CFLAGS = -DSPEED=sizeof\"abc\")", "4"},
                             {"CFLAGS = -DSPEED=8\nifdef X\nCFLAGS += -g\nendif", "8"},
                             {"ifdef X\nCFLAGS += -DSPEED=2\nendif", unread},
                             {"CFLAGS = -DSPEED=2\nifeq ($(X),1)\nCFLAGS = -g\nendif", unread},
                             {"CFLAGS = -DSPEED=$(shell echo 2)", unread},
                             {"CFLAGS = $(if $(X), -DSPEED=2 )", unread},
                             {"debug: CFLAGS += -D SPEED", unread},
                             {"A = $(A)$(A)$(A)$(A)\nCFLAGS = -DSPEED=$(A)", unread},
                             {"CFLAGS = -g # -DSPEED=2", absent},
                             {"CFLAGS = -DSPEEDY", absent},
                         });
}

TEST_CASE("-I decides between headers of one name") {
  const auto with_headers = [](const std::string& makefile) {
    return report_on(Files{{"Makefile", makefile},
                           {"include/n.h", "#define N 1"},
                           {"v2/n.h", "#define N 2"},
                           {"src/main.c", "#include \"n.h\"\nint main() { printf(\"%d\", N); }"}});
  };
  check_each(with_headers, {{"CFLAGS = -Iv2 -Iinclude", "2"},
                            {"CFLAGS = -Iinclude -Iv2", "1"},
                            {"CFLAGS = -I ./v2/", "2"},
                            {"INCLUDES := v2", "2"},
                            {"", "1"}});
}

TEST_CASE("with no Makefile, main.c is run and the folder's other programs are set aside") {
  for (const std::string& exercise : {old_ball + "int main() {}", std::string("int main() {")}) {
    for (const std::string path : {"first.c", "week2.c", "tools/convert.c"}) {
      CHECK(report_on(Files{{path, exercise}, {"ball.c", real_ball}, {"main.c", prints_ball}}) ==
            "note " + path +
                " was set aside. It has a “main” of its own, and the one in main.c is run.\n1");
    }
  }
  check_reports({
      {{{"a/main.c", "int main() {}"}, {"b/main.c", "int main() {}"}},
       "error b/main.c:1:5 “main” is defined twice"},
      {{{"main.c", "int main() {}"}, {"old/a.c", "int ("}}, "error old/a.c:1:"},
  });
}
