- id: spawn
  term: { en: spawning, ja: 出現（スポーン） }
  reading: しゅつげん
  section: spawning
  meaning:
    en: Putting a new enemy into a game.
    ja: 新しい敵をゲームの中に登場させることです。
