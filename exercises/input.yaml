- name: pressed
  function: uint32_t just_pressed(uint32_t before, uint32_t now)
  kernels: [just_pressed]
  cases:
    - 0b0000, 0b0001
    - 0b0000, 0b0000
    - 0b0001, 0b0001
    - 0b0001, 0b0000
    - 0b0000, 0b0100
    - 0b0001, 0b0101
    - 0b0110, 0b1010
    - 0, 0x80000000
  random: { before: 0..0xFFFFFFFF, now: 0..0xFFFFFFFF }
  numbers: binary
  lab: __out(__call(__in(0), __in(1)));
  allowance: 6000

- name: deadzone
  function: bool is_outside(double x, double y, double r)
  kernels: [is_outside]
  cases:
    - 1, 0.5, 0.1
    - 0.5, 0.5, 0.1
    - 0.55, 0.48, 0.1
    - 0, 0.5, 0.1
    - 0.5, 0, 0.1
    - 0.5, 1, 0.1
    - 0.65, 0.5, 0.1
    - 0.58, 0.58, 0.1
    - 0.75, 0.5, 0.25
    - 0.02, 0.02, 0.1
    - 0.5, 0.25, 0.25
    - 0.5, 0.5, 0
    - 0.5, 0.501, 0
    - 1, 0.5, 0.6
    - 1, 1, 0.6
  # No whole number of hundredths lies on such a circle, so rounding cannot decide a case.
  random:
    x: (10..90) / 100.0
    y: (10..90) / 100.0
    r: ((2..40) * 10 + 5) / 1000.0
  lab: __out(__call(__in(0), __in(1), __in(2)));
  allowance: 6000

- name: pipeline
  function: double game_input(int value)
  kernels: [game_input]
  cases: [59, 0, 118, 127, 24, 23, -59, -23, -24, -118, -127, 119, -119, -127..127]
  show: sx={value}
  lab: __out(__call(__in(0)));
  allowance: 6000
