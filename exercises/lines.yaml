# The two references are the nearest pixels to the exact line, and differ only at an exact half.
- name: octant
  function: &function void draw_line(int x0, int y0, int x1, int y1)
  answer: &halves-up |
    void draw_line(int x0, int y0, int x1, int y1) {
      int dx = x1 - x0, dy = y1 - y0;
      int n = fmax(1, fmax(abs(dx), abs(dy)));
      for (int i = 0; i <= n; i++)
        plot(x0 + floor(1.0 * dx * i / n + 0.5), y0 + floor(1.0 * dy * i / n + 0.5));
    }
  either: &halves-down |
    void draw_line(int x0, int y0, int x1, int y1) {
      int dx = x1 - x0, dy = y1 - y0;
      int n = fmax(1, fmax(abs(dx), abs(dy)));
      for (int i = 0; i <= n; i++)
        plot(x0 + ceil(1.0 * dx * i / n - 0.5), y0 + ceil(1.0 * dy * i / n - 0.5));
    }
  cases:
    - 0, 0, 3, 8
    - 10, 10, 12, 15
    - 5, 2, 5, 6
    - 7, 7, 7, 8
    - 0, 0, 6, 7
    - 20, 0, 73, 159
    - 81, 0, 239, 159
  random:
    down: 1..60
    x0: 0..150
    y0: 0..90
    x1: x0..x0 + down - 1
    y1: y0 + down
  show: &show x0={x0}&y0={y0}&x1={x1}&y1={y1}
  lab: &lab __call(__in(0), __in(1), __in(2), __in(3));

# Each line of `octant`, and then with left and right changed over.
- name: two-octants
  function: *function
  answer: *halves-up
  either: *halves-down
  cases:
    [
      "0, 0, 3, 8",
      "3, 0, 0, 8",
      "10, 10, 12, 15",
      "12, 10, 10, 15",
      "5, 2, 5, 6",
      "7, 7, 7, 8",
      "0, 0, 6, 7",
      "6, 0, 0, 7",
      "20, 0, 73, 159",
      "73, 0, 20, 159",
      "81, 0, 239, 159",
      "239, 0, 81, 159",
    ]
  random:
    down: 1..60
    x0: 60..150
    y0: 0..90
    x1: x0 - down + 1..x0 + down - 1
    y1: y0 + down
  show: *show
  lab: *lab

# Each of those, and then upside down.
- name: four-octants
  function: *function
  answer: *halves-up
  either: *halves-down
  cases:
    [
      "0, 0, 3, 8",
      "3, 0, 0, 8",
      "0, 8, 3, 0",
      "3, 8, 0, 0",
      "10, 10, 12, 15",
      "12, 10, 10, 15",
      "10, 15, 12, 10",
      "12, 15, 10, 10",
      "5, 2, 5, 6",
      "5, 6, 5, 2",
      "7, 7, 7, 8",
      "7, 8, 7, 7",
      "0, 0, 6, 7",
      "6, 0, 0, 7",
      "0, 7, 6, 0",
      "6, 7, 0, 0",
      "20, 0, 73, 159",
      "73, 0, 20, 159",
      "20, 159, 73, 0",
      "73, 159, 20, 0",
      "81, 0, 239, 159",
      "239, 0, 81, 159",
      "81, 159, 239, 0",
      "239, 159, 81, 0",
    ]
  random:
    length: 1..60
    x0: 60..150
    y0: 60..90
    x1: x0 - length + 1..x0 + length - 1
    y1: "y0 + ((0..1) ? length : -length)"
  show: *show
  lab: *lab

- name: line
  function: *function
  answer: *halves-up
  either: *halves-down
  cases: [
      # Each octant.
      "10, 10, 13, 17",
      "10, 10, 7, 17",
      "10, 10, 13, 3",
      "10, 10, 7, 3",
      "10, 10, 17, 13",
      "10, 10, 3, 13",
      "10, 10, 17, 7",
      "10, 10, 3, 7",
      # The axes, the diagonals, and a single point.
      "10, 10, 15, 10",
      "10, 10, 5, 10",
      "10, 10, 10, 15",
      "10, 10, 10, 5",
      "10, 10, 14, 14",
      "10, 10, 6, 14",
      "10, 10, 10, 10",
      # Long lines.
      "10, 10, 239, 86",
      "239, 159, 0, 1",
      "200, 159, 147, 0",
    ]
  random: { x0: 0..79, y0: 0..79, x1: 0..79, y1: 0..79 }
  show: *show
  lab: *lab
