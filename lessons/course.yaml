parts:
  - title: { en: Motion, ja: 動き }
    lessons:
      - any-angle
      - fixed-point
      - bouncing
      - dda
      - lines
      - float-cost
  - title: { en: Controllers, ja: コントローラー }
    lessons:
      - any-controller
      - deadzones
      - stick-to-game
      - corners
  - title: { en: Sampling, ja: サンプリング }
    lessons:
      - disc
      - sphere
      - enemies
