#include "asset/describe.h"

#include <string.h>

static bool describe_picture(Node *node, Facts *facts, Fault *fault) {
    Picture picture;
    if (!node_picture(node, &picture, fault))
        return false;
    facts_number(facts, "width", picture.width);
    facts_number(facts, "height", picture.height);
    picture_free(&picture);
    return true;
}

/* Closes the sound. */
static bool describe_sound(Sound *sound, DescribeEffort effort, Facts *facts, Fault *fault) {
    if (!sound)
        return false;
    facts_number(facts, "rate", sound->rate);
    facts_number(facts, "channels", sound->channels);
    if (sound->frames || effort == DESCRIBE_FULL)
        facts_number(facts, "samples", (double)(sound->frames ? sound->frames : sound_skip(sound, UINT32_MAX, fault)));
    sound_close(sound);
    return !fault->failed;
}

/* Sound that cannot be opened, as without FFmpeg, does not hide what the header says of the pictures. */
static bool describe_movie(Node *node, DescribeEffort effort, Facts *facts, Fault *fault) {
    Movie *movie = node_movie(node, fault);
    if (!movie)
        return false;
    facts_number(facts, "width", movie->width);
    facts_number(facts, "height", movie->height);
    if (movie->display_height != movie->height)
        facts_number(facts, "display_height", movie->display_height);
    facts_number(facts, "frames", (double)movie->frames);
    facts_number(facts, "fps", movie->fps);
    if (movie->has_ring_frame)
        facts_number(facts, "ring_frames", 1);
    if (movie->undecodable)
        facts_text(facts, "note", "%s", movie->undecodable);
    facts_number(facts, "tracks", movie->tracks);
    Fault sound_fault = {0};
    Sound *sound = movie->tracks > 0 ? movie->open_track(movie, 0, &sound_fault) : NULL;
    if (sound_fault.failed)
        facts_text(facts, "sound", "%s", sound_fault.message);
    describe_sound(sound, effort, facts, fault);
    movie_close(movie);
    return !fault->failed;
}

static bool describe_bytes(Node *node, Facts *facts, Fault *fault) {
    Source *source = node->stored ? node_source(node, fault) : NULL;
    facts_number(facts, "size", source ? (double)source->size : 0);
    if (source && node->packing) {
        facts_text(facts, "packing", "%s", node->packing->name);
        facts_number(facts, "stored_size", (double)node->stored->size);
    }
    return !fault->failed;
}

static bool describe_contents(Node *node, DescribeEffort effort, Facts *facts, Fault *fault) {
    const Format *format = node->format;
    if (format->movie)
        return describe_movie(node, effort, facts, fault);
    return (!format->picture || describe_picture(node, facts, fault)) &&
           (!format->sound || describe_sound(node_sound(node, fault), effort, facts, fault));
}

static bool describe_children(Node *node, Facts *facts, Fault *fault) {
    const Entries *entries = node_entries(node, fault);
    if (entries)
        facts_number(facts, "entries", (double)entries->count);
    return entries != NULL;
}

static bool has_same_name(const Fact *a, const Fact *b) {
    const char *name = a->group ? a->group : a->name;
    return name && !b->group && b->name && strcmp(name, b->name) == 0;
}

/* What a format says under a name that was taken is the better word, as a level's width in slabs is. */
static void drop_replaced_facts(Facts *facts, size_t general_count) {
    for (size_t general = general_count; general-- > 0;) {
        bool is_replaced = false;
        for (size_t own = general_count; own < facts->list.count; own++)
            is_replaced |= has_same_name(&facts->list.items[own], &facts->list.items[general]);
        if (is_replaced) {
            ARRAY_REMOVE(&facts->list, general);
            general_count--;
        }
    }
}

bool node_describe(Node *node, DescribeEffort effort, Facts *facts, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (!format)
        return false;
    facts_text(facts, "kind", "%s", kind_name(format->kind));
    facts_text(facts, "format", "%s", format->title);
    if (node->entry.label)
        facts_text(facts, "label", "%s", node->entry.label);
    if (!describe_bytes(node, facts, fault) || !describe_contents(node, effort, facts, fault) ||
        (format->list && !describe_children(node, facts, fault)))
        return false;
    size_t general_count = facts->list.count;
    bool described = !format->facts || format->facts(node, facts, fault);
    drop_replaced_facts(facts, general_count);
    return described;
}
