// Read before every SDL source file: SDL's shipped Emscripten settings, less what we do not use.
#pragma once

// SDL's sources need to see this before any system header.
#define _GNU_SOURCE 1
#include <SDL_config.h>

// A message would hold the path of the source on the machine that built it.
#define SDL_ASSERT_LEVEL 0

#define SDL_AUDIO_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#undef SDL_LOADSO_DLOPEN
#define SDL_LOADSO_DUMMY 1

// Pads do not go through SDL (src/engine/pads/browser_pads.hpp).
#undef SDL_JOYSTICK_EMSCRIPTEN
#define SDL_JOYSTICK_VIRTUAL 1

// Looking GL functions up by name would bring in every one that there is.
#define __SDL_NOGETPROCADDR__

#define SDL_HAVE_BLIT_0 0
#define SDL_HAVE_BLIT_1 0
#define SDL_HAVE_BLIT_A 0
#define SDL_HAVE_BLIT_N 0
#define SDL_HAVE_BLIT_N_RGB565 0
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0

// SDL's error messages would be 6 KB of the download, and the engine has nowhere to show them.
#ifndef KEEPS_SDL_ERRORS
#include <SDL_error.h>
#define SDL_SetError(...) (-1)
#endif
