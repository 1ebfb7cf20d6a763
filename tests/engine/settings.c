#include "engine/settings.h"
#include "base/unicode.h"
#include "harness/check.h"
#include "system/file.h"
#include "system/output.h"

static void check_file(const char *path, const char *expected) {
    Arena arena = {0};
    Bytes file = {0};
    if (CHECK(file_load(path, &arena, &file, &(Fault){0})))
        CHECK_TEXT((const char *)file.data, expected);
    arena_free(&arena);
}

TEST(settings_keep_what_a_person_wrote) {
    const char *path = check_scratch("settings.txt");
    output_write_file(path, utf8_bytes("\xEF\xBB\xBF# mine\r\n  VOLUME= 250 \r\nnonsense\r\nlater.option = \" x\"\r\n"),
                      OUTPUT_QUICK, &(Fault){0});
    Settings *settings = settings_open(path);
    CHECK_EQUAL(settings_number(settings, "volume", 7, 0, 100), 100);
    CHECK_EQUAL(settings_number(settings, "later.option", 7, 0, 100), 7);
    CHECK_TEXT(settings_text(settings, "later.option", ""), " x");
    settings_set_number(settings, "volume", 30);
    settings_set_text(settings, "name", "two\nlines = 1");
    settings_close(settings);
    check_file(path, "# mine\nvolume = 30\nnonsense\nlater.option = \" x\"\nname = two lines = 1\n");
}

TEST(a_switch_takes_the_usual_words) {
    static const char *const choices[] = {"no", "yes", NULL};
    const char *path = check_scratch("settings.txt");
    output_write_file(path, utf8_bytes("Full Screen = True\na_b = off # later\n"), OUTPUT_QUICK, &(Fault){0});
    Settings *settings = settings_open(path);
    CHECK_EQUAL(settings_option(settings, &(Option){"full-screen", "", choices}), 1);
    CHECK_EQUAL(settings_option(settings, &(Option){"a-b", "", choices, .fallback = 1}), 0);
    settings_close(settings);
}

TEST(two_running_copies_keep_each_others_settings) {
    const char *path = check_scratch("settings.txt");
    Settings *first = settings_open(path);
    Settings *second = settings_open(path);
    settings_set_number(first, "a", 1);
    settings_set_number(second, "b", 2);
    settings_close(first);
    settings_close(second);
    check_file(path, "a = 1\nb = 2\n");
}

TEST(settings_from_notepad_are_read) {
    const char *path = check_scratch("settings.txt");
    static const uint8_t utf16[] = {0xFF, 0xFE, 'a', 0, '=', 0, 0xE9, 0, '\r', 0, '\n', 0};
    output_write_file(path, (Bytes){utf16, sizeof utf16}, OUTPUT_QUICK, &(Fault){0});
    Settings *settings = settings_open(path);
    CHECK_TEXT(settings_text(settings, "a", ""), "\u00E9");
    settings_close(settings);
}
