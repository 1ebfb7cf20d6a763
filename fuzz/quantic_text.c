/* Tables of overrides, and the markup of the subtitles in them. */
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"
#include "quantic/formats/text/subtitles.h"
#include "quantic/formats/text/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    QdOverrides overrides = {0};
    qd_overrides_parse(&overrides, (Bytes){data, size}, "1016/1.txt", true, &(Fault){0});
    Buffer out = {0};
    ARRAY_EACH (const QdOverride, row, &overrides.rows) {
        qd_subtitle_at(row->text, &(QdCueTimes){&(QdCueTime){0, 1}, 1}, 0.5F, 2, &out);
        qd_subtitle_plain(row->text, &out);
    }
    QdTexts texts = {5, true, &(QdLanguage){"ENG", &(QdLine){"00000001", .text = "One"}, .count = 1}, 1};
    QdTexts changed;
    qd_overrides_apply(&overrides, 1, &texts, &overrides.arena, &changed);
    qd_write_texts(&changed, true, &out);
    qd_table_write(&changed, &out);
    buffer_free(&out);
    qd_overrides_free(&overrides);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    seeds_add(
        seeds,
        utf8_bytes("language\tkey_hex\tflags\tvoice\ttext\nENG\t1\t1\t-\t{S}{*1}One{B}Two{*TC:10|900}\\tThree\n"));
    seeds_add(seeds, utf8_bytes("# A note\r\ntext\tkey\tlanguage\r\n\"A \"\"word\"\"\"\t00000001\tnew\r\n"));
}
