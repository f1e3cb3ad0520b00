import type { Translated } from "../shared/language.ts";

// Those that end in a space are put together into one paragraph.
const en = {
  inBrowser: "It is kept in this browser only. ",
  reported: "Your tasks are reported to the course site. ",
  codeInBrowser: "Your code is kept in this browser only. ",
  onlyCode: "Tasks that you do here are not kept. Your code is, in this browser only. ",
  inFrame:
    "This page is inside another site’s, so the browser keeps your work for that site alone. Safari keeps it only until it quits. ",
  untilCleared: "It stays until you clear this site’s data. ",
  mayBeDeleted:
    "The browser may delete it: a private window does on closing, and Safari after seven days without a visit. ",
  exportIt: "Export it to keep a copy or to move it to another device.",

  places: {
    frame: "Work that is done inside another site’s page may not be kept for long. ",
    "lms-tab":
      "This tab is outside the course site. Your work here is reported through the course’s own window, now or when you next open it.",
    "outside-lms":
      "This tab is outside the course site, so nothing that you do here counts towards your score. Open the course from the course site. Export and Import will carry over what you have done here.",
  },
  doesNotCount: "Here it does not count towards your score in the course site.",
  openOwnTab: "Open in its own tab, with your progress",
  copiedToTab: "Your progress was copied to the new tab. Carry on there. ",
  noTab: "The browser would not open a tab from here. Export your progress to keep it. ",

  unsaved:
    "Nothing is being saved, because this browser’s storage is blocked or full. The tasks still work; export your progress before you leave the page.",
  damaged: (name: string): string =>
    `Something that was saved for ${name} is damaged. It is left as it is, and new work is saved as usual.`,
  newer: (name: string): string =>
    `Something was saved for ${name} by a newer Subpixel. It is left as it is, and new work is saved as usual.`,
};

export const keepingStrings: Translated<typeof en> = {
  en,
  ja: {
    inBrowser: "記録はこのブラウザにだけ保存されます。",
    reported: "課題の結果は授業サイトに送信されます。",
    codeInBrowser: "コードはこのブラウザにだけ保存されます。",
    onlyCode: "ここで解いた課題は記録されません。コードはこのブラウザにだけ保存されます。",
    inFrame:
      "このページは別のサイトに埋め込まれているため、記録はそのサイト専用の領域に保存されます。Safari では、終了すると消えます。",
    untilCleared: "このサイトのデータを消去するまで残ります。",
    mayBeDeleted:
      "ブラウザが自動で消すこともあります（プライベートウィンドウでは閉じたとき、Safari では 7 日間開かなかったとき）。",
    exportIt: "控えを取るときや別の端末に移すときは、書き出してください。",

    places: {
      frame: "別のサイトに埋め込まれたページでは、記録が長く残らないことがあります。",
      "lms-tab":
        "このタブは授業サイトの外にあります。ここでの結果は、コースのウィンドウが開いていればすぐに、閉じていれば次に開いたときに送信されます。",
      "outside-lms":
        "このタブは授業サイトの外にあるため、ここで解いても得点になりません。授業サイトからコースを開いてください。ここでの記録は、「書き出す」と「読み込む」で移せます。",
    },
    doesNotCount: "ここでの結果は、授業サイトの得点にはなりません。",
    openOwnTab: "記録ごと別のタブで開く",
    copiedToTab: "記録を新しいタブにコピーしました。続きはそちらで進めてください。",
    noTab: "ここからはタブを開けませんでした。記録を残すには、書き出してください。",

    unsaved:
      "ブラウザの保存領域が使えないか、いっぱいのため、記録は保存されません。課題はそのまま解けます。ページを離れる前に、記録を書き出してください。",
    damaged: (name) =>
      `${name} の記録の一部が壊れています。その部分はそのまま残し、これからの記録は通常どおり保存します。`,
    newer: (name) =>
      `${name} の記録の一部は、新しい版の Subpixel で保存されたものです。その部分はそのまま残し、これからの記録は通常どおり保存します。`,
  },
};
