# Library functions that the engine never needs, but that the linker cannot tell are unused. Calls
# to them go to src/platform/left_out.cpp, which takes a tenth off the download.
set(left_out
  eglGetProcAddress
  SDL_GameControllerInit SDL_GameControllerInitMappings SDL_GameControllerQuit
  SDL_GameControllerQuitMappings SDL_GameControllerHandleDelayedGuideButton SDL_IsGameController
  SDL_DrawPoints SDL_BlendPoints SDL_DrawLines SDL_BlendLines SDLgfx_rotateSurface
  _ZN5ImGui8EndTableEv _ZN5ImGui31TableSettingsAddSettingsHandlerEv sscanf)
list(TRANSFORM left_out PREPEND "LINKER:--wrap=")
target_link_options(subpixel_engine PRIVATE ${left_out})
