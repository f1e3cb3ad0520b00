import type { Translated } from "../../shared/language.ts";

const en = {
  absences: {
    none: "No pad yet: press a button on yours.",
    blocked: "Gamepads are blocked by the embedding page.",
    unsupported: "Gamepads are not supported in this browser.",
  },
  connected: (names: string): string => `Gamepad: ${names}`,
  realInUse: (player: number, name: string): string => `Using player ${player}’s pad: ${name}`,
  virtualInUse: (aside: string): string => `Virtual pad. ${aside}`,
  waiting: "Move your own stick to switch.",
  ignored: "Set Pad to “any” to use yours.",

  listLabel: "List of real controllers",
  logLabel: "Log of arrivals and removals",
  player: (player: number): string => `Player ${player}`,
  ids: "ids",
  idPair: (vendor: string, product: string): string => `vendor ${vendor}, product ${product}`,
  noIds: "none given",
  buttons: (count: number): string => `buttons: ${count}`,
  axes: (count: number): string => `axes: ${count}`,
  switches: (count: number): string => `switches: ${count}`,
  timestamp: "timestamp",
  kinds: { "two-way": "two-way", "four-way": "four-way", "eight-way": "eight-way" },
  positions: {
    center: "centre",
    up: "up",
    "up-right": "up-right",
    right: "right",
    "down-right": "down-right",
    down: "down",
    "down-left": "down-left",
    left: "left",
    "up-left": "up-left",
  },
  inferred: "Labels and switch kinds are inferred: a browser reports neither.",
  emptyList:
    "None is connected, so the screen shows a virtual pad. Press its buttons and drag its stick, or click the screen and use X, Z, A, S and the arrow keys.",
  emptyLog: "Nothing yet.",
  events: {
    added: (player: number): string => `Player ${player} added`,
    removed: (player: number): string => `Player ${player} removed`,
  },

  map: "Map…",
  mapTitle: "Map a controller",
  close: "Close",
  controller: "Controller",
  connectOne: "No pad yet: connect one, and press any of its buttons.",
  idle: "Map everything in turn, or choose one row. Every lab uses the result.",
  mapAll: "Map everything",
  useDefault: "Back to the default",
  leaveUnbound: "Leave this one empty",
  stop: "Stop",
  pressFor: (target: string): string => `Press the input for ${target}…`,
  letGo: "Now let go.",
  letAxisGo: "Now let go, or put it back. Pull a trigger all the way first.",
  targets: {
    up: "Up",
    down: "Down",
    left: "Left",
    right: "Right",
    a: "A",
    b: "B",
    l: "L",
    r: "R",
    select: "Select",
    start: "Start",
    stickUp: "Stick up",
    stickDown: "Stick down",
    stickLeft: "Stick left",
    stickRight: "Stick right",
  },
  storageProblems: {
    unsaved:
      "This browser will not store profiles, so they last until you leave. Export keeps them.",
    damaged:
      "A stored profile is damaged, and is left as it is. Changes to it last until you leave, unless you go back to the default first.",
    newer:
      "A stored profile is from a newer Subpixel, and is left as it is. Changes to it last until you leave.",
  },

  export: "Export profiles",
  import: "Import profiles",
  exported: (count: number): string => `Profiles exported: ${count}.`,
  nothingToExport: "There is nothing to export until a controller has been mapped.",
  imported: (name: string, count: number): string => `Imported ${name}. Profiles in it: ${count}.`,
  notImported: (name: string, reason: string): string =>
    `${name} was not imported: ${reason} Nothing was changed.`,
  fileFaults: {
    "too-large": "a profile file holds at most 1 MB and 200 profiles.",
    damaged: "it is damaged or cut off.",
    "other-format": "it is not a file of Subpixel controller profiles.",
  },
  fileNewer: (version: number): string => `it is from a newer Subpixel (version ${version}).`,
  fieldDamaged: (place: number, field: string): string =>
    `“${field}” of profile ${place} is missing or not valid.`,
  profileTwice: (place: number): string =>
    `profile ${place} is for the same controller as an earlier one.`,
};

export type PadStrings = typeof en;

