#include "emulator/emulator.hpp"

#include "cc/compile.hpp"
#include "cc/lexer/characters.hpp"

namespace subpixel::emulator {
namespace {

bridge::CodeError error_of(const cc::Diagnostic& diagnostic, const cc::Compiled& compiled) {
  const cc::SourceLocation place = diagnostic.location;
  const auto file = static_cast<size_t>(place.file);
  return {file < compiled.files.size() ? compiled.files[file] : "main.c",
          place.line,
          place.column,
          place.length,
          cc::valid_utf8(diagnostic.text()),
          static_cast<int>(diagnostic.message->key),
          cc::valid_utf8(diagnostic.details[0])};
}

} // namespace

bridge::Build Emulator::build(cc::arm::ImageKind kind) {
  built_ = {.is_multiboot = kind == cc::arm::ImageKind::ewram};
  const cc::Compiled compiled = cc::compile_for_rom(files, {.is_multiboot = built_.is_multiboot});
  if (compiled.error) {
    return {.error = error_of(*compiled.error, compiled), .warnings = {}};
  }
  cc::arm::Image image = build_image(*compiled.program, kind, library);
  if (image.error) {
    return {.error = error_of(*image.error, compiled), .warnings = {}};
  }
  bridge::Build result{.error = std::nullopt, .warnings = {}};
  for (const cc::Diagnostic& warning : image.warnings) {
    result.warnings.add(error_of(warning, compiled));
  }
  built_.bytes = std::move(image.bytes);
  built_.map = CodeMap(*compiled.program, std::move(image.sections));
  return result;
}

void Emulator::run_built() {
  run(built_.bytes, built_.is_multiboot, built_.map);
}

void Emulator::run_rom(std::string_view file) {
  run(file, hardware::looks_multiboot(file), {});
}

void Emulator::run(std::string_view image, bool is_multiboot, CodeMap map) {
  // First, so that its memory can be used again.
  playback_.reset();
  playback_ = std::make_unique<Playback>(image, is_multiboot, std::move(map));
}

std::string Emulator::answer(CodeRequest request, std::string_view bytes) {
  if (!playback_) {
    return "";
  }
  switch (request) {
  case CodeRequest::load:
    playback_->go_to_start();
    return "";
  case CodeRequest::add_frame:
    playback_->add_frame(values_in<uint16_t>(bytes).front());
    return "";
  case CodeRequest::is_behind:
    return playback_->is_behind() ? "1" : "";
  case CodeRequest::catch_up:
    playback_->catch_up();
    return "";
  case CodeRequest::screen: {
    const std::optional<hardware::Picture> picture = playback_->picture();
    return picture ? bytes_of(picture->data(), picture->size())
                   : std::string{static_cast<char>(Blank::display_off)};
  }
  default:
    return "";
  }
}

} // namespace subpixel::emulator
