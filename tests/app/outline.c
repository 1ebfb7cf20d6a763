#include "app/browse/outline.h"
#include "asset/format.h"
#include "base/text.h"
#include "harness/check.h"

#include <stdio.h>

enum { ENTRIES = 500000 };

static bool list_many(Node *node, Fault *fault) {
    (void)fault;
    for (int i = 0; i < ENTRIES; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        node_add_entry(node, (Entry){.name = name, .label = i == 77 ? "Lucky" : NULL});
    }
    return true;
}

TEST(outline_holds_half_a_million_rows_and_keeps_the_choice_through_a_filter) {
    static const Format many = {.name = "many", .title = "Many", .kind = KIND_ARCHIVE, .list = list_many};
    Catalog catalog = {0};
    Source *source = source_of_bytes((Bytes){(const uint8_t *)"", 0}, "top");
    Node *top = node_of_source(&catalog, source);
    top->format = &many;
    Outline outline;
    outline_open(&outline, top);
    CHECK_EQUAL(outline.rows.count, ENTRIES + 1);
    CHECK(outline_reveal(&outline, "top/499999"));
    CHECK_EQUAL(outline.chosen, ENTRIES);

    text_copy(outline.filter, sizeof outline.filter, "LUCK");
    outline_refilter(&outline);
    CHECK_EQUAL(outline.rows.count, 2);
    outline.chosen = 1;
    *outline.filter = '\0';
    outline_refilter(&outline);
    CHECK_TEXT(outline_look(&outline, outline.chosen).name, "77");
    outline_close(&outline);
    node_release(top);
    source_release(source);
}
