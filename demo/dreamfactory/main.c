/* Makes "The Dark Light", a small mystery in DreamFactory's own file formats. */
#include "base/unicode.h"
#include "dreamfactory/kit.h"

static void make_boot_file(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_BOOT);
    Buffer file = {0};
    df_finish_boot(&writer, (DfBoot){DF_WRITTEN_WIDTH, DF_WRITTEN_HEIGHT}, kit_text(kit, "boot"), kit_text(kit, "post"),
                   &file);
    kit_deliver(kit, "BOOTFILE", &file);
    package_add(kit->package, "ABOUT.TXT", utf8_bytes("The Dark Light\nPARLOUR.SET/1\n"));
}

static void make(Package *package) {
    Kit kit = {package, inks_open_some(SHARED_INKS)};
    survey_interface(&kit);
    survey_people(&kit);
    inks_choose(kit.shared);
    make_boot_file(&kit);
    make_interface(&kit);
    make_people(&kit);
    make_rooms(&kit);
    make_movies(&kit);
    make_sounds(&kit);
    inks_close(kit.shared);
    arena_free(&kit.arena);
}

int main(int argc, char **argv) {
    return package_main(argc, argv, make);
}
