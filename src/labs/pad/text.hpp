#pragma once

#include "engine/text.hpp"

namespace subpixel::pad::text {

constexpr Text buttons{"buttons ×{0}", "ボタン {0} 個"};
constexpr Text axes{"axes ×{0}", "軸 {0} 本"};
constexpr Text switches{"switches ×{0}", "スイッチ {0} 個"};
constexpr Text stick{"stick", "スティック"};
constexpr Text history{"the last two seconds", "直前の 2 秒"};
constexpr Text seen_by_game{"seen", "読み取り済み"};
constexpr Text not_seen{"not seen", "取りこぼし"};

constexpr Text controllers{"Real controllers", "実物のコントローラー"};
constexpr Text arrays{"The virtual pad’s arrays", "仮想パッドの配列"};
constexpr Text log{"Arrivals and removals", "接続と取り外し"};

constexpr Text timeline{"Timeline", "タイムライン"};
constexpr Text finger{"button {0}", "ボタン {0}"};
constexpr Text polls{"polls", "読み取り"};
constexpr Text pressed{"pressed", "押した"};
constexpr Text held{"held", "押し続け"};
constexpr Text released{"released", "離した"};
constexpr Text missed{"missed", "取りこぼし"};
constexpr Text snapshots{"This frame", "このフレーム"};
constexpr Text counts{"So far", "これまで"};
constexpr Text taps{"taps", "押した回数"};
constexpr Text poll_rate{"polls a second", "毎秒の読み取り"};

constexpr Text masks{"Masks: click a bit", "マスク（押すと切り替え）"};
constexpr Text now{"now"};
constexpr Text down{"down"};
constexpr Text up{"up"};
constexpr Text bit_label{"{0}, button {1}", "{0}、ボタン {1}"};
constexpr Text tests{"The two tests", "2 つの判定"};
constexpr Text chord{"chord", "同時押し"};
constexpr Text pattern{"pattern", "パターン"};
constexpr Text yes{"yes", "成立"};
constexpr Text no{"no", "不成立"};

constexpr Text positions{"Which positions count as up?", "どの位置が「上」と判定されるか"};
constexpr Text number{"number", "番号"};
constexpr Text bits{"bits", "2 進数"};
constexpr Text counts_as_up{"up?", "上と判定"};
constexpr Text wrong{"wrong", "誤り"};

} // namespace subpixel::pad::text
