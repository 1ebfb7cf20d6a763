/* make-icon PNG ICO writes the program's emblem for the desktop entry and for the Windows executable. */
#include "app/desktop/icon.h"
#include "base/log.h"
#include "system/file.h"
#include "system/output.h"

enum { ICO_HEADER_SIZE = 6, ICO_ENTRY_SIZE = 16, LARGEST = 256 };
static const int sizes[] = {16, 24, 32, 48, 64, LARGEST};

static void append_png(int size, Buffer *out, Fault *fault) {
    Picture icon = icon_draw(size);
    Buffer png = {0};
    picture_to_png(&icon, &png, fault);
    buffer_append(out, png.data, png.size);
    buffer_free(&png);
    picture_free(&icon);
}

static void make_ico(Buffer *out, Fault *fault) {
    Buffer pictures = {0};
    buffer_u16le(out, 0);
    buffer_u16le(out, 1); /* an icon, not a cursor */
    buffer_u16le(out, COUNT_OF(sizes));
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t start = pictures.size;
        append_png(sizes[i], &pictures, fault);
        buffer_u8(out, sizes[i]); /* 256 is stored as 0 */
        buffer_u8(out, sizes[i]);
        buffer_u16le(out, 0);
        buffer_u16le(out, 1);  /* planes */
        buffer_u16le(out, 32); /* bits a pixel */
        buffer_u32le(out, (int64_t)(pictures.size - start));
        buffer_u32le(out, (int64_t)(ICO_HEADER_SIZE + ICO_ENTRY_SIZE * COUNT_OF(sizes) + start));
    }
    buffer_append(out, pictures.data, pictures.size);
    buffer_free(&pictures);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    Fault fault = {0};
    Buffer png = {0};
    Buffer ico = {0};
    append_png(LARGEST, &png, &fault);
    make_ico(&ico, &fault);
    if (!folder_make_for(argv[1], &fault) || !output_write_file(argv[1], buffer_bytes(&png), OUTPUT_QUICK, &fault) ||
        !output_write_file(argv[2], buffer_bytes(&ico), OUTPUT_QUICK, &fault))
        log_error("%s", fault.message);
    buffer_free(&png);
    buffer_free(&ico);
    return fault.failed;
}
