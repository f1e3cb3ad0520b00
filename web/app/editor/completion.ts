// Completes names, and the file in an #include.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { CodeDefinition } from "../../core/bridge/shapes.ts";
import { isAfterDot } from "../../core/project/names.ts";
import { t } from "../common/locale.ts";

export interface Completer {
  /** The nearest first. `before` is what stands before the name on its line. */
  namesAt(line: number, before: string): CodeDefinition[];
  headers(): string[];
}

const keywords =
  `break case char const continue default do double else enum extern float for goto if
  inline int long return short signed sizeof static struct switch typedef union unsigned void
  volatile while`.split(/\s+/);

// One letter would match too much, and is often a whole name.
const fewestLetters = 2;
const longestDetail = 48;

/** Without the struct that a member is in. */
function shortDetail({ kind, detail }: CodeDefinition): string {
  const words = kind === "member" ? detail.replace(/ in .*/, "") : detail;
  return words.length > longestDetail ? `${words.slice(0, longestDetail)}…` : words;
}

function complete(context: CompletionContext, completer: Completer): CompletionResult | null {
  const { state, pos, explicit } = context;
  const include = context.matchBefore(/#\s*include\s*"[^"]*/);
  if (include) {
    const from = include.from + include.text.indexOf('"') + 1;
    const closing = state.sliceDoc(pos, pos + 1) === '"' ? "" : '"';
    return {
      from,
      options: completer.headers().map((label) => ({ label, apply: label + closing })),
    };
  }

  const { from, text: word } = context.matchBefore(/\w*/) ?? { from: pos, text: "" };
  const line = state.doc.lineAt(pos);
  const before = state.sliceDoc(Math.max(line.from, from - 200), from);
  const isMember = isAfterDot(before) && !/\b\d+\.$|\.\.$/.test(before);
  const isInWords = /comment|string|meta/.test(syntaxTree(state).resolveInner(pos, -1).name);
  if (/^\d/.test(word)) return null;
  if (!explicit && (isInWords || (word.length < fewestLetters && !isMember))) return null;

  const names = completer.namesAt(line.number, before);
  const options = [
    ...names.map((each) => ({
      label: each.name,
      detail: shortDetail(each),
      boost: each.lastLine !== 0 ? 2 : Math.sign(each.line),
    })),
    ...(isMember ? [] : keywords.map((label) => ({ label, boost: 1 }))),
  ].filter(({ label }) => !label.startsWith("__") || word.startsWith("_"));
  // After a whole name, Enter must start a new line.
  if (!explicit && options.some(({ label }) => label === word)) return null;
  return { from, options };
}

/** Unless it `offersUnasked`, only Ctrl+Space opens the list. */
export function completion(completer: Completer, offersUnasked: boolean): Extension {
  return [
    autocompletion({
      override: [(context) => complete(context, completer)],
      activateOnTyping: offersUnasked,
      filterStrict: true,
      icons: false,
    }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
    EditorState.phrases.of({ Completions: t("project.completions") }),
  ];
}
