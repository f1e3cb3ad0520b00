# ImGui calls these for every frame or window. The engine has one bare window, with no keyboard, wheel,
# scrolling or saved settings, so they would do nothing. Most are static, which left_out.cmake cannot reach.
set(imgui_calls_left_out
  NavUpdate NavEndFrame NavInitWindow NavProcessItem NavRestoreLayer UpdateMouseWheel
  UpdateSettings AddSettingsHandler TableSettingsAddSettingsHandler MarkIniSettingsDirty
  UpdateWindowManualResize RenderWindowDecorations RenderWindowTitleBarContents
  RenderDimmedBackgrounds RenderMouseCursor SetTooltip ClearDragDrop ClosePopupsOverWindow
  LogToClipboard LogFinish LogRenderedText EndColumns TableGcCompactTransientBuffers
  TableGcCompactSettings
  # These mend a Begin that has no End. `make monkey` runs the whole of ImGui, with its checks on.
  # ErrorRecoveryStoreState must stay: PopFocusScope reads what it stores.
  ErrorRecoveryTryToRecoverState ErrorRecoveryTryToRecoverWindowState
  ErrorCheckEndFrameFinalizeErrorTooltip)

# Writes a copy of imgui.cpp that never makes those calls.
function(write_trimmed_imgui copy)
  file(READ ${IMGUI_SOURCE}/imgui.cpp code)
  list(JOIN imgui_calls_left_out "|" names)
  string(REGEX REPLACE "(\n +)(${names})\\(" "\\1true ? void() : (void)\\2(" code "${code}")
  string(REGEX REPLACE " = (${names})\\(" " = true ? 0 : \\1(" code "${code}")
  file(WRITE ${copy}.new "${code}")
  file(COPY_FILE ${copy}.new ${copy} ONLY_IF_DIFFERENT)
endfunction()
