import type { Translated } from "../shared/language.ts";

const en = {
  editor: "C source code",
  keys: "Click a line’s number, or press F9, for a breakpoint. Esc and then Tab leaves the editor.",
  program: "Program",
  startingCode: "Starting code",
  ownCode: (number: number): string => `My code ${number}`,
  givenCode: "Given code",
  passedCode: "Code that passed",
  cameFromElsewhere: "This is your latest code, from another tab or from an imported file.",
  notDeleted: "Nothing was deleted, because this code was changed elsewhere. Look at it first.",
  checking: "Checking…",
  ownIsKept: "This code came from a link or a solution. Your own is kept in the menu above.",
  editedBefore: "You have edited this code before. ",
  openEdited: "Open your version",
  unsaved:
    "This code is not being saved, because the browser’s storage is blocked or full. Copy the link before you leave.",
  delete: "Delete",
  reallyDelete: "Press again to delete",

  debugger: "Debugger",
  // Each has a label and then a tip.
  buttons: {
    restart: ["Restart", "Run again from the top"],
    run: ["Continue", "Run to the next breakpoint"],
    over: ["Step", "Run one line"],
    into: ["Into", "Run one line, and follow a call into its function"],
    out: ["Out", "Run until this function returns"],
    breakpoint: ["Breakpoint", "Set or clear a breakpoint on the cursor’s line (F9)"],
  },

  running: "Running.",
  paused: "Paused between frames.",
  finished: "The program has finished.",
  resting: (line: number): string => `The program is resting in the empty loop on line ${line}.`,
  busy: "Still running, and it has not waited for the screen for a while. If a loop is endless, Step shows where.",
  held: (line: number): string => `Stopped before line ${line}.`,
  heldInCall: (line: number, call: string): string => `Stopped before line ${line}, in ${call}.`,
  notLive: "The lab is showing something else. Edit this code, or press Restart, to run it.",
  notUsed:
    "With its present settings the lab does not call your function. Choose “your code” there, or set the lab up again.",
  place: (line: number, column: number): string => `Line ${line}, column ${column}:`,

  warning: "Warning. ",
  warningCount: (count: number): string => `There are ${count} warnings.`,
  droppedLines: "(Earlier lines have been dropped.)",
  output: "Output",
  variables: "Variables",
  globals: "globals",
  notSet: "not set",
  rawAndValue: "raw → value",
  frameCycles: (cycles: string, percent: string): string =>
    `Estimate for a GBA: about ${cycles} cycles a frame, or ${percent}% of what a frame has.`,
  tooSlow: (frames: number): string => ` A GBA would take ${frames} frames over each of these.`,
  runCycles: (cycles: string, frames: string): string =>
    `Estimate for a GBA: about ${cycles} cycles, or ${frames} frames, without the printing.`,
  callCycles: (cycles: string): string =>
    `Estimate for a GBA: about ${cycles} cycles for one call.`,

  starters: {
    ball: {
      name: "A bouncing box",
      note: "A whole GBA program, in 24.8 fixed point. Change dx in main, and it runs again as you type.",
    },
    hello: {
      name: "Printing the drift",
      note: "printf writes to Output. Try another dx, or double for float.",
    },
    keys: {
      name: "Reading the keys",
      note: "Click the screen, then use the arrow keys and X. A gamepad works too, and so does Keys below the screen.",
    },
    disc: {
      name: "Points in two discs",
      note: "The left disc takes its radius as it comes. The right one takes a square root.",
    },
    fill: {
      name: "Every pixel, every frame",
      note: "It keeps up here. See what the estimate says of a real GBA.",
    },
    bugs: {
      name: "Find three bugs",
      note: "Each stops the program at its line. Mend one to meet the next.",
    },
  },
};

export type CodeStrings = typeof en;

