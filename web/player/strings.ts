import type { Translated } from "../shared/language.ts";

const en = {
  loading: "Loading the lab…",
  loadFailed: "The lab could not start.",
  tryAgain: "Try again",
  stopped: "The lab has stopped, through no fault of yours.",
  restart: "Restart where it was",
  restartAfresh: "Restart from the defaults",
  noWebAssembly: "This browser has WebAssembly turned off, or is too old to have it.",
  noSimd: "This browser has no WebAssembly SIMD. It came in Chrome 91, Firefox 89 and Safari 16.4.",
  networkFailed: (file: string): string =>
    `${file} could not be downloaded. Check the connection. If that is fine, the site may have been updated: reload the page.`,
  siteUpdated: "The site has probably been updated since this page was opened: reload the page.",
  serverRefused: (file: string, status: number): string =>
    `The server answered ${status} for ${file}.`,
  wrongSize: (file: string): string =>
    `${file} arrived damaged or cut short. A proxy or the server may have replaced it, or the site may have been updated: reload the page.`,
  blockedByPolicy:
    "This site’s Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  engineFailed: (cause: string): string => `The engine reported: ${cause}`,

  toLab: "Go to the lab. Escape comes back",
  backToText: "Back to the text",
  dismiss: "Dismiss",
  moreProblems: (count: number): string => `…and ${count} more.`,
  screenLabel: (title: string): string =>
    `${title}: the screen. While it has focus it takes the keys listed under Keys.`,
  reset: "Reset to frame 0",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  frame: "Frame",
  rate: "Playback speed",

  controls: "Controls",
  figures: "Figures",
  keys: "Keys",
  values: "Values",
  downloadRom: "Download .gba",
  romTitle: "A Game Boy Advance ROM with these parameters, for an emulator",
  share: "Share",
  copyLink: "Copy link",
  copied: "Copied",
  tooLongForLink: "This run has more steering than a link can hold.",
  linkWithoutSteering:
    "This link has its settings alone. Go back to an earlier frame to link to that.",
  copyByHand: "The browser would not copy the link. Here it is:",

  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  directions: "D-pad, stick",
  arrowKeys: "arrows",
  cycle: (choice: string): string => `${choice}: next, previous`,
  stepBoth: "Step back, forward",
  playOrPause: "Play or pause",
  focusFirst: "Click the screen before you use the keyboard.",
};

export type Strings = typeof en;

export const strings: Translated<Strings> = {
  en,
  ja: {
    loading: "ラボを読み込んでいます…",
    loadFailed: "ラボを起動できませんでした。",
    tryAgain: "もう一度試す",
    stopped: "ラボが停止しました。操作のせいではありません。",
    restart: "続きから再開する",
    restartAfresh: "初期設定で再開する",
    noWebAssembly: "このブラウザでは WebAssembly が無効になっているか、対応していません。",
    noSimd:
      "このブラウザは WebAssembly SIMD に対応していません。Chrome 91、Firefox 89、Safari 16.4 以降が必要です。",
    networkFailed: (file) =>
      `${file} をダウンロードできませんでした。接続を確認してください。接続に問題がなければ、サイトが更新された可能性があります。ページを再読み込みしてください。`,
    siteUpdated:
      "このページを開いたあとで、サイトが更新されたようです。ページを再読み込みしてください。",
    serverRefused: (file, status) => `${file} に対して、サーバーが ${status} を返しました。`,
    wrongSize: (file) =>
      `${file} が壊れているか、途中で切れています。プロキシやサーバーが中身を置き換えたか、サイトが更新された可能性があります。ページを再読み込みしてください。`,
    blockedByPolicy:
      "このサイトの Content Security Policy が WebAssembly を禁止しています。script-src に 'wasm-unsafe-eval' を追加してください。",
    engineFailed: (cause) => `エンジンからの報告：${cause}`,

    toLab: "ラボへ移動（Esc で戻る）",
    backToText: "本文に戻る",
    dismiss: "閉じる",
    moreProblems: (count) => `ほか ${count} 件`,
    screenLabel: (title) =>
      `${title}の画面。フォーカスがある間は、「キー」に載っているキーで操作できます。`,
    reset: "フレーム 0 に戻す",
    back: "1 フレーム戻る",
    play: "再生",
    pause: "一時停止",
    forward: "1 フレーム進む",
    frame: "フレーム",
    rate: "再生速度",

    controls: "設定",
    figures: "図",
    keys: "キー",
    values: "数値",
    downloadRom: ".gba を保存",
    romTitle: "今の設定を書き込んだ、エミュレーター用のゲームボーイアドバンスの ROM",
    share: "共有",
    copyLink: "リンクをコピー",
    copied: "コピーしました",
    tooLongForLink: "操作の記録が長すぎて、リンクに入りません。",
    linkWithoutSteering:
      "このリンクに入っているのは設定だけです。もっと前のフレームに戻れば、そこまでの操作をリンクにできます。",
    copyByHand: "ブラウザがコピーを許可しませんでした。リンクはこちらです。",

    up: "上",
    down: "下",
    left: "左",
    right: "右",
    directions: "十字キー",
    arrowKeys: "矢印",
    cycle: (choice) => `${choice}を切り替える`,
    stepBoth: "1 フレーム戻る・進む",
    playOrPause: "再生・一時停止",
    focusFirst: "キーボードは、画面をクリックしてから使います。",
  },
};
