// What happens before main and after it.

// The linker replaces this variable with its own: see src/cc/arm/linker/start_up.cpp.
struct {
  struct {
    const void* image;
    void* start;
    unsigned copied_words;
    unsigned zeroed_words;
  } iwram, ewram;
  char* heap_start;
  char* heap_end;
  unsigned wait_states;
  int (*entry)(int, char**);
  void (*exit_handlers)(void);
  int* error_number;
  void (*dispatcher)(void);
  void (**handlers)(void);
  unsigned handler_count;
} __layout;

#define HALFWORD_AT(address) (*(volatile uint16_t*)(address))
#define WORD_AT(address) (*(volatile uint32_t*)(address))

#define INTERRUPT_HANDLER WORD_AT(0x03007FFC)
#define DMA_SOURCE WORD_AT(0x040000D4)
#define DMA_DESTINATION WORD_AT(0x040000D8)
#define DMA_CONTROL WORD_AT(0x040000DC)
#define INTERRUPT_ENABLE HALFWORD_AT(0x04000200)
#define INTERRUPT_FLAGS HALFWORD_AT(0x04000202)
#define WAIT_CONTROL HALFWORD_AT(0x04000204)
#define INTERRUPT_MASTER HALFWORD_AT(0x04000208)

#define DMA_COPY 0x84000000
#define DMA_FILL 0x85000000

static void open_output(void);
static void close_output(void);

static void transfer(const volatile void* from, void* to, unsigned words, uint32_t how) {
  if (words > 0) {
    DMA_SOURCE = (uint32_t)from;
    DMA_DESTINATION = (uint32_t)to;
    DMA_CONTROL = how | (words & 0xFFFF);
    while (DMA_CONTROL >> 31) {
    }
    DMA_CONTROL = 0;
  }
}

// A debugger knows by this function that there is no more to come.
__attribute__((noinline)) void __program_has_ended(void) {
  for (;;) {
  }
}

void _Exit(int status) {
  INTERRUPT_MASTER = 0;
  close_output();
  __program_has_ended();
}

__attribute__((noinline)) void abort(void) {
  _Exit(1);
}

// IWRAM goes first, because a multiboot image has it where EWRAM's zeros will be.
#define FILL_MEMORY(part)                                                                          \
  transfer(part.image, part.start, part.copied_words, DMA_COPY);                                   \
  transfer(&zero, (uint32_t*)part.start + part.copied_words, part.zeroed_words, DMA_FILL)

void __start(void) {
  volatile uint32_t zero = 0;
  WAIT_CONTROL = __layout.wait_states;
  FILL_MEMORY(__layout.iwram);
  FILL_MEMORY(__layout.ewram);
  INTERRUPT_HANDLER = (uint32_t)__layout.dispatcher;
  open_output();
  __layout.entry(0, 0);
  if (__layout.exit_handlers) {
    __layout.exit_handlers();
  }
  _Exit(0);
}

// For a program with an IntrTable. The lowest bit goes first, and is acknowledged.
__attribute__((target("arm"))) void __dispatch_interrupt(void) {
  unsigned requests = INTERRUPT_ENABLE & INTERRUPT_FLAGS;
  for (unsigned bit = 0; requests >> bit != 0; bit++) {
    if (requests >> bit & 1) {
      INTERRUPT_FLAGS = 1 << bit;
      if (bit < __layout.handler_count && __layout.handlers[bit]) {
        __layout.handlers[bit]();
      }
      return;
    }
  }
}

// Where newlib's routines keep errno.
int* __errno_address(void) {
  static int unread;
  return __layout.error_number ? __layout.error_number : &unread;
}

// Only the judge's hidden code calls these, and a debugger may stand in for them.
double __in(int number) {
  return 0;
}

void __out(double result) {}

void __observe(int has_returned) {}

// The compiler asks every program for one. Nothing calls it.
int main(void) {
  return 0;
}
