import type { Translated } from "../shared/language.ts";

const en = {
  languageName: "English",
  languageMenu: "Language",
  switchTheme: "Switch between light and dark",
  skipToText: "Skip to the text",
  lab: "Lab",
  needsScript: "The lab needs JavaScript, which is turned off.",
  notices: "Third-party notices",
  licence: "Subpixel is free to use and adapt under the MIT licence.",

  tagline: "The arithmetic inside small games",
  pitch:
    "How do you move a ball a third of a pixel on a machine that has only whole numbers? Find out by playing with a live Game Boy Advance screen, one idea at a time.",
  begin: "Start lesson 1",
  tryNow: "Or try one right here:",
  teasers: {
    motion: "Watch fixed point drift",
    line: "Step through a line",
    sphere: "See the poles crowd",
  },
  course: "The course",
  planned: "in preparation",
  minutes: (count: number): string => `${count} min`,
  forTeachers: "For teachers",
  teacherPitch:
    "Every state of every lab is a link. Set a lab up, choose Copy link, and put the address in an iframe on your course site. There are no accounts and no tracking, and nothing is fetched from anywhere else.",

  lessonNumber: (number: number): string => `Lesson ${number}`,
  contents: "In this lesson",
  otherLessons: "Other lessons",
  previous: "Previous",
  next: "Next",
  allLessons: "All lessons",
  goals: "By the end you can",
  mistake: "A common mistake",
  summary: "Summary",
  titled: (kind: string, title: string): string => `${kind}: ${title}`,
  fromEngine: "From the engine’s own source",
  scrubHint: "Drag sideways, or click to type",
  inText: (label: string): string => `${label}, in the text`,
};

export const siteStrings: Translated<typeof en> = {
  en,
  ja: {
    languageName: "日本語",
    languageMenu: "言語",
    switchTheme: "ライトとダークを切り替える",
    skipToText: "本文へ移動",
    lab: "ラボ",
    needsScript: "ラボを動かすには JavaScript を有効にしてください。",
    notices: "サードパーティのライセンス表示",
    licence: "Subpixel は MIT ライセンスのもとで、自由に利用・改変できます。",

    tagline: "小さなゲームの中の計算",
    pitch:
      "整数しか扱えないマシンで、ボールを 3 分の 1 ピクセルだけ動かすにはどうすればよいでしょうか。ゲームボーイアドバンスの画面を実際に動かしながら、ひとつずつ確かめていきましょう。",
    begin: "レッスン 1 を始める",
    tryNow: "この場で試すこともできます。",
    teasers: {
      motion: "固定小数点のずれを見る",
      line: "線を 1 点ずつ引く",
      sphere: "極に集まる点を見る",
    },
    course: "コース",
    planned: "準備中",
    minutes: (count) => `${count} 分`,
    forTeachers: "先生方へ",
    teacherPitch:
      "どのラボのどの状態も、リンクにできます。ラボを設定して「リンクをコピー」を押し、そのアドレスを授業サイトの iframe に入れてください。アカウントもトラッキングもなく、外部のサイトからは何も読み込みません。",

    lessonNumber: (number) => `レッスン ${number}`,
    contents: "このレッスンの内容",
    otherLessons: "ほかのレッスン",
    previous: "前へ",
    next: "次へ",
    allLessons: "レッスン一覧",
    goals: "このレッスンでできるようになること",
    mistake: "よくある間違い",
    summary: "まとめ",
    titled: (kind, title) => `${kind}：${title}`,
    fromEngine: "エンジンの実際のソースより",
    scrubHint: "左右にドラッグ、またはクリックして入力",
    inText: (label) => `本文中の ${label}`,
  },
};
