- name: position
  function: float next_position(float position, float velocity)
  kernels: [next_position]
  cases: ["20, 4", "100, -3", "20, 0.5", "10.25, 1", "0, 2", "50, 0"]
  # A float holds 64ths exactly.
  random:
    position: (0..15000) / 64.0
    velocity: (-256..256) / 64.0
  within: 0.000001
  show: aim=xy&x0={position}&dx={velocity}
  lab: __out(__call(__in(0), __in(1)));
  allowance: 6000

- name: round
  function: int round_fix(fix value)
  kernels: [round_fix]
  forbid: [floating-point]
  cases: [
      704,
      256,
      0,
      383,
      384,
      127,
      128,
      -256,
      -1,
      -129,
      -128,
      -384,
      -385,
      640,
      -640,
      1,
      129,
      255,
      -127,
      # The ends of the range that the task gives.
      4095871,
      4095872,
      -4095872,
      -4095873,
      -4096000,
    ]
  random: { value: -100000..100000 }
  show: a={value}/256
  lab: __out(__call(__in(0)));
  allowance: 6000

- name: multiply
  function: fix multiply(fix a, fix b)
  kernels: [multiply_wide]
  answer: fix multiply(fix a, fix b) { return multiply_wide(a, b); }
  cases:
    - 384, 384
    - 256, 256
    - 0, 700
    - 102, 2560
    - -384, 384
    - -384, -512
    - 1, 255
    - -1, 1
    - -85, 300
    - 51200, 51200
    - -256000, 128001
    # One operand may be very large, while the result still fits.
    - 255, 1 << 24
    - 1 << 24, 255
    - -255, (1 << 24) + 1
    - (1 << 24) + 1, -255
    - INT32_MAX, 256
    - 256, INT32_MIN
    - 1, INT32_MAX
    - INT32_MIN, -1
    - 741455, 741455
  # Sizes of 39 bits between them give a result of 31.
  random:
    bits: 10..29
    a: 1 - (1 << bits)..(1 << bits) - 1
    b: 1 - (1 << (39 - bits))..(1 << (39 - bits)) - 1
  show: a={a}/256&b={b}/256
  lab: __out(__call(__in(0), __in(1)));
  allowance: 6000

# The student defines the struct, with its members in any order.
- name: move
  function: void move_ball(struct Axis* ball)
  kernels: [move_ball]
  cases:
    - "{.position = 5000, .velocity = 300}"
    - "{.position = 5000, .velocity = -300}"
    - "{.position = 5000, .velocity = 0}"
    - "{.position = 0, .velocity = 1}"
    - "{.position = 100, .velocity = -300}"
  random:
    ball: "{.position = 0..61184, .velocity = -3072..3072}"
  numbers: decimal
  lab: |
    struct Axis ball = {.position = __in(0), .velocity = __in(1)};
    __call(&ball);
    __out((int)ball.position); __out((int)ball.velocity);
  allowance: 6000

- name: bounce
  function: void step_ball(struct Axis* ball, fix low, fix high)
  kernels: [move_ball, bounce_between]
  answer: |
    void step_ball(struct Axis* ball, fix low, fix high) {
      move_ball(ball);
      bounce_between(ball, low, high);
    }
  cases:
    # Free, past each wall, exactly on each, and in each but already leaving.
    - "{.position = 5000, .velocity = 300}, 1000, 9000"
    - "{.position = 8900, .velocity = 300}, 1000, 9000"
    - "{.position = 1100, .velocity = -300}, 1000, 9000"
    - "{.position = 8700, .velocity = 300}, 1000, 9000"
    - "{.position = 1300, .velocity = -300}, 1000, 9000"
    - "{.position = 9200, .velocity = -50}, 1000, 9000"
    - "{.position = 800, .velocity = 50}, 1000, 9000"
    - "{.position = 5000, .velocity = 0}, 1000, 9000"
    # Barely past, at rest in a wall, and far from 0.
    - "{.position = 9000, .velocity = 1}, 1000, 9000"
    - "{.position = 1000, .velocity = -1}, 1000, 9000"
    - "{.position = 9200, .velocity = 0}, 1000, 9000"
    - "{.position = 800, .velocity = 0}, 1000, 9000"
    - "{.position = 100, .velocity = -300}, 0, 61184"
    - "{.position = 60000, .velocity = 2560}, 0, 61184"
    - "{.position = -900, .velocity = -300}, -1000, 1000"
  random:
    low: 0..5000
    high: low + 2000..low + 4000
    ball: "{.position = low - 200..high + 200, .velocity = -900..900}"
  numbers: decimal
  lab: |
    struct Axis ball = {.position = __in(0), .velocity = __in(1)};
    __call(&ball, __in(2), __in(3));
    __out((int)ball.position); __out((int)ball.velocity);
  allowance: 6000

- name: dda
  function: void dda_step(struct Dda* x)
  kernels: [dda_step]
  cases:
    - "{.q = 10, .r = 0, .a = 1, .b = 3}"
    - "{.q = 10, .r = 5, .a = 3, .b = 7}"
    - "{.q = 10, .r = 2, .a = 1, .b = 3}"
    - "{.q = 10, .r = 0, .a = 0, .b = 3}"
    - "{.q = 10, .r = 1, .a = 7, .b = 3}"
    - "{.q = 10, .r = 2, .a = -1, .b = 3}"
    - "{.q = 10, .r = 1, .a = -1, .b = 3}"
    - "{.q = 10, .r = 0, .a = -1, .b = 3}"
    - "{.q = 10, .r = 1, .a = -8, .b = 3}"
    - "{.q = -4, .r = 0, .a = 2, .b = 1}"
    - "{.q = 10, .r = 0, .a = -6, .b = 3}"
    - "{.q = 10, .r = 2, .a = 1000, .b = 3}"
    - "{.q = 10, .r = 2, .a = -1000, .b = 3}"
    - "{.q = 200, .r = 40000, .a = 30001, .b = 70001}"
    - "{.q = 200, .r = 40000, .a = -40001, .b = 70001}"
  random:
    b: 1..50
    x: "{.q = -240..240, .r = 0..b - 1, .a = -4 * b..4 * b, .b = b}"
  lab: |
    struct Dda x = {.q = __in(0), .r = __in(1), .a = __in(2), .b = __in(3)};
    __call(&x);
    __out((int)x.q); __out((int)x.r); __out((int)x.a); __out((int)x.b);
  allowance: 6000
