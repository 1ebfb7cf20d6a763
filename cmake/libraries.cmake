# Other people's code and fonts.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(PACKERS REQUIRED IMPORTED_TARGET libdeflate zlib spng)
# Only FFmpeg's headers are needed: its libraries are loaded on first use.
pkg_check_modules(FFMPEG REQUIRED libavformat libavcodec libavutil)

find_path(OLDHAUNT_STB_FOLDER stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_path(OLDHAUNT_FONT_FOLDER DejaVuSansMono.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu TTF)

if(quantic IN_LIST OLDHAUNT_ENGINES AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/lua.cmake)
    include(cmake/lua.cmake)
    if(NOT TARGET oldhaunt-lua)
        list(REMOVE_ITEM OLDHAUNT_ENGINES quantic)
    endif()
endif()
