- id: profile
  term:
    en: profile
    ja: プロファイル
  reading: ぷろふぁいる
  also: [profiler, プロファイラ]
  section: profile
  meaning:
    en: A count of where a program spends its cycles, by function and by line. A profiler makes it.
    ja: プログラムがどの関数や行でサイクルを使ったかの集計です。これを作る道具がプロファイラです。

- id: lookup-table
  term:
    en: lookup table
    ja: 参照表
  reading: さんしょうひょう
  also: [LUT, ルックアップテーブル, テーブル]
  section: table
  meaning:
    en: An array of answers that were worked out beforehand, and are read in place of a slow function.
    ja: 答えを前もって計算して入れておき、遅い関数の代わりに読む配列です。

- id: hot-loop
  term:
    en: hot loop
    ja: ホットループ
  reading: ほっとるーぷ
  section: iwram
  meaning:
    en: The loop in which a program spends most of its time, and so the one that is worth making fast.
    ja: プログラムが時間の大半を使っているループです。速くする価値があるのは、ここです。
