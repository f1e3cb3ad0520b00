- id: struct
  term: { en: struct, ja: 構造体 }
  reading: こうぞうたい
  also: [member, メンバ]
  section: structs
  meaning:
    en: A C type that holds several variables, its members. A dot picks out one of them.
    ja: いくつかの変数（メンバ）をひとまとめにした、C の型です。メンバはドットで指定します。

- id: pointer
  term: { en: pointer, ja: ポインタ }
  reading: ぽいんた
  also: [address, アドレス]
  section: pointers
  meaning:
    en: A variable that holds another’s address, its place in memory. Through it, a function can change its caller’s variable.
    ja: ほかの変数のアドレス（メモリ上の場所）を入れておく変数です。これを渡せば、関数から呼び出し元の変数を書き換えられます。

- id: zone
  term: { en: zone, ja: 区画 }
  also: [paddle, パドル, 跳ね返る, 反射]
  reading: くかく
  section: bar
  meaning:
    en: One of the bar’s 17 parts. Each sends the ball off at an angle of its own.
    ja: バーを 17 に分けた部分のひとつです。区画ごとに、ボールが飛び出す角度が決まっています。

- id: sticking
  term: { en: sticking, ja: めり込み }
  reading: めりこみ
  section: sticking
  meaning:
    en: The fault in which a ball stays inside a wall, and turns round in every frame.
    ja: ボールが壁の中に残り、毎フレーム向きを変え続ける不具合です。

- id: tunnelling
  term: { en: tunnelling, ja: すり抜け }
  also: [tunneling, collision, 当たり判定, 衝突, トンネリング]
  reading: すりぬけ
  section: tunnelling
  meaning:
    en: The fault in which a fast ball jumps over an obstacle between two frames.
    ja: 速いボールが、フレームとフレームの間に障害物を飛び越えてしまう不具合です。
