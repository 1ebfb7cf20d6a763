#include "quantic/story.h"

static void make(Package *package) {
    DemoArchive *archive = demo_archive_open();
    DemoLines lines = demo_add_lines(archive);
    demo_add_story(archive, &lines);
    demo_add_sounds(archive);
    demo_add_scenes(archive);
    demo_archive_close(archive, package, "Resources/BigFile_WIN");
    demo_add_splash(package);
    ARRAY_FREE(&lines.lengths);
    arena_free(&lines.arena);
}

int main(int argc, char **argv) {
    return package_main(argc, argv, make);
}