export const padStrings: Translated<PadStrings> = {
  en,
  ja: {
    absences: {
      none: "実物はボタンを押すと認識",
      blocked: "埋め込み元のページがパッドを禁止しています。",
      unsupported: "このブラウザはパッドに対応していません。",
    },
    connected: (names) => `ゲームパッド：${names}`,
    realInUse: (player, name) => `プレイヤー ${player} のパッドを使用中：${name}`,
    virtualInUse: (aside) => `仮想パッド使用中。${aside}`,
    waiting: "実物はスティックを動かすと使えます。",
    ignored: "実物を使うには「パッド」を自動にします。",

    listLabel: "実物のコントローラーの一覧",
    logLabel: "接続と取り外しの一覧",
    player: (player) => `プレイヤー ${player}`,
    ids: "ID",
    idPair: (vendor, product) => `ベンダー ${vendor}、製品 ${product}`,
    noIds: "なし",
    buttons: (count) => `ボタン：${count}`,
    axes: (count) => `軸：${count}`,
    switches: (count) => `スイッチ：${count}`,
    timestamp: "時刻",
    kinds: { "two-way": "2 方向", "four-way": "4 方向", "eight-way": "8 方向" },
    positions: {
      center: "中央",
      up: "上",
      "up-right": "右上",
      right: "右",
      "down-right": "右下",
      down: "下",
      "down-left": "左下",
      left: "左",
      "up-left": "左上",
    },
    inferred: "刻印とスイッチの種類は推定です。ブラウザはどちらも教えてくれません。",
    emptyList:
      "実物がないので、画面には仮想パッドを表示しています。ボタンを押したり、スティックをドラッグしたりできます。画面をクリックすれば、X、Z、A、S と矢印キーも使えます。",
    emptyLog: "まだありません。",
    events: {
      added: (player) => `プレイヤー ${player} 接続`,
      removed: (player) => `プレイヤー ${player} 取り外し`,
    },

    map: "割り当て…",
    mapTitle: "コントローラーの割り当て",
    close: "閉じる",
    controller: "コントローラー",
    connectOne: "ゲームパッドをつないで、ボタンをどれか押してください。",
    idle: "すべてを順に割り当てるか、項目を 1 つ選んでください。結果はどのラボでも使われます。",
    mapAll: "すべて割り当てる",
    useDefault: "標準に戻す",
    leaveUnbound: "これは割り当てない",
    stop: "やめる",
    pressFor: (target) => `「${target}」に使う入力を押してください…`,
    letGo: "離してください。",
    letAxisGo: "離すか、元の位置に戻してください。トリガーは一度奥まで引きます。",
    targets: {
      up: "上",
      down: "下",
      left: "左",
      right: "右",
      a: "A",
      b: "B",
      l: "L",
      r: "R",
      select: "Select",
      start: "Start",
      stickUp: "スティック上",
      stickDown: "スティック下",
      stickLeft: "スティック左",
      stickRight: "スティック右",
    },
    storageProblems: {
      unsaved:
        "このブラウザには保存できないため、割り当てはページを離れると消えます。書き出せば残せます。",
      damaged:
        "保存されている割り当てが壊れているため、そのままにしてあります。先に標準に戻さないと、変更はページを離れると消えます。",
      newer:
        "保存されている割り当ては新しい Subpixel のものなので、そのままにしてあります。変更はページを離れると消えます。",
    },

    export: "割り当てを書き出す",
    import: "割り当てを読み込む",
    exported: (count) => `${count} 件の割り当てを書き出しました。`,
    nothingToExport: "まだ割り当てがないので、書き出すものがありません。",
    imported: (name, count) => `${name} から ${count} 件の割り当てを読み込みました。`,
    notImported: (name, reason) =>
      `${name} を読み込めませんでした。${reason}何も変更していません。`,
    fileFaults: {
      "too-large": "割り当てのファイルは 1 MB、200 件までです。",
      damaged: "ファイルが壊れているか、途中で切れています。",
      "other-format": "Subpixel の割り当てのファイルではありません。",
    },
    fileNewer: (version) => `新しい Subpixel（バージョン ${version}）のファイルです。`,
    fieldDamaged: (place, field) => `${place} 件目の「${field}」がないか、正しくありません。`,
    profileTwice: (place) => `${place} 件目は、その前の割り当てと同じコントローラーのものです。`,
  },
};
