// What the engine says when it refuses something.
#pragma once

#include "base/text.hpp"

namespace subpixel::messages {

// A refused value gets one of these three, then one of the causes below.
constexpr Text takes_real = tr("engine.takesReal", "name", "min", "max");
constexpr Text takes_whole = tr("engine.takesWhole", "name", "min", "max");
constexpr Text takes_choice = tr("engine.takesChoice", "name", "options");

constexpr Text no_value = tr("engine.noValue");
constexpr Text too_long = tr("engine.tooLong", "typed");
constexpr Text not_an_option = tr("engine.notAnOption", "typed");
constexpr Text not_a_number = tr("engine.notANumber", "typed");
constexpr Text ambiguous = tr("engine.ambiguous", "typed", "one", "other");
constexpr Text divides_by_zero = tr("engine.dividesByZero", "typed");
constexpr Text out_of_range = tr("engine.outOfRange", "typed");
constexpr Text not_whole = tr("engine.notWhole", "typed");

constexpr Text takes_text = tr("engine.takesText", "name", "limit");
constexpr Text unknown_exercise = tr("engine.unknownExercise", "typed", "names");
constexpr Text no_exercises = tr("engine.noExercises", "typed");
constexpr Text unknown_parameter = tr("engine.unknownParameter", "typed", "names");
constexpr Text unknown_lab = tr("engine.unknownLab", "typed", "names");
constexpr Text damaged_input = tr("engine.damagedInput");

} // namespace subpixel::messages
