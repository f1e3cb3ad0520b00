# Library functions that the engine never needs, but that the linker cannot tell are unused. Calls
# to them go to src/platform/left_out_of_*.cpp. Whoever starts to use one must take it off this list.
# tests/repository/structure.test.ts lists the ImGui functions that are known to work without these.
set(left_out
  eglGetProcAddress SDL_getenv SDL_ResetMouse SDL_UpdateMouseCapture sscanf atof strtod
  SDL_JoystickInit SDL_JoystickUpdate SDL_GameControllerInit
  SDL_VideoQuit SDL_QuitSubSystem SDL_KeyboardInit SDL_SetKeyboardFocus SDL_MouseInit SDL_SetMouseFocus
  Emscripten_InitMouse emscripten_request_fullscreen_strategy emscripten_exit_fullscreen
  SDL_PeepEvents SDL_LogMessageV
  SDL_DrawPoints SDL_BlendPoints SDL_DrawLines SDL_BlendLines SDLgfx_rotateSurface SDL_BlendFillRects
  _ZN5ImGui8ErrorLogEPKc _ZN5ImGui25FindBestWindowPosForPopupEP11ImGuiWindow)
# These are still called, but through src/platform/sdl_detours.cpp.
list(APPEND left_out SDL_CreateTexture emscripten_set_canvas_element_size)
list(TRANSFORM left_out PREPEND "LINKER:--wrap=")
target_link_options(subpixel_engine PRIVATE ${left_out}
  -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sTEXTDECODER=2
  -sGL_POOL_TEMP_BUFFERS=0 -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0 -sGL_EMULATE_GLES_VERSION_STRING_FORMAT=0)
