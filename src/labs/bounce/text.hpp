#pragma once

#include "engine/text.hpp"

namespace subpixel::bounce::text {

constexpr Text pilot_plays{"Playing itself: drag or steer to take over",
                           "自動プレイ中：ドラッグかキーで交代"};
constexpr Text you_play{"Drag, or steer left and right", "ドラッグか左右のキーで操作"};
constexpr Text game_over{"Game over: {0} bricks", "ゲームオーバー：{0} 個"};

constexpr Text variables{"The ball", "ボール"};
constexpr Text position{"position", "位置"};
constexpr Text velocity{"velocity", "速度"};
constexpr Text speed{"speed", "速さ"};
constexpr Text walls{"walls’ x", "左右の壁の x"};

constexpr Text zones{"Off the bar", "バーの位置と角度"};
constexpr Text close_up{"The last frames", "直前のフレーム"};

constexpr Text faults{"Faults", "不具合"};
constexpr Text stuck_frames{"frames stuck", "めり込み"};
constexpr Text tunnels{"through the bar", "すり抜け"};
constexpr Text rewind{"Rewind to frame {0}", "フレーム {0} に戻る"};
constexpr Text too_slow{"Too slow to tunnel", "速くするとすり抜けます"};
constexpr Text walls_still{"Still walls seldom show it", "壁が止まっていると起きにくい"};
constexpr Text none_yet{"None so far", "まだ起きていません"};

} // namespace subpixel::bounce::text
