// What the engine says when it refuses something.
#pragma once

#include "engine/text.hpp"

namespace subpixel::messages {

// A refused value gets one of these three, then one of the causes below.
constexpr Text takes_real{"{0} takes a number from {1} to {2}. ",
                          "{0} には {1} から {2} までの数を指定してください。"};
constexpr Text takes_whole{"{0} takes a whole number from {1} to {2}. ",
                           "{0} には {1} から {2} までの整数を指定してください。"};
constexpr Text takes_choice{"{0} takes one of: {1}. ", "{0} には {1} のどれかを指定してください。"};

constexpr Text no_value{"No value was given.", "値が空です。"};
constexpr Text too_long{"“{0}” is too long.", "「{0}」は長すぎます。"};
constexpr Text not_an_option{"“{0}” is not one of them.", "「{0}」は選択肢にありません。"};
constexpr Text not_a_number{"“{0}” is not a number.", "「{0}」は数として読めません。"};
constexpr Text ambiguous{"“{0}” could mean {1} or {2}. Type the one that you mean.",
                         "「{0}」は {1} とも {2} とも読めます。どちらかの形で入力してください。"};
constexpr Text divides_by_zero{"“{0}” divides by zero.", "「{0}」は 0 で割っています。"};
constexpr Text out_of_range{"“{0}” is out of range.", "「{0}」は範囲の外です。"};
constexpr Text not_whole{"“{0}” is not whole.", "「{0}」は整数ではありません。"};

constexpr Text takes_text{"{0} takes text of at most {1} bytes, and this is longer.",
                          "{0} は {1} バイトまでです。この内容は長すぎます。"};
constexpr Text unknown_exercise{
    "This lab has no function “{0}” to write. It has: {1}.",
    "このラボに「{0}」という関数の課題はありません。あるのは {1} です。"};
constexpr Text no_exercises{"This lab has no function “{0}” to write, nor any other.",
                            "このラボには、「{0}」を含めて関数の課題はありません。"};
constexpr Text unknown_parameter{
    "This lab has no parameter “{0}”. It has: {1}.",
    "このラボに「{0}」というパラメータはありません。使えるのは {1} です。"};
constexpr Text unknown_lab{"There is no lab “{0}”. The labs are: {1}.",
                           "「{0}」というラボはありません。使えるのは {1} です。"};
constexpr Text damaged_input{"input, the record of the steering, is damaged or cut off.",
                             "操作の記録（input）が壊れているか、途中で切れています。"};

} // namespace subpixel::messages
