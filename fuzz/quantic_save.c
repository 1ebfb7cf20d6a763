/* The fields of a saved checkpoint, and the variables in it. */
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"
#include "quantic/game/script/variables.h"
#include "quantic/game/story.h"

static QdStory *open_story(void) {
    static const char script[] = "QDT.VECTOR.NewPlaced('V', 'at', 0).x = 1 QDR.V.list = {true, 'a', QDR.V, f = print}";
    QdStory *story = qd_story_open(NULL, NULL, "fuzz", 1);
    qd_story_clear(story);
    qd_sandbox_run(&story->sandbox, utf8_bytes(script), "fuzz");
    return story;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    QdStory *story = open_story();
    Fault fault = {0};
    Visitor *saved = visitor_open_load((Bytes){data, size}, "fuzz", &fault);
    if (!fault.failed)
        qd_story_visit(story, saved);
    visitor_close(saved);
    Bytes variables = fault.failed ? (Bytes){data, size} : buffer_bytes(&story->scenes.checkpoint.variables);
    qd_variables_restore(&story->sandbox, variables, &(Fault){0});
    qd_story_tick(story);
    Visitor *hash = visitor_open_hash();
    qd_story_visit(story, hash);
    visitor_close(hash);
    qd_story_close(story);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    QdStory *story = open_story();
    QdCheckpoint *checkpoint = &story->scenes.checkpoint;
    qd_journal_say(&story->journal, "a message");
    checkpoint->label = memory_text("SCENE");
    checkpoint->message_count = 1;
    qd_variables_write(&story->sandbox, &checkpoint->variables);
    seeds_add(seeds, buffer_bytes(&checkpoint->variables));
    Visitor *save = visitor_open_save();
    qd_story_visit(story, save);
    Buffer fields = {0};
    visitor_write(save, &fields);
    seeds_add(seeds, buffer_bytes(&fields));
    buffer_free(&fields);
    visitor_close(save);
    qd_story_close(story);
}
