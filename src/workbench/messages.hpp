#pragma once

#include "engine/text.hpp"

namespace subpixel::workbench::message {

inline constexpr Text never_returns{
    "The function has run for too long without returning, and had got to this line. Is a loop "
    "endless?",
    "関数がいつまでも終わらないので、この行で止めました。無限ループになっていませんか？"};
inline constexpr Text too_slow{
    "The function takes too many steps to be checked: the limit is {0} instructions a call, on "
    "average. It had got to this line.",
    "関数のステップ数が多すぎて、確認できません。上限は、1 回の呼び出しあたり平均 {0} "
    "命令です。この行で止めました。"};
inline constexpr Text floating_point{"This is worked out in floating point.",
                                     "ここは浮動小数点で計算されています。"};
inline constexpr Text needs_integers{
    "This function must use integers alone, and line {0} uses floating point.",
    "この関数は整数の演算だけで書きます。{0} 行目で浮動小数点を使っています。"};

inline constexpr Text passes{"All {0} cases agree with the engine’s own routine.",
                             "{0} 個のケースすべてで、ラボの関数と一致しました。"};
inline constexpr Text stops{"{0} stops with an error.", "{0} がエラーで止まります。"};
inline constexpr Text differs{"{0} gives {1}, but should give {2}.",
                              "{0} の結果は {1} ですが、正しくは {2} です。"};

inline constexpr Text lines_pass{"All {0} lines have the right pixels.",
                                 "{0} 本の線すべてで、ピクセルが正しく並んでいます。"};
inline constexpr Text pixel_misplaced{
    "{0} plots {1}, but the line’s pixel there is {2}.",
    "{0} は {1} に点を打ちますが、そこでの正しいピクセルは {2} です。"};
inline constexpr Text pixel_beyond{"{0} plots {1}, which is past an end of the line.",
                                   "{0} は {1} に点を打ちますが、そこは線の端より外です。"};
inline constexpr Text pixel_missing{"{0} leaves out the pixel {1}.",
                                    "{0} では、ピクセル {1} が抜けています。"};
inline constexpr Text pixel_doubled{
    "{0} plots both {1} and {2}. Each step along the line has one pixel.",
    "{0} は {1} と {2} の両方に点を打ちます。1 ステップにつきピクセルは 1 つです。"};

inline constexpr Text points_pass{"{0} points pass the test for an even spread.",
                                  "{0} 個の点が、一様性の検定に合格しました。"};
inline constexpr Text outside_disc{
    "Call {0} gives {1}, which is not in the disc: its distance from the centre is {2}.",
    "{0} 回目の呼び出しの点 {1} は、円板の中にありません。中心からの距離は {2} です。"};
inline constexpr Text off_sphere{
    "Call {0} gives {1}, which is not on the sphere: its distance from the centre is {2}, not 1.",
    "{0} 回目の呼び出しの点 {1} は、球面上にありません。中心からの距離が 1 ではなく {2} です。"};
inline constexpr Text points_repeat{"Of {0} calls, the number that give a new point is only {1}.",
                                    "{0} 回呼び出しても、異なる点は {1} 個しかありません。"};
inline constexpr Text lopsided{"{0} of the points have {2} > 0, where half should.",
                               "{2} > 0 の点が全体の {0} あります。一様なら半分のはずです。"};
inline constexpr Text inner_share{
    "{0} of the points are inside r = 1/2, which has {1} of the area.",
    "r = 1/2 より内側に点の {0} がありますが、その面積は全体の {1} です。"};
inline constexpr Text cap_share{
    "{0} of the points are within 30° of the {2} axis, where {1} of the area is.",
    "{2} 軸から 30° 以内に点の {0} がありますが、その面積は全体の {1} です。"};
inline constexpr Text uneven{"The points are uneven: over {0} regions of equal area, chi-square is "
                             "{1}, and an even spread gives about {0}.",
                             "点に偏りがあります。面積の等しい {0} 個の領域でカイ二乗値は {1} "
                             "でした。一様ならおよそ {0} になります。"};

} // namespace subpixel::workbench::message
