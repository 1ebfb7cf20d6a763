/* A sound bank's children are named by id, and recognised as the WAV files that they are. */
#include "keeper/formats/rows/list.h"
#include "keeper/formats/sound_bank.h"

#include <stdio.h>

static bool open_bank(Node *node, Fault *fault) {
    Source *source = node_source(node, fault);
    node->state = ARENA_NEW(&node->arena, SoundBank, 1);
    return source && sound_bank_read(node->state, source, &node->arena, fault);
}

/* Other games have files of these names too. A damaged bank still starts with its first WAV. */
static bool recognise_bank(Node *node, Bytes head) {
    if (!NAME_MATCHES(node, "SOUND*.DAT", "SPEECH*.DAT"))
        return false;
    if (bytes_start_with(head, "RIFF"))
        return true;
    Fault ignored = {0};
    Arena arena = {0};
    Source *source = node_source(node, &ignored);
    bool readable = source && sound_bank_read(&(SoundBank){0}, source, &arena, &ignored);
    arena_free(&arena);
    return readable;
}

static bool list_sounds(Node *node, Fault *fault) {
    (void)fault;
    const SoundBank *bank = node->state;
    for (size_t id = 0; id < bank->count; id++) {
        const BankSound *sound = &bank->sounds[id];
        char name[24];
        snprintf(name, sizeof name, "%zu", id);
        node_add_entry(node, (Entry){.name = name,
                                     .label = sound->name[0] ? sound->name : NULL,
                                     .size = sound->size,
                                     .offset = sound->size ? sound->offset : 0,
                                     .kind = sound->size ? KIND_SOUND : KIND_DATA});
    }
    return true;
}

static bool bank_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    facts_number(facts, "sounds", (double)((const SoundBank *)node->state)->count);
    return true;
}

const Format keeper_sound_bank_format = {
    .name = "keeper-sounds",
    .title = "Dungeon Keeper sound bank",
    .kind = KIND_ARCHIVE,
    .recognise = recognise_bank,
    .open = open_bank,
    .list = list_sounds,
    .facts = bank_facts,
};
