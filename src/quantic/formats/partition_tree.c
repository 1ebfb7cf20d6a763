/* Speech and music in the asset tree. */
#include "quantic/formats/partition.h"

#include "quantic/formats/speech.h"

static Sound *open_sound(Node *node, Fault *fault) {
    return qd_partition_sound(node->state, fault);
}

static bool write_mp3(Node *node, int track, Sink *out, Fault *fault) {
    QdBlocks blocks = {0};
    Buffer frames = {0};
    if (qd_partition_blocks(node->state, &blocks, fault) && (track < 0 || track >= blocks.streams))
        fault_in(fault, node->path, "has no track %d: it has %d MP3 streams", track, blocks.streams);
    for (size_t i = 0; i < blocks.list.count && !fault->failed; i++)
        if (qd_partition_frames(node_source(node, fault), blocks.list.items[i].audio[track], &frames, fault))
            sink_write(out, buffer_string(&frames), frames.size, fault);
    buffer_free(&frames);
    ARRAY_FREE(&blocks.list);
    return !fault->failed;
}

static bool add_facts(Node *node, Facts *facts, Fault *fault) {
    QdBlocks blocks = {0};
    if (qd_partition_blocks(node->state, &blocks, fault)) {
        size_t silent = 0;
        ARRAY_EACH (const QdBlock, block, &blocks.list)
            silent += block->audio[0].size == 0;
        facts_number(facts, "blocks", (double)blocks.list.count);
        facts_number(facts, "silent_blocks", (double)silent);
        facts_number(facts, "streams", blocks.streams);
        qd_cue_times_describe(qd_speech_times(node->state), facts);
    }
    ARRAY_FREE(&blocks.list);
    return !fault->failed && qd_object_facts(node, facts, fault);
}

const Format qd_speech_format = {.name = "speech",
                                 .title = "Quantic Dream speech",
                                 .kind = KIND_SOUND,
                                 QD_OBJECT_TREE,
                                 .sound = open_sound,
                                 .mp3 = write_mp3,
                                 .facts = add_facts,
                                 .lint = qd_object_lint};

const Format qd_music_format = {.name = "music",
                                .title = "Quantic Dream music or effect",
                                .kind = KIND_SOUND,
                                QD_OBJECT_TREE,
                                .sound = open_sound,
                                .mp3 = write_mp3,
                                .facts = add_facts,
                                .lint = qd_object_lint};

static bool lint_unknown_music(Node *node, Lint *lint, Fault *fault) {
    lint->unknown(lint, "PARTITIO version 2 with music blocks");
    return qd_object_lint(node, lint, fault);
}

const Format qd_unknown_music_format = {.name = "unknown-music",
                                        .title = "Quantic Dream music (layout not known)",
                                        .kind = KIND_DATA,
                                        QD_OBJECT_TREE,
                                        .facts = qd_object_facts,
                                        .lint = lint_unknown_music};
