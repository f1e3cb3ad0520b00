// stdlib.h: ending a program. _Exit and abort are built in.

// C promises room for 32.
static void (*exit_handlers[32])(void);
static int exit_handler_count;

// The compiler also calls this as main returns.
void __call_exit_handlers(void) {
  while (exit_handler_count > 0) {
    exit_handlers[--exit_handler_count]();
  }
}

int atexit(void (*handler)(void)) {
  // Naming it has it linked.
  (void)__call_exit_handlers;
  if (exit_handler_count == sizeof exit_handlers / sizeof *exit_handlers) {
    return -1;
  }
  exit_handlers[exit_handler_count++] = handler;
  return 0;
}

_Noreturn void exit(int status) {
  __call_exit_handlers();
  _Exit(status);
}

_Noreturn void _exit(int status) {
  _Exit(status);
}
