import type { Translated } from "../shared/language.ts";

const en = {
  done: "Done",
  tasksDone: (done: number, count: number): string => `${done} of ${count} tasks done`,
  hint: (number: number, count: number): string => `Hint ${number} of ${count}`,
  noMoreHints: "No more hints",

  right: "Correct.",
  wrong: "Not yet.",
  watchRight: "Watch it happen in the lab.",
  watchWrong: "Watch what the lab does, then try again.",
  goalMet: "The lab has reached the goal.",
  typeFirst: "Type your prediction first.",
  notANumber: (typed: string): string =>
    `“${typed}” is not a number. Forms such as 1.5 and 3/2 work.`,
  ambiguous: (typed: string, thousands: number, decimal: number): string =>
    `“${typed}” could mean ${thousands} or ${decimal}. Type the one that you mean.`,
  chooseFirst: "Choose an answer first.",
  setUpFirst: "The lab is not set up for this task. Press “Set up the lab”.",
  mustStay: (label: string, value: string): string =>
    `For this task, ${label} must stay at ${value}. “Set up the lab” puts it back.`,
  codeMustStay:
    "For this task, the program must stay as it was given. “Set up the lab” puts it back.",
  playItYourself:
    "That run is the worked solution’s. Press “Set up the lab”, and play it yourself.",
  changedSinceCheck: "Changed since the last check.",
  lastCheck: "Changed since the last check, which said:",
  notOwnCode: "This code is not your own, so it counts only if you check it.",
  yourCode: "Your code",
  doesNotCompile: "The code does not compile. The message under the editor says where and why.",
  codePasses: "This function passes every check.",
  seeUnderEditor: "The message under the editor says why.",
  stepThrough:
    "The first case that fails is under the editor. Press Step to go through it a line at a time.",
  needsEditor: "The editor could not be opened.",
  needsLab: "This task needs the lab, which could not start.",

  report: "Lab report",
  name: "Name:",
  answer: "Answer:",
  notDone: "Not done",
  hintsOpened: (count: number): string => `hints opened: ${count}`,
  solutionUnopened: "worked solution not opened",
  solutionOpened: {
    before: (time: string): string => `worked solution opened on ${time}, before the task was done`,
    after: (time: string): string => `worked solution opened on ${time}, after the task was done`,
    undone: (time: string): string => `worked solution opened on ${time}`,
  },
  nothingChanged: "no setting was changed",
  passedCode: "The code that passed:",
  latestCode: "The latest code, edited since it passed:",
  changedSince: "The task was passed earlier. This code has been changed since.",
  pictureOfLab: "The lab, for this answer",
  reportNote: "Made with Subpixel. The tasks were checked in the student’s own browser.",
  reportSaved: "The report is in your downloads. Open it to add your name and to print it.",

  imported: (name: string, count: number): string =>
    `Imported ${name}. Tasks done in it: ${count}.`,
  otherCourse: (name: string, title: string): string =>
    `${name} is from another course, “${title}”. Nothing was changed.`,
  importAnyway: "Import it into this course",
  exportedInParts: (count: number): string =>
    `Your work is more than one file may hold, so it was saved as ${count} files. Import each of them.`,
  resetQuestion: "Erase your progress in every lesson of this course, and all your code in it? ",
  scoreFalls: "Your score in the course site will fall to 0.",
  scoreStays: "Your score in the course site will not change.",
  erased: "Your progress was erased.",
  notImported: (name: string, reason: string): string =>
    `${name} was not imported: ${reason} Nothing was changed.`,
  fileTooLarge: "a progress file holds at most 100 MB.",
  fileDamaged: "it is damaged or cut off.",
  fileNotProgress: "it is not a Subpixel progress file.",
  fileNewer: (version: number): string => `it is from a newer Subpixel (version ${version}).`,
  entryDamaged: (task: string): string => `its entry “${task}” is damaged.`,
};

export type TaskStrings = typeof en;

