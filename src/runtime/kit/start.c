// What happens before main and after it, and what newlib needs of the machine. The start-up code
// calls none of libgcc's routines, which may not be in their place yet.
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>

#define HALFWORD_AT(address) (*(volatile uint16_t*)(address))

#define INTERRUPT_HANDLER (*(void (*volatile*)(void))0x03007FFC)
#define INTERRUPT_ENABLE HALFWORD_AT(0x04000200)
#define INTERRUPT_FLAGS HALFWORD_AT(0x04000202)
#define WAIT_CONTROL HALFWORD_AT(0x04000204)
#define INTERRUPT_MASTER HALFWORD_AT(0x04000208)

// mGBA's log. A console has nothing at these addresses.
#define DEBUG_TEXT ((volatile char*)0x04FFF600)
#define DEBUG_FLAGS HALFWORD_AT(0x04FFF700)
#define DEBUG_ENABLE HALFWORD_AT(0x04FFF780)

#define EWRAM_END ((char*)0x02040000)

// From gba.ld.
extern uint32_t __code_start[], __code_end[], __code_image[];
extern uint32_t __iwram_start[], __iwram_end[], __iwram_image[];
extern uint32_t __data_start[], __data_end[], __data_image[];
extern uint32_t __ewram_start[], __ewram_end[], __ewram_image[];
extern uint32_t __bss_start[], __bss_end[], __sbss_start[], __sbss_end[];
extern void (*__constructors_start[])(void), (*__constructors_end[])(void);

// The game need not have all of these.
__attribute__((weak)) int main(int count, char** words);
__attribute__((weak)) void AgbMain(void);
__attribute__((weak)) extern void (*IntrTable[])(void);

static void copy(uint32_t* start, uint32_t* end, const uint32_t* image) {
  while (start < end) {
    *start++ = *image++;
  }
}

static void clear(uint32_t* start, uint32_t* end) {
  while (start < end) {
    *start++ = 0;
  }
}

// The lowest bit goes first, and is acknowledged.
__attribute__((target("arm"))) static void call_handler_in_table(void) {
  unsigned requests = INTERRUPT_ENABLE & INTERRUPT_FLAGS;
  for (unsigned bit = 0; requests >> bit != 0; bit++) {
    if (requests >> bit & 1) {
      INTERRUPT_FLAGS = 1 << bit;
      IntrTable[bit]();
      return;
    }
  }
}

void __start(void) {
  WAIT_CONTROL = WAIT_STATES;
  copy(__code_start, __code_end, __code_image);
  copy(__iwram_start, __iwram_end, __iwram_image);
  copy(__data_start, __data_end, __data_image);
  copy(__ewram_start, __ewram_end, __ewram_image);
  clear(__bss_start, __bss_end);
  clear(__sbss_start, __sbss_end);
  DEBUG_ENABLE = 0xC0DE;
  if (IntrTable) {
    INTERRUPT_HANDLER = call_handler_in_table;
  }
  for (void (**next)(void) = __constructors_start; next < __constructors_end; next++) {
    (*next)();
  }
  if (main) {
    main(0, NULL);
  } else {
    AgbMain();
  }
  exit(0);
}

static unsigned line_length;

static void send_line(void) {
  DEBUG_FLAGS = 0x103;
  line_length = 0;
}

int _write(int file, const char* bytes, int count) {
  for (int i = 0; i < count; i++) {
    if (bytes[i] == '\n' || line_length == 255) {
      send_line();
    }
    if (bytes[i] != '\n') {
      DEBUG_TEXT[line_length++] = bytes[i];
    }
  }
  return count;
}

void _exit(int status) {
  INTERRUPT_MASTER = 0;
  if (line_length > 0) {
    send_line();
  }
  for (;;) {
  }
}

// The heap is the rest of EWRAM.
void* _sbrk(int change) {
  static char* top = (char*)__sbss_end;
  if (change > EWRAM_END - top) {
    return (void*)-1;
  }
  top += change;
  return top - change;
}

// The output is a terminal, so that each line is sent as it ends.
int _fstat(int file, struct stat* status) {
  *status = (struct stat){.st_mode = S_IFCHR};
  return 0;
}

int _isatty(int file) {
  return 1;
}

// There are no files, no other programs and no clock.
static int fail(void) {
  return -1;
}

#define FAILS __attribute__((weak, alias("fail")))
FAILS int _close(void), _getpid(void), _gettimeofday(void), _kill(void), _lseek(void), _read(void),
    _times(void);
