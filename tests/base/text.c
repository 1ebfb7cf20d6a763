#include "base/text.h"
#include "base/random.h"
#include "base/unicode.h"
#include "harness/check.h"

TEST(globs_ignore_case_cross_slashes_and_do_not_blow_up) {
    CHECK(text_matches_glob("Data/Sub/GUI.DAT", "d*.dat"));
    CHECK(text_matches_glob("map1.txt", "MAP?.TXT"));
    CHECK(!text_matches_glob("map10.txt", "MAP?.TXT"));
    CHECK(!text_matches_glob("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b"));
}

TEST(integers_are_whole_and_in_range) {
    int64_t value = 0;
    CHECK(text_to_integer("-12", -12, 0, &value) && value == -12);
    CHECK(!text_to_integer("12x", 0, 99, &value) && !text_to_integer("", 0, 99, &value));
    CHECK(!text_to_integer("99999999999999999999", INT64_MIN, INT64_MAX, &value));
}

TEST(copying_never_cuts_a_character) {
    char out[3];
    text_copy(out, sizeof out, "a\u00E9");
    CHECK_TEXT(out, "a");
}

TEST(any_bytes_become_valid_printable_text) {
    Random random = {3};
    for (int round = 0; round < 500; round++) {
        char noise[24] = {0};
        for (size_t i = 0; i + 1 < sizeof noise; i++)
            noise[i] = (char)(1 + random_below(&random, 255));
        Buffer printable = {0};
        Buffer file = {0};
        unicode_make_printable(&printable, noise);
        unicode_from_text_file(&file, utf8_bytes(noise), CODE_PAGE_1252);
        CHECK(utf8_valid(buffer_bytes(&printable)) && utf8_valid(buffer_bytes(&file)));
        for (size_t at = 0; at < printable.size;) {
            uint32_t character = utf8_next(buffer_bytes(&printable), &at);
            CHECK(character >= ' ' && (character < 0x7F || character > 0x9F));
        }
        buffer_free(&printable);
        buffer_free(&file);
    }
}

TEST(code_pages_map_both_ways) {
    CHECK_EQUAL(code_page_character(CODE_PAGE_850, 0x82), 0xE9);
    CHECK_EQUAL(code_page_character(CODE_PAGE_1251, 0xC0), 0x410);
    CHECK_EQUAL(code_page_character(CODE_PAGE_1252, 0x80), 0x20AC);
    CHECK_EQUAL(code_page_byte(CODE_PAGE_MAC_ROMAN, 0xE9), 0x8E);
}
