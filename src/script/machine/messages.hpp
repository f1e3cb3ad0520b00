#pragma once

#include "engine/text.hpp"

namespace subpixel::script::message {

inline constexpr Text overflow{
    "Signed overflow: {0} does not fit in {1}, which holds {2} to {3}. Work it out in a "
    "wider type, such as int64_t.",
    "符号付き整数のオーバーフローです。{0} の結果は {1} の範囲（{2} から "
    "{3}）に入りません。int64_t など、もっと広い型で計算してください。"};
inline constexpr Text division_by_zero{"Division by zero: {0}.", "0 で割っています：{0}。"};
inline constexpr Text shift_count{
    "Bad shift: {0}. A value of type {1} can be shifted by 0 to {2} bits.",
    "シフト量が不正です：{0}。{1} をシフトできるのは 0 から {2} ビットです。"};
inline constexpr Text does_not_fit{
    "{0} cannot be converted to {1}: it is outside that type’s range.",
    "{0} は {1} の範囲の外なので、変換できません。"};
inline constexpr Text unset{
    "{0} is uninitialised: it is read here before it has been given a value.",
    "{0} は初期化されていません。値を入れる前に読んでいます。"};
inline constexpr Text outside_array{
    "Index {1} is outside the array {0}, whose indexes run from 0 to {2}.",
    "添字 {1} は配列 {0} の外です。使える添字は 0 から {2} までです。"};
inline constexpr Text outside_object{
    "This pointer reaches outside {0}: to byte {1}, where there are only {2}.",
    "ポインタが {0} の外を指しています。大きさは {2} バイトですが、{1} バイト目に触れています。"};
inline constexpr Text outside_screen{
    "This is outside the screen: pixel {0}, which is x = {1}, y = {2}. x runs from 0 to 239, and y "
    "from 0 to 159.",
    "画面の外です。{0} 番目のピクセル（x = {1}、y = {2}）に触れています。x は 0 から 239、y は 0 "
    "から 159 までです。"};
inline constexpr Text null_pointer{"This pointer is NULL, so it points to nothing.",
                                   "このポインタは NULL で、何も指していません。"};
inline constexpr Text wild_pointer{"There is nothing at the address {0}.",
                                   "アドレス {0} には何もありません。"};
inline constexpr Text dangling_pointer{
    "This pointer is to a local variable of a function that has already returned.",
    "このポインタが指しているのは、すでに終了した関数のローカル変数です。"};
inline constexpr Text misaligned{
    "The address {0} is not a multiple of {1}, so the GBA cannot reach {1} bytes there.",
    "アドレス {0} は {1} の倍数ではないので、GBA は {1} バイトをまとめて読み書きできません。"};
inline constexpr Text read_only{"{0} is constant, and cannot be written to.",
                                "{0} は定数なので、書き込めません。"};
inline constexpr Text pointer_too_far{
    "Moving a pointer by {0} elements takes it outside all memory.",
    "ポインタを {0} 要素ずらすと、メモリ全体の外に出てしまいます。"};
inline constexpr Text unrelated_pointers{
    "These pointers are into different arrays, so they cannot be subtracted.",
    "別々の配列を指すポインタどうしは、引き算できません。"};
inline constexpr Text unsupported_hardware{
    "The hardware at {0} is not supported here. There are the mode 3 screen, DISPCNT, DISPSTAT, "
    "VCOUNT and KEYINPUT.",
    "{0} のハードウェアには対応していません。使えるのは、モード 3 "
    "の画面、DISPCNT、DISPSTAT、VCOUNT、"
    "KEYINPUT です。"};
inline constexpr Text unsupported_display{
    "The display setting {0} is not supported here. Write 0x0403, for mode 3 with background 2.",
    "表示設定 {0} には対応していません。モード 3 と背景 2 を表す 0x0403 を書き込んでください。"};
inline constexpr Text runaway_recursion{
    "Runaway recursion: {0} is called {1} calls deep, and the stack is full. Does every path reach "
    "a case that returns?",
    "再帰が止まりません。{0} の呼び出しが {1} "
    "段の深さになり、スタックがあふれました。終了条件に必ずたどり着きますか？"};
inline constexpr Text stack_full{
    "Calling {0} takes the local variables past the limit of {1} bytes.",
    "{0} を呼び出すと、ローカル変数が上限の {1} バイトを超えます。"};
inline constexpr Text no_result{
    "{0} reached its end without a return, but its value is needed.",
    "{0} の値が使われていますが、return しないまま関数の終わりに達しました。"};
inline constexpr Text wrong_function{"This pointer is not to a function of the type {0}.",
                                     "このポインタは、{0} 型の関数を指していません。"};
inline constexpr Text assertion_failed{"Assertion failed: {0}",
                                       "アサーションが成り立ちません：{0}"};
inline constexpr Text aborted{"The program called abort.", "プログラムが abort を呼び出しました。"};
inline constexpr Text copies_over_itself{
    "{0} is copying onto the bytes that it is reading, so a GBA would give another result. Use "
    "memmove, which allows for that.",
    "{0} のコピー先がコピー元と重なっているので、GBA では結果が変わります。重なってもよい memmove "
    "を使ってください。"};
inline constexpr Text prints_over_itself{
    "{0} is writing over a string that it is reading, so a GBA would give another result. Print "
    "into a second array.",
    "{0} が、読んでいる途中の文字列に上書きしているので、GBA "
    "では結果が変わります。別の配列に書き出してください。"};
inline constexpr Text needs_volatile{
    "{0} changes by itself, but is read here without volatile. GCC may read it only once, and then "
    "a loop never sees it change. Point to it with a volatile uint16_t *.",
    "{0} はひとりでに値が変わりますが、volatile なしで読んでいます。GCC は 1 "
    "回しか読まないことがあり、そうなるとループは変化に気づけません。volatile uint16_t * "
    "で指してください。"};
inline constexpr Text too_much_output{"This one call prints more than the limit of {0} bytes.",
                                      "この 1 回の出力が、上限の {0} バイトを超えています。"};
inline constexpr Text format_mismatch{
    "In this format, {0} is given a value of type {1}. That needs {2}.",
    "書式の {0} に {1} 型の値が渡されています。この値には {2} を使います。"};
inline constexpr Text format_needs_argument{"In this format, {0} has no value left to print.",
                                            "書式の {0} に対応する値が渡されていません。"};
inline constexpr Text format_unsupported{
    "The format “{0}” is not supported here. For a plain %, write %%.",
    "書式「{0}」には対応していません。% そのものは %% と書きます。"};

} // namespace subpixel::script::message
