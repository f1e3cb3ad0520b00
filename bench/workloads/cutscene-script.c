// Runs the bytecode of a cutscene on a stack machine.
#include <stdbool.h>
#include <stdint.h>

enum {
  END,
  PUSH,
  LOAD,
  STORE,
  ADD,
  SUB,
  MUL,
  AND,
  LESS,
  DUP,
  DROP,
  JUMP,
  UNLESS,
  WALK,
  FLAG,
  WAIT
};

typedef struct {
  const uint8_t* code;
  uint16_t next;
  uint8_t top;
  int16_t stack[16], variables[8];
  int16_t x, y;
  uint32_t flags;
} Script;

// clang-format off
static const uint8_t scene[] = {
  LOAD, 0, PUSH, 120, LESS, UNLESS, 40,
  LOAD, 0, DUP, MUL, PUSH, 7, AND, LOAD, 1, PUSH, 3, AND, WALK,
  LOAD, 1, LOAD, 0, SUB, DUP, FLAG, DUP, STORE, 1, DROP,
  LOAD, 0, PUSH, 1, ADD, STORE, 0, JUMP, 41,
  END,
  WAIT, JUMP, 0,
};
// clang-format on

static Script scripts[3];
volatile int input = 5;

static void push(Script* script, int value) {
  script->stack[script->top++] = value;
}

static int pop(Script* script) {
  return script->stack[--script->top];
}

static bool run_until_wait(Script* script) {
  for (;;) {
    int a, b;
    switch (script->code[script->next++]) {
    case END:
      return false;
    case PUSH:
      push(script, script->code[script->next++]);
      break;
    case LOAD:
      push(script, script->variables[script->code[script->next++]]);
      break;
    case STORE:
      script->variables[script->code[script->next++]] = pop(script);
      break;
    case ADD:
      b = pop(script), a = pop(script);
      push(script, a + b);
      break;
    case SUB:
      b = pop(script), a = pop(script);
      push(script, a - b);
      break;
    case MUL:
      b = pop(script), a = pop(script);
      push(script, a * b);
      break;
    case AND:
      b = pop(script), a = pop(script);
      push(script, a & b);
      break;
    case LESS:
      b = pop(script), a = pop(script);
      push(script, a < b);
      break;
    case DUP:
      push(script, script->stack[script->top - 1]);
      break;
    case DROP:
      script->top--;
      break;
    case JUMP:
      script->next = script->code[script->next];
      break;
    case UNLESS:
      script->next = pop(script) ? script->next + 1 : script->code[script->next];
      break;
    case WALK:
      script->y += pop(script);
      script->x += pop(script);
      break;
    case FLAG:
      script->flags ^= 1u << (pop(script) & 31);
      break;
    case WAIT:
      return true;
    }
  }
}

int main(void) {
  int sum = 0;
  for (int i = 0; i < 3; i++) {
    scripts[i].code = scene;
    scripts[i].variables[1] = input * i;
    while (run_until_wait(&scripts[i])) {
      sum += scripts[i].x ^ scripts[i].y ^ (scripts[i].flags & 255);
    }
  }
  return sum;
}
