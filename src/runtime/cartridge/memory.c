// The free part of EWRAM. newlib's heap grows from its start, and a second stack from its end, for
// alloca and arrays of variable length.

static unsigned heap_bytes;
static unsigned stack_bytes;

static unsigned free_bytes(void) {
  return __layout.heap_end - __layout.heap_start - heap_bytes - stack_bytes;
}

void* _sbrk_r(void* thread, int change) {
  if (change > (int)free_bytes()) {
    return (void*)-1;
  }
  heap_bytes += change;
  return __layout.heap_start + heap_bytes - change;
}

void* __stack_allocate(unsigned size, const char* name) {
  if (size > (free_bytes() & ~7)) {
    puts("stack overflow");
    abort();
  }
  stack_bytes += (size + 7) & ~7;
  return __layout.heap_end - stack_bytes;
}

unsigned __stack_save(void) {
  return stack_bytes;
}

void __stack_restore(unsigned saved) {
  stack_bytes = saved;
}