export const taskStrings: Translated<TaskStrings> = {
  en,
  ja: {
    done: "完了",
    tasksDone: (done, count) => `課題 ${done} / ${count} 完了`,
    hint: (number, count) => `ヒント ${number} / ${count}`,
    noMoreHints: "ヒントは以上です",

    right: "正解です。",
    wrong: "まだ正解ではありません。",
    watchRight: "ラボで実際の動きを見てみましょう。",
    watchWrong: "ラボの動きを見てから、もう一度答えてください。",
    goalMet: "目標達成です。",
    typeFirst: "先に予想を入力してください。",
    notANumber: (typed) =>
      `「${typed}」は数として読めません。1.5 や 3/2 のように入力してください。`,
    ambiguous: (typed, thousands, decimal) =>
      `「${typed}」は ${thousands} とも ${decimal} とも読めます。どちらかの形で入力してください。`,
    chooseFirst: "先に答えを選んでください。",
    setUpFirst: "ラボがこの課題用になっていません。「ラボを準備する」を押してください。",
    mustStay: (label, value) =>
      `この課題では、「${label}」は ${value} のままにします。「ラボを準備する」で元に戻せます。`,
    codeMustStay: "この課題では、プログラムは書き換えません。「ラボを準備する」で元に戻せます。",
    playItYourself:
      "これは解答例のリプレイです。「ラボを準備する」を押して、自分でプレイしてください。",
    changedSinceCheck: "前回の判定のあとで変更されています。",
    lastCheck: "前回の判定のあとで変更されています。前回の指摘：",
    notOwnCode: "これは自分で書いたコードではないため、採点するまで記録されません。",
    yourCode: "自分のコード",
    doesNotCompile: "コンパイルできません。場所と理由は、エディタの下に出ています。",
    codePasses: "この関数は、すべての検査に合格しました。",
    seeUnderEditor: "理由は、エディタの下に出ています。",
    stepThrough:
      "最初に失敗したケースが、エディタの下に出ています。「1 行」を押すと、そのケースを 1 行ずつ追えます。",
    needsEditor: "エディタを開けませんでした。",
    needsLab: "この課題にはラボが必要ですが、ラボを起動できませんでした。",

    report: "実験レポート",
    name: "氏名：",
    answer: "解答：",
    notDone: "未完了",
    hintsOpened: (count) => `開いたヒント ${count} 個`,
    solutionUnopened: "解説は開いていません",
    solutionOpened: {
      before: (time) => `${time} に解説を開きました（完了前）`,
      after: (time) => `${time} に解説を開きました（完了後）`,
      undone: (time) => `${time} に解説を開きました`,
    },
    nothingChanged: "設定は変更していません",
    passedCode: "合格したコード：",
    latestCode: "合格後に編集した最新のコード：",
    changedSince: "課題には合格済みです。このコードは、そのあと変更されたものです。",
    pictureOfLab: "この解答でのラボの画面",
    reportNote: "Subpixel で作成しました。課題の判定は、学生本人のブラウザで行われています。",
    reportSaved: "レポートをダウンロードしました。開いて氏名を入力し、印刷してください。",

    imported: (name, count) => `${name} を読み込みました。完了した課題は ${count} 個です。`,
    otherCourse: (name, title) =>
      `${name} は別のコース「${title}」の記録です。いまの記録は変わっていません。`,
    importAnyway: "このコースに読み込む",
    exportedInParts: (count) =>
      `1 つのファイルに収まらないため、${count} 個のファイルに分けて保存しました。読み込むときは、すべて読み込んでください。`,
    resetQuestion: "このコースのすべてのレッスンの記録と、自分で書いたコードを消しますか？",
    scoreFalls: "授業サイトの得点も 0 点に下がります。",
    scoreStays: "授業サイトの得点は変わりません。",
    erased: "記録を消しました。",
    notImported: (name, reason) =>
      `${name} は読み込めませんでした。${reason}いまの記録は変わっていません。`,
    fileTooLarge: "記録のファイルは 100 MB までです。",
    fileDamaged: "ファイルが壊れているか、途中で切れています。",
    fileNotProgress: "Subpixel の記録のファイルではありません。",
    fileNewer: (version) =>
      `新しい版の Subpixel（バージョン ${version}）で書き出されたファイルです。`,
    entryDamaged: (task) => `「${task}」の項目が壊れています。`,
  },
};
