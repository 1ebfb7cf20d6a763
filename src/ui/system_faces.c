#include "ui/system_faces.h"

#include "system/file.h"

enum { FIRST_EAST_ASIAN = 0x2E80, SMALLEST_FONT = 1 << 16 };

static const char *const paths[MOST_SYSTEM_FACES] = {
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/nanum/NanumGothic.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/msjh.ttc",
    "C:/Windows/Fonts/YuGothR.ttc",
    "C:/Windows/Fonts/msgothic.ttc",
    "C:/Windows/Fonts/malgun.ttf",
};

static bool load_another(SystemFaces *system) {
    while (system->tried < COUNT_OF(paths)) {
        Bytes file;
        if (!file_load(paths[system->tried++], &system->files, &file, &(Fault){0}) || file.size < SMALLEST_FONT)
            continue;
        int start = stbtt_GetFontOffsetForIndex(file.data, 0);
        if (start >= 0 && stbtt_InitFont(&system->faces[system->count], file.data, start)) {
            system->count++;
            return true;
        }
    }
    return false;
}

const stbtt_fontinfo *system_face_with(SystemFaces *system, uint32_t character) {
    for (size_t i = 0; character >= FIRST_EAST_ASIAN && (i < system->count || load_another(system)); i++)
        if (stbtt_FindGlyphIndex(&system->faces[i], (int)character))
            return &system->faces[i];
    return NULL;
}
