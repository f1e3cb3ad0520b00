#pragma once

#include "engine/text.hpp"

namespace subpixel::script::message {

// Causes.
inline constexpr Text macro_ends_in_semicolon{
    "This ; becomes part of {0}, which breaks line {1}. A #define needs no ;.",
    "この ; まで {0} の一部になり、{1} 行目がエラーになります。#define に ; は付けません。"};
inline constexpr Text macro_with_space{
    "With a space before this (, the macro {0} has no parameters. Remove the space.",
    "この ( の前に空白があると、マクロ {0} は引数を取りません。空白を消してください。"};
inline constexpr Text web_escapes{
    "This line has a web page’s escapes. Write <, > and & for &lt;, &gt; and &amp;.",
    "この行には HTML の文字参照があります。&lt;、&gt;、&amp; を <、>、& に直してください。"};
inline constexpr Text commas_in_for{
    "The three parts of a for have ; between them, not commas: for (i = 0; i < n; i++).",
    "for の 3 つの部分は、カンマではなく ; で区切ります：for (i = 0; i < n; i++)"};
inline constexpr Text else_with_test{
    "An else has no test of its own. Write else if (…), in two words.",
    "else には条件を付けられません。else if (…) と、2 語で書きます。"};
inline constexpr Text word_for_operator{"C writes “{0}” as {1}.",
                                        "C では「{0}」を {1} と書きます。"};
inline constexpr Text missing_comma{"A comma or an operator is missing here, before “{1}”.",
                                    "ここ（「{1}」の前）にカンマか演算子が必要です。"};
inline constexpr Text string_in_char{
    "A char holds one character, such as 'a'. For a string, write char {0}[] = \"…\".",
    "char に入るのは 'a' のような 1 文字だけです。文字列なら char {0}[] = \"…\" と書きます。"};
inline constexpr Text wrong_signature{
    "The task calls {0}. Keep that name and those types, and any struct as it was given.",
    "この課題は {0} を呼び出します。関数の名前と型、用意された構造体は変えないでください。"};

// Warnings.
inline constexpr Text assigns_in_test{
    "This = assigns. To compare, write ==. If it is meant, put it in a second pair of brackets.",
    "この = は代入です。比較なら == と書きます。代入でよければ、かっこを二重にしてください。"};
inline constexpr Text empty_branch{
    "This ; ends the if, so what follows always runs.",
    "この ; で if が終わるので、続く文は条件にかかわらず実行されます。"};
inline constexpr Text compares_for_nothing{
    "This == compares, and nothing uses the result. To assign, write =.",
    "この == は比較で、結果はどこにも使われません。代入なら = と書きます。"};
inline constexpr Text lone_name{
    "“{0}” alone does nothing. To call a function, write {0}().",
    "「{0}」だけでは何も起きません。関数を呼び出すなら {0}() と書きます。"};
inline constexpr Text comparison_comes_first{
    "C does the {1} before this {0}. To test bits, use brackets: (a {0} b) {1} c.",
    "この {0} より先に {1} が計算されます。ビットを調べるなら (a {0} b) {1} c と書きます。"};
inline constexpr Text chained_comparison{
    "a < x < b compares b with 0 or 1. Write a < x && x < b.",
    "a < x < b は、0 か 1 を b と比べることになります。a < x && x < b と書きます。"};
inline constexpr Text compares_addresses{
    "{0} compares where two strings are, not what they say. Use strcmp.",
    "{0} が比べるのは文字列のアドレスで、内容ではありません。strcmp を使ってください。"};
inline constexpr Text swapped_sign{
    "={0} is an = and then a sign, so the old value is lost. Did you mean {0}=?",
    "={0} は、= と符号 {0} として読まれるので、元の値は消えます。{0}= の誤りではありませんか？"};
inline constexpr Text empty_loop{"This ; ends the loop, so what follows is not repeated.",
                                 "この ; でループが終わるので、続く文は繰り返されません。"};
inline constexpr Text idle_loop{"This loop is empty and nothing changes its test, so it either "
                                "does nothing or never ends. Look "
                                "for a stray ;, or for a missing volatile.",
                                "このループは中身が空で、条件を変えるものもないので、何もしないか、"
                                "永久に終わらないかのどちらかです。余分な "
                                "; や、volatile の付け忘れを確かめてください。"};
inline constexpr Text changed_and_used{
    "This expression changes {0}, and also uses it elsewhere. C does not say which comes first, so "
    "a "
    "GBA may give another result. Change {0} in a statement of its own.",
    "この式は {0} を変更しながら、別の場所でも {0} を使っています。どちらが先かは C "
    "では決まっていないので、GBA では結果が変わることがあります。{0} "
    "の変更は別の文に分けてください。"};
inline constexpr Text call_and_use{
    "Both {1}() and the rest of this expression use {0}, and one of them changes it. C does not "
    "say "
    "which comes first, so a GBA may give another result. Call {1}() in a statement of its own.",
    "{1}() とこの式の残りがどちらも {0} を使い、一方がそれを変更します。どちらが先かは C "
    "では決まっていないので、GBA では結果が変わることがあります。{1}() "
    "は別の文で呼び出してください。"};
inline constexpr Text call_and_call{
    "It matters whether this call of {0}() or the other call of {1}() comes first. C does not say "
    "which, so a GBA may give another result. Give each call a statement of its own.",
    "この {0}() と、もう一方の {1}() は、呼び出す順序で結果が変わります。どちらが先かは C "
    "では決まっていないので、GBA では逆になることがあります。それぞれ別の文で呼び出してください。"};

} // namespace subpixel::script::message
