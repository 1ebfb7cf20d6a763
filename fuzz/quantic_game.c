/* A volume with no index, which is scanned, opened all through, rewritten with an override, and played. */
#include "base/unicode.h"
#include "demo/quantic/partition_writer.h"
#include "demo/quantic/story_writer.h"
#include "fuzz/harness/fuzz.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/formats.h"
#include "quantic/formats/text/rewrite.h"
#include "quantic/game/orders.h"

enum { TICKS = 12, BOOT = 1 };

static void play(QdSet *set) {
    static const char *const orders[] = {"skip", "choose 1", "action 1", "steer 100 0"};
    QdStory *story = qd_story_open(set, NULL, "fuzz", 1);
    qd_scenes_launch(story, story->scenes.all.count ? story->scenes.all.items : NULL);
    Buffer report = {0};
    for (size_t tick = 0; tick < TICKS; tick++) {
        qd_order_give(story, orders[tick % COUNT_OF(orders)]);
        qd_story_tick(story);
        qd_story_report(story, &(Json){.out = &report});
    }
    Visitor *hash = visitor_open_hash();
    qd_story_visit(story, hash);
    visitor_close(hash);
    buffer_free(&report);
    qd_story_close(story);
}

static void rewrite(QdSet *set) {
    QdOverrides overrides = {0};
    qd_overrides_parse(&overrides, utf8_bytes("language\tkey_hex\ttext\nNEW\t1\tAnother\n"), "table", true,
                       &(Fault){0});
    Buffer entry = {0};
    ARRAY_EACH (const QdIndexRow, row, &set->index.rows)
        qd_rewrite_entry(set, row, &overrides, &entry, &(Fault){0});
    buffer_free(&entry);
    qd_overrides_free(&overrides);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Catalog catalog = {0};
    catalog_add(&catalog, qd_formats);
    FuzzFile files[] = {{"BigFile_PS3.dat", {data, size}}, {0}};
    Node *folder = fuzz_folder(&catalog, files);
    Node *node = node_find(folder, files[0].name);
    fuzz_node(node);
    QdSet *set = node ? qd_set_of(node, &(Fault){0}) : NULL;
    if (set) {
        rewrite(set);
        play(set);
    }
    node_release(node);
    node_release(folder);
    catalog_free(&catalog);
    return 0;
}

static void add_sequence(DemoArchive *archive) {
    QdEvent events[QD_EVENT_KINDS];
    for (QdEventKind kind = 0; kind < QD_EVENT_KINDS; kind++)
        events[kind] = (QdEvent){kind, 0, 2, .value = 1, .text = kind == QD_EVENT_CALL ? "QDR.a = {1}" : "00000001"};
    const QdLink links[] = {{QD_LINK_CHOICE, 1, .label = "00000001", .condition = "QDR.a"},
                            {QD_LINK_ALWAYS, .target = QD_SEQUENCE_END}};
    const QdMovie movies[] = {{"a", 3, {QD_ASK_CHOICE, .timeout = 3}, events, links, COUNT_OF(events), 2},
                              {"b", 1, {QD_ASK_MASH, 2, .amount = 1}, NULL, links + 1, 0, 1}};
    demo_put_sequence(demo_chunk(demo_object(archive, BOOT, (QdRef){QD_TYPE_SEQUENCE, 1}, ""), "OH_SEQNC", 1),
                      &(QdSequence){"s", {QD_TYPE_LOCALIZATION, 1}, movies, COUNT_OF(movies)});
}

static void add_story(DemoArchive *archive, bool hashed_keys) {
    demo_put_text(demo_chunk(demo_object(archive, 0, (QdRef){QD_TYPE_GAME_MANAGER, 2}, ""), "OH_SCRPT", 1),
                  "QDT.GAME_MANAGER.New('G', 2)");
    demo_put_text(demo_chunk(demo_object(archive, BOOT, (QdRef){QD_TYPE_SCENE, 1}, ""), "OH_SCRPT", 1),
                  "p = QDT.SEQUENCE_CONTROLLER_PLAY.New('p', 0) p:SetSequence(NewOS('', 4288, 1))"
                  "function p.OnFinish() QDR.G:EndScene() end p:Play()");
    DemoObject *board = demo_object(archive, BOOT, (QdRef){QD_TYPE_STORYBOARD, 1}, "");
    demo_put_storyboard(demo_chunk(board, "STORYBRD", 1),
                        &(QdScene){"S", "", "", &(QdSceneElement){.scene = {QD_TYPE_SCENE, 1}}, 1}, 1);
    demo_put_rules(demo_chunk(board, "OH_RULES", 1), &(QdStoryRules){"T", &(QdStoryRule){0, 0, "QDR.a"}, 1});
    QdLine line = {"00000001", "{S}{*1}One{*TC:1|90}Two", QD_LINE_SPOKEN, .voice = {QD_TYPE_SPEECH, 1}};
    qd_write_texts(&(QdTexts){5, hashed_keys, &(QdLanguage){"ENG", &line, .count = 1}, 1}, true,
                   demo_chunk(demo_object(archive, BOOT, (QdRef){QD_TYPE_LOCALIZATION, 1}, ""), "LOCALIZ_", 5));
    add_sequence(archive);
}

static void add_sounds(DemoArchive *archive) {
    static const uint8_t frame[144] = {0xFF, 0xFB, 0x18, 0xC0};
    const Bytes streams[] = {{frame, sizeof frame}, {frame, sizeof frame}};
    demo_add_speech(archive, BOOT, &(DemoSpeech){1, "", streams[0], .times = {&(QdCueTime){0, 1}, 1}});
    demo_add_music(archive, 1, "", streams, COUNT_OF(streams), (QdSoundLoop){10, 100});
    demo_part(demo_object(archive, BOOT, (QdRef){QD_TYPE_NODE, 1}, ""), streams[0]);
}

/* Containers are unpacked, so that a change to one byte reaches what is inside. */
static void add_seed(Seeds *seeds, DemoArchive *archive) {
    DemoSet set;
    demo_archive_finish(archive, &set);
    seeds_add(seeds, buffer_bytes(&set.volume));
    Buffer plain = {0};
    for (size_t at = QD_ENTRY_ALIGNMENT; at < set.volume.size; at += QD_ENTRY_ALIGNMENT) {
        Bytes block = {set.volume.data + at, MIN(set.volume.size - at, QD_ENTRY_ALIGNMENT)};
        Source *packed = source_of_bytes(block, "seed");
        Source *entry = qd_wrapper_of(block) == QD_WRAPPER_SEGS ? qd_segs_open(packed, 1, &(Fault){0}) : NULL;
        Sink sink = sink_to_buffer(&plain);
        buffer_align(&plain, QD_ENTRY_ALIGNMENT);
        buffer_append(&plain, "QZIP", entry ? QD_QZIP_PREFIX_SIZE : 0);
        source_copy(entry ? entry : packed, &sink, &(Fault){0});
        source_release(entry);
        source_release(packed);
    }
    seeds_add(seeds, buffer_bytes(&plain));
    buffer_free(&plain);
    demo_set_free(&set);
}

void fuzz_seeds(Seeds *seeds) {
    for (int kind = 0; kind < 3; kind++) {
        DemoArchive *archive = demo_archive_open();
        if (kind == 2)
            add_sounds(archive);
        else
            add_story(archive, kind);
        add_seed(seeds, archive);
    }
}
