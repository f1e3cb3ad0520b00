#include "platform/display.hpp"

#include <cfloat>
#include <utility>

#include <imgui_internal.h>

#include "labs/panels.hpp"

namespace subpixel::platform {
namespace {

// A length near `length` that is whole in both CSS and device pixels, so that the browser has no
// reason to stretch the canvas. `direction` is 1 to look upward and -1 to look downward.
double whole_length(double length, double pixel_ratio, int direction) {
  constexpr int furthest = 8;
  const double nearest = direction > 0 ? std::ceil(length) : std::floor(length);
  for (int i = 0; i < furthest; i++) {
    const double candidate = nearest + direction * i;
    if (std::abs(std::remainder(candidate * pixel_ratio, 1.0)) < 0.01) {
      return candidate;
    }
  }
  return std::floor(nearest * pixel_ratio) / pixel_ratio;
}

bridge::Layout layout_of(ui::Vec size, double zoom, const std::vector<ui::Placement>& placements) {
  bridge::Layout layout{
      .width = size.x, .height = size.y, .zoom = zoom, .widgets = {}, .actions = {}};
  for (const ui::Placement& placement : placements) {
    const ui::Rect box = placement.box;
    layout.widgets.add(placement.id, bridge::Box{box.left, box.top, box.width, box.height});
    if (!placement.label.empty()) {
      layout.actions.add(placement.id, bridge::Action{placement.label, placement.is_on});
    }
  }
  return layout;
}

// The height is known only once the frame has been laid out.
void begin_frame(int width) {
  constexpr float taller_than_any_lab = 16384;
  const ImVec2 size{static_cast<float>(width), taller_than_any_lab};
  ImGui::GetIO().DisplaySize = size;
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("lab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
}

void end_frame(int height) {
  ImGui::End();
  ImGui::Render();
  ImGui::GetDrawData()->DisplaySize.y = static_cast<float>(height);
}

} // namespace

void Display::open() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.CircleTessellationMaxError = 0.1F;
  // The software renderer cannot filter the texture that these lines are drawn from.
  style.AntiAliasedLinesUseTex = false;
}

ui::View& Display::edit_view() {
  request_frames();
  return view_;
}

ui::Theme& Display::edit_theme() {
  request_frames();
  return theme_;
}

void Display::move_pointer(ui::Vec place, bool is_touch) {
  const ui::Vec on_device = place * view_.pixel_ratio;
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(static_cast<float>(on_device.x), static_cast<float>(on_device.y));
  request_frames();
}

void Display::press_pointer(bool is_down) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, is_down);
  request_frames();
}

void Display::remove_pointer() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  request_frames();
}

void Display::activate(std::string action) {
  activations_.push_back(std::move(action));
  request_frames();
}

// A widget shows what a click did to it one frame later.
void Display::request_frames() {
  frames_wanted_ = 2;
}

bool Display::is_out_of_date(const Session& session) const {
  const bool has_room = view_.width >= 1;
  return has_room && (frames_wanted_ > 0 || drawn_revision_ != session.revision());
}

std::optional<bridge::Layout> Display::take_new_layout() {
  if (!std::exchange(is_layout_new_, false)) {
    return std::nullopt;
  }
  return layout_of(size_, zoom_, placements_);
}

void Display::follow_lab(const Session& session) {
  if (panel_lab_ != &session.spec()) {
    panel_lab_ = &session.spec();
    panel_ = make_panel_for(*panel_lab_);
  }
}

bridge::List<std::string> Display::present_figures(Session& session) {
  follow_lab(session);
  ui::Context context(session, theme_, view_.offer);
  bridge::List<std::string> ids;
  for (const ui::Figure& figure : panel_->figures(context, view_.width)) {
    ids.add(std::string(id_of(context, figure)));
  }
  return ids;
}

CanvasSize Display::draw(Session& session, ImTextureID screen_texture) {
  follow_lab(session);
  drawn_revision_ = session.revision();

  const double ratio = view_.pixel_ratio;
  const auto on_device = [ratio](double length) {
    return static_cast<int>(std::lround(length * ratio));
  };
  ui::View view = view_;
  view.width = whole_length(std::max(view.width, view.height > 0 ? 100.0 : 160.0), ratio, -1);
  view.height = whole_length(view.height, ratio, -1);

  begin_frame(on_device(view.width));
  ui::Context context(session, theme_, view.offer);
  // One a frame, so that each acts on what the one before it did.
  if (!activations_.empty()) {
    context.activated = std::move(activations_.front());
    activations_.erase(activations_.begin());
  }
  const ui::Arrangement parts = arrange(context, view, *panel_);
  context.paint.begin(ratio * parts.zoom);
  draw_lab(context, parts, *panel_, screen_texture);
  const double height = whole_length(parts.size.y * parts.zoom - 1e-6, ratio, 1);
  end_frame(on_device(height));

  session.change(context.edits);
  pointer_input_ = context.input;
  const ui::Vec size{view.width, height};
  if (size_ != size || zoom_ != parts.zoom || placements_ != context.placements) {
    size_ = size;
    zoom_ = parts.zoom;
    placements_ = std::move(context.placements);
    is_layout_new_ = true;
  }

  // ImGui takes a quick press and release over several frames.
  frames_wanted_ = std::max(0, frames_wanted_ - 1);
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty() || !context.activated.empty()) {
    request_frames();
  }
  return {on_device(view.width), on_device(height)};
}

} // namespace subpixel::platform
