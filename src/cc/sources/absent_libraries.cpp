#include "cc/sources/absent_libraries.hpp"

#include <algorithm>

#include "cc/lexer/spelling.hpp"
#include "cc/lexer/token.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

// Each list has words with spaces after them. One that ends in * is a beginning.
struct AbsentLibrary {
  std::string_view name;
  std::string_view headers;
  std::string_view names;
};

constexpr AbsentLibrary absent_libraries[] = {
    {"libtonc", "tonc* ",
     "tte_* key_poll key_hit key_is_down key_held key_tri_* vid_vsync vid_mem vid_flip oam_init "
     "oam_copy oam_mem obj_set_attr obj_set_pos pal_bg_mem pal_obj_mem tile_mem se_mem irq_add "
     "memcpy16 memcpy32 memset16 memset32 m3_fill m3_rect m3_line lu_sin lu_cos DCNT_* "},
    {"libgba",
     "gba_base.h gba_video.h gba_input.h gba_interrupt.h gba_systemcalls.h gba_console.h "
     "gba_dma.h gba_sprites.h gba_sound.h gba_timers.h gba_types.h gba_affine.h "
     "gba_compression.h gba_sio.h gba_multiboot.h fade.h pcx.h mappy.h ",
     "irqInit irqSet irqEnable irqDisable scanKeys keysDown keysDownRepeat keysHeld keysUp "
     "consoleInit consoleDemoInit SetMode dmaCopy BG0_ON BG1_ON BG2_ON BG3_ON OBJ_ON RGB5 RGB8 "
     "MODE3_FB BG_COLORS OBJ_COLORS SPRITE_PALETTE CHAR_BASE_* SCREEN_BASE_* MAP_BASE_ADR "},
    {"Maxmod", "maxmod* mm_types.h soundbank* ",
     "mmInit* mmStart mmStop mmFrame mmVBlank mmEffect* "},
    {"HAM", "mygba.h ", "ham_* "},
    {"Butano", "bn_* ", ""},
    {"libnds", "nds.h ", ""},
    {"libfat", "fat.h ", "fatInit* "},
    {"GBFS", "gbfs.h ", "gbfs_* find_first_gbfs_file "},
    {"Krawall", "krawall.h ", "kragInit krapPlay "},
    {"Apex Audio System", "aas.h ", "AAS_* "},
    {"SDL", "sdl* ", "SDL_* "},
};

bool matches(std::string_view word, std::string_view patterns) {
  while (!patterns.empty()) {
    const std::string_view pattern = patterns.substr(0, patterns.find(' '));
    patterns.remove_prefix(pattern.size() + 1);
    if (pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                               : word == pattern) {
      return true;
    }
  }
  return false;
}

std::string_view library_with(std::string_view AbsentLibrary::* list, std::string_view word) {
  for (const AbsentLibrary& library : absent_libraries) {
    if (matches(word, library.*list)) {
      return library.name;
    }
  }
  return {};
}

} // namespace

std::string_view library_with_header(std::string_view header) {
  return library_with(&AbsentLibrary::headers,
                      lower_case(std::string(file_name_of(normal_path(header)))));
}

std::string_view library_with_name(std::string_view name) {
  return library_with(&AbsentLibrary::names, name);
}

bool is_cpp_header(std::string_view header) {
  return is_among(header, " iostream string vector array map algorithm memory cstdio cstdlib "
                          "cstdint cstring cmath cstddef bits/stdc++.h ");
}

} // namespace subpixel::cc
