// The ImGui side of a lab. Its controls and transport are made for it; it adds only what is its
// own.
#pragma once

#include "ui/figures.hpp"
#include "ui/stage.hpp"

namespace subpixel::ui {

class Panel {
public:
  Panel() = default;
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  virtual ~Panel() = default;

  // Handles, guides and the legend, over the GBA screen.
  virtual void draw_over_screen(Context& ui, Stage& stage) = 0;

  // Whether what it draws now changes from frame to frame. If not, the transport is left out.
  [[nodiscard]] virtual bool shows_time(const Context& /*ui*/) const {
    return true;
  }

  // What the controls leave empty, when they are beside the screen.
  virtual void use_spare_room(Context& /*ui*/, Rect /*room*/) {}

  // Tables and plots, which will be laid out within `width`.
  virtual std::vector<Figure> figures(Context& ui, double width) = 0;
};

// A panel is only ever shown with the model from its own folder.
template <typename Model> const Model& model_of(const Context& ui) {
  return static_cast<const Model&>(ui.session.timeline().lab());
}

} // namespace subpixel::ui
