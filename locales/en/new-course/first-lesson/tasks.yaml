- id: where
  kind: predict
  setup: dx=0.5
  watch: until=60
  readout: x
  question: The ball starts at x = 20, and moves 0.5 pixels a frame. Where is it after 60 frames?
  slips:
    - answer: 30
      why: That is how far it has moved. It did not start at 0.
  hints:
    - Add dx sixty times.
  solution: 20 + 60 × 0.5 = 50.

- id: in-an-int
  kind: choose
  setup: number=int
  question: "What does an int keep of `dx = 0.5`?"
  options:
    - text: Nothing.
      why: The fraction is cut off, so the ball stands still.
      correct: true
    - text: It becomes 1.
      why: C does not round. It cuts the fraction off.
  hints:
    - Press “Set up the lab”, and play.
  solution: "Nothing: 0.5 becomes 0."

- id: arrive
  kind: goal
  setup: dx=1
  frame: 40
  keep: [x0]
  marks: [{ x: 103, y: 83 }]
  question: Choose dx so that the ball is at x = 100 after 40 frames.
  conditions:
    - readout: x
      is: 100
      unmet: After 40 frames, x is not 100.
  answer: dx=2
  wrong: dx=1.5
  hints:
    - It has 80 pixels to go.
  solution: 80 / 40 = 2.

- id: round
  kind: write
  exercise: round
  setup: lab=fixed&op=mul-rounded&controls=a&figures=none
  question: "Write `round_fix`, which gives the whole number nearest to a 24.8 value. A half goes up. Use integers alone."
  given: typedef int32_t fix;
  starter: |
    int round_fix(fix value) {
      return 0;
    }
  answer: |
    int round_fix(fix value) {
      return (value + 128) >> 8;
    }
  slips:
    - code: int round_fix(fix value) { return value >> 8; }
      why: That always rounds down.
  hints:
    - Add a half first.
  solution: A half is 128.

- id: wrap
  kind: write
  function: int wrap_x(int x, int width)
  question: "A ball that leaves one side of the screen comes back on the other. Write `wrap_x`, which brings any x into 0 to width − 1."
  cases: ["5, 240", "245, 240", "-1, 240"]
  random: { width: 1..240, x: -1000..1000 }
  # Only subpixel grade tries these.
  private: ["-480, 240", "1000000, 7"]
  starter: |
    int wrap_x(int x, int width) {
      return x;
    }
  answer: |
    int wrap_x(int x, int width) {
      return (x % width + width) % width;
    }
  slips:
    - code: int wrap_x(int x, int width) { return x % width; }
      why: In C, the remainder of a negative number is never positive.
  hints:
    - "What is `-1 % 240` in C?"
  solution: "Take the remainder, add `width`, and take the remainder again."

- id: racket
  kind: program
  question: The arrow keys move the racket, and it slides off the screen. Change `racket.c` so that it stops at both walls.
  starter: racket
  readOnly: [main.c, racket.h]
  checks:
    - title: The racket stops at the left wall
      steps:
        - hold Left for 40 frames
        - variable: racket.x
          is: 0
    - title: The racket stops at the right wall
      steps:
        - hold Right for 40 frames
        - rightmost: white
          is: 239
        - width: white
          is: 32
      unmet: "`racket.x` is the racket's left edge, so leave room for its width."
  private:
    - title: It comes away from the wall again
      steps:
        - hold Right for 40 frames, then hold Left for 10 frames
        - variable: racket.x
          is: 178
  answer:
    racket.c: |
      #include "racket.h"

      void move_racket(u16 held) {
        if (held & KEY_LEFT) racket.x -= RACKET_SPEED;
        if (held & KEY_RIGHT) racket.x += RACKET_SPEED;
        if (racket.x < 0) racket.x = 0;
        if (racket.x > SCREEN_WIDTH - RACKET_WIDTH) racket.x = SCREEN_WIDTH - RACKET_WIDTH;
      }
  hints:
    - After moving, compare `racket.x` with 0 and with `SCREEN_WIDTH - RACKET_WIDTH`.
  solution: Move first. Then, if the racket has gone past a wall, put it back against that wall.
