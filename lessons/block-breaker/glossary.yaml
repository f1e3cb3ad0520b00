- id: header
  term:
    en: header
    ja: ヘッダ
  reading: へっだ
  also: [include, declaration, extern, 宣言]
  section: files
  meaning:
    en: A file of declarations that other files include, so that they know of each other’s functions and variables.
    ja: 宣言を集めたファイルです。インクルードすると、ほかのファイルの関数や変数が使えます。

- id: static
  term: static
  section: files
  meaning:
    en: Keeps a global or a function private to its file. A static variable keeps its value between calls.
    ja: グローバル変数や関数を、そのファイル専用にします。static な変数は、呼び出しの間も値を保ちます。

- id: linking
  term:
    en: linking
    ja: リンク
  reading: りんく
  also: [linker, リンカ]
  section: files
  meaning:
    en: Joining compiled files into one program, by the names that they share.
    ja: コンパイル済みのファイルを、共有する名前でつないで、ひとつのプログラムにすることです。

- id: overlap
  term:
    en: overlap test
    ja: 重なりの判定
  reading: かさなりのはんてい
  also: [AABB]
  section: overlap
  meaning:
    en: Two boxes overlap if each begins before the other ends, both across and down.
    ja: 横にも縦にも、どちらも相手の終わりより手前から始まっていれば、2 つの四角は重なっています。

- id: state-machine
  term:
    en: state machine
    ja: 状態機械
  reading: じょうたいきかい
  also: [enum, ステートマシン, 状態遷移]
  section: states
  meaning:
    en: A program that is in one of a few named states, and has rules for going from one to another.
    ja: いくつかの状態のどれかにいて、決まった条件で別の状態へ移るプログラムの作りです。
