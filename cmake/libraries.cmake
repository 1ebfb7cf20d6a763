# Other people's code and fonts.
find_package(PkgConfig REQUIRED)
if(NOT WIN32)
    find_package(Threads REQUIRED)
endif()

if(OLDHAUNT_LIBRARIES)
    set(ENV{PKG_CONFIG_LIBDIR} ${OLDHAUNT_LIBRARIES}/lib/pkgconfig)
    list(APPEND CMAKE_FIND_ROOT_PATH ${OLDHAUNT_LIBRARIES})
    set(OLDHAUNT_STB_FOLDER ${OLDHAUNT_LIBRARIES}/include)
endif()
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(PACKERS REQUIRED IMPORTED_TARGET libdeflate spng zlib)
# The system's FFmpeg is loaded on first use, so only its headers are needed here.
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil)

find_path(OLDHAUNT_STB_FOLDER stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_path(OLDHAUNT_FONT_FOLDER DejaVuSansMono.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu TTF)

if(quantic IN_LIST OLDHAUNT_ENGINES)
    include(cmake/lua.cmake)
    if(NOT TARGET oldhaunt-lua)
        list(REMOVE_ITEM OLDHAUNT_ENGINES quantic)
    endif()
endif()
