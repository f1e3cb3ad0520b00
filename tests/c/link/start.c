// What a project needs around its main, beyond src/rom/start.s.
extern int ewram_start[], ewram_end[], ewram_image[];
extern char end[];

int __real_main(void);

void __wrap_main(void) {
  for (int i = 0; ewram_start + i < ewram_end; i++) {
    ewram_start[i] = ewram_image[i];
  }
  __real_main();
  for (;;) {
  }
}

void* _sbrk(int size) {
  static char* top = end;
  if (top + size > (char*)0x02040000) {
    return (void*)-1;
  }
  top += size;
  return top - size;
}
