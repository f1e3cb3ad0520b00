parts:
  - title: { en: Motion, ja: 動き }
    wayIn:
      title: { en: Understand the arithmetic, ja: ゲームの計算を理解する }
      summary:
        en: How do you move a ball a third of a pixel, with only whole numbers?
        ja: 整数しか使えないのに、ボールを 3 分の 1 ピクセル動かすには？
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
  - title: { en: Making a game, ja: ゲームを作る }
    wayIn:
      title: { en: Make a GBA game, ja: GBA のゲームを作る }
      summary:
        en: From one pixel to a block breaker that you keep. Basic C is enough.
        ja: 1 個のピクセルから、持ち帰れるブロック崩しまで。C の基本だけで始められます。
    lessons:
      - screen-and-keys
      - time-and-frames
      - block-breaker
      - sprites-and-sound
      - fast-enough