export const codeStrings: Translated<CodeStrings> = {
  en,
  ja: {
    editor: "C のソースコード",
    keys: "行番号のクリックか F9 でブレークポイントを置けます。エディタから出るには Esc、続けて Tab です。",
    program: "プログラム",
    startingCode: "最初のコード",
    ownCode: (number) => `自分のコード ${number}`,
    givenCode: "受け取ったコード",
    passedCode: "合格したコード",
    cameFromElsewhere: "別のタブか、読み込んだファイルにあった最新のコードです。",
    notDeleted: "このコードは別の場所で変更されたため、削除していません。内容を確認してください。",
    checking: "確認しています…",
    ownIsKept: "これはリンクか解答例のコードです。自分のコードは、上のメニューに残っています。",
    editedBefore: "このコードは以前に編集しています。",
    openEdited: "自分の版を開く",
    unsaved:
      "ブラウザの保存領域が使えないか、いっぱいのため、このコードは保存されません。ページを離れる前に、リンクをコピーしてください。",
    delete: "削除",
    reallyDelete: "もう一度押すと削除",

    debugger: "デバッガ",
    buttons: {
      restart: ["最初から", "最初から実行し直します"],
      run: ["続行", "次のブレークポイントまで実行します"],
      over: ["1 行", "1 行だけ実行します"],
      into: ["中へ", "1 行だけ実行し、関数の呼び出しがあれば中に入ります"],
      out: ["外へ", "この関数から戻るまで実行します"],
      breakpoint: ["ブレークポイント", "カーソルの行のブレークポイントを切り替えます（F9）"],
    },

    running: "実行中です。",
    paused: "フレームの切れ目で一時停止しています。",
    finished: "プログラムは終了しました。",
    resting: (line) => `${line} 行目の空のループで待機しています。`,
    busy: "実行中ですが、しばらく垂直ブランクを待っていません。無限ループなら、「1 行」を押すと場所がわかります。",
    held: (line) => `${line} 行目の手前で止まっています。`,
    heldInCall: (line, call) => `${call} の途中、${line} 行目の手前で止まっています。`,
    notLive:
      "ラボはいま別のものを表示しています。このコードを編集するか、「最初から」を押すと実行します。",
    notUsed:
      "いまの設定では、ラボはこの関数を呼び出しません。ラボで「自分のコード」を選ぶか、ラボを準備し直してください。",
    place: (line, column) => `${line} 行目 ${column} 文字目：`,

    warning: "【警告】",
    warningCount: (count) => `警告が ${count} 件あります。`,
    droppedLines: "（これより前の行は省略されました）",
    output: "出力",
    variables: "変数",
    globals: "グローバル変数",
    notSet: "未初期化",
    rawAndValue: "生の値 → 値",
    frameCycles: (cycles, percent) =>
      `GBA での推定：1 フレームあたり約 ${cycles} サイクル（使える量の ${percent}%）です。`,
    tooSlow: (frames) => `GBA では、この 1 回に ${frames} フレームかかります。`,
    runCycles: (cycles, frames) =>
      `GBA での推定：約 ${cycles} サイクル（${frames} フレーム分）です。文字の出力は含みません。`,
    callCycles: (cycles) => `GBA での推定：1 回の呼び出しで約 ${cycles} サイクルです。`,

    starters: {
      ball: {
        name: "跳ね返る箱",
        note: "24.8 固定小数点で書いた、GBA のプログラム全体です。main の dx を変えると、すぐに実行し直されます。",
      },
      hello: {
        name: "ずれを表示する",
        note: "printf の結果は「出力」に出ます。dx を変えたり、float を double にしたりしてみましょう。",
      },
      keys: {
        name: "キーを読む",
        note: "画面をクリックしてから、矢印キーと X キーで操作します。ゲームパッドや、画面の下の「キー」も使えます。",
      },
      disc: {
        name: "2 つの円板に点を打つ",
        note: "左の円板は乱数をそのまま半径にし、右の円板は平方根を取っています。",
      },
      fill: {
        name: "毎フレーム全画面を塗る",
        note: "ここでは間に合っています。本物の GBA ではどうか、推定を見てみましょう。",
      },
      bugs: {
        name: "3 つのバグを探す",
        note: "どのバグも、その行でプログラムを止めます。1 つ直すと次が現れます。",
      },
    },
  },
};
