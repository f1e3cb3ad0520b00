# Library functions that the engine never needs, but that the linker cannot tell are unused. Calls
# to them go to src/platform/left_out_of_*.cpp. Whoever starts to use one must take it off this list.
set(left_out
  eglGetProcAddress sscanf atof strtod
  SDL_GameControllerInit SDL_GameControllerInitMappings SDL_GameControllerQuit
  SDL_GameControllerQuitMappings SDL_GameControllerHandleDelayedGuideButton SDL_IsGameController
  SDL_InitSteamVirtualGamepadInfo SDL_UpdateSteamVirtualGamepadInfo SDL_QuitSteamVirtualGamepadInfo
  SDL_LoadVIDPIDList SDL_VIDPIDInList GuessControllerType
  SDL_PeepEvents SDL_LogMessageV
  SDL_DrawPoints SDL_BlendPoints SDL_DrawLines SDL_BlendLines SDLgfx_rotateSurface SDL_BlendFillRects
  _ZN5ImGui8EndTableEv _ZN5ImGui31TableSettingsAddSettingsHandlerEv
  _ZN5ImGui30ErrorRecoveryTryToRecoverStateEPK23ImGuiErrorRecoveryState
  _ZN5ImGui36ErrorRecoveryTryToRecoverWindowStateEPK23ImGuiErrorRecoveryState
  _ZN5ImGui8ErrorLogEPKc _ZN5ImGui9ScrollbarE9ImGuiAxis
  _ZN5ImGui11CloseButtonEjRK6ImVec2 _ZN5ImGui14CollapseButtonEjRK6ImVec2
  _ZN5ImGui25FindBestWindowPosForPopupEP11ImGuiWindow
  _ZN5ImGui17RenderMouseCursorE6ImVec2fijjj
  _ZN5ImGui10SelectableEPKcbiRK6ImVec2 _ZN5ImGui25NavMoveRequestApplyResultEv)
# These are still called, but through src/platform/sdl_detours.cpp.
list(APPEND left_out SDL_CreateTexture emscripten_set_canvas_element_size)
list(TRANSFORM left_out PREPEND "LINKER:--wrap=")
target_link_options(subpixel_engine PRIVATE ${left_out}
  -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sTEXTDECODER=2)
