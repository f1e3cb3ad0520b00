#pragma once

#include "engine/text.hpp"

namespace subpixel::fixed::text {

constexpr Text whole_part{"whole part", "整数部"};
constexpr Text fraction{"fraction", "小数部"};
constexpr Text past_32{"past 32 bits", "32 ビットの外"};

constexpr Text operand{"{0} = {1} is stored as {2}", "{0} = {1} の生の値は {2}"};
constexpr Text operand_wraps{"{0} = {1} is too large: its raw value wraps to {2}",
                             "{0} = {1} は大きすぎて、生の値が {2} に化けます"};
constexpr Text add{"Add: {0} + {1} = {2}", "足す：{0} + {1} = {2}"};
constexpr Text subtract{"Subtract: {0} − {1} = {2}", "引く：{0} − {1} = {2}"};
constexpr Text multiply{"Multiply: {0} × {1} = {2}", "掛ける：{0} × {1} = {2}"};
constexpr Text round_a{"Round a to an int: {0}", "a を整数に丸める：{0}"};
constexpr Text shift_right{"Shift right by {0}: {1}", "右に {0} ビットシフト：{1}"};
constexpr Text shift_left{"Shift a left by {0}: {1}", "a を左に {0} ビットシフト：{1}"};
constexpr Text divide{"Divide: {0} / {1} = {2}", "割る：{0} / {1} = {2}"};
constexpr Text by_zero{"Division by zero: the raw b is 0", "0 による割り算：b の生の値が 0 です"};
constexpr Text no_shift_needed{"The points line up, so no shift is needed",
                               "小数点の位置が同じなので、シフトは不要"};
constexpr Text shift_forgotten{"No shift: the point is now read {0} bits too low",
                               "シフトしないので、小数点が {0} ビットずれる"};
constexpr Text result{"Result: {0} / {1} = {2}", "結果：{0} / {1} = {2}"};
constexpr Text result_wraps{"Overflow: it wraps to {0} / {1} = {2}",
                            "オーバーフロー：{0} / {1} = {2}"};
constexpr Text result_written{"Your code gives {0} / {1} = {2}",
                              "自分のコードの結果：{0} / {1} = {2}"};
constexpr Text no_result{"There is no result. Test b before dividing",
                         "結果はありません。割る前に b を確かめます"};
constexpr Text error{"The exact answer is {0}: an error of {1}", "正確な答えは {0}、誤差は {1}"};
constexpr Text no_error{"That is the exact answer", "正確な答えと一致します"};
constexpr Text step_on{"Step forward to work it out", "フレームを進めると計算が進みます"};

constexpr Text bits{"The 32 bits", "32 個のビット"};
constexpr Text bit_label{"Bit {0}, worth {1}", "ビット {0}（重み {1}）"};
constexpr Text hex{"hex", "16 進"};
constexpr Text raw{"raw", "生の値"};
constexpr Text value{"value", "値"};

constexpr Text neighbours{"Its neighbours, and as a float", "となりの値と、float での表現"};
constexpr Text gap{"{0}: steps of {1}", "{0}：{1} 刻み"};
constexpr Text sign{"sign", "符号"};
constexpr Text exponent{"exponent", "指数部"};
constexpr Text mantissa{"mantissa", "仮数部"};
constexpr Text not_yet{"There is no result to show.", "表示できる結果がありません。"};

} // namespace subpixel::fixed::text
