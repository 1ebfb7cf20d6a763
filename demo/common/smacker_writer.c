#include "smacker_writer.h"

#include "huffman.h"
#include "smacker_blocks.h"

#include <string.h>

enum { COLOURS = 256, BYTE_VALUES = 256, LONGEST_KEEP = 128, TRACKS = 7, HAS_PALETTE = 1, HAS_SOUND = 2 };

typedef struct {
    Buffer bytes; /* its palette chunk at first, and in the end all of it */
    uint8_t contents;
    SmackerTokens tokens;
} WrittenFrame;

struct SmackerWriter {
    SmackerPlan plan;
    uint8_t *picture;
    uint8_t levels[COLOURS][3];
    ARRAY(WrittenFrame) frames;
    Huffman trees[TREE_COUNT];
    size_t largest_sound_chunk;
};

SmackerWriter *smacker_writer_open(const SmackerPlan *plan) {
    SmackerWriter *writer = NEW(SmackerWriter);
    writer->plan = *plan;
    writer->picture = memory_alloc((size_t)plan->width, (size_t)plan->height);
    for (int tree = 0; tree < TREE_COUNT; tree++)
        writer->trees[tree] = huffman_new(FIRST_SLOT_SYMBOL + SMACKER_CACHE_SLOTS);
    return writer;
}

static void write_palette(SmackerWriter *writer, const Palette *palette, WrittenFrame *frame) {
    uint8_t levels[COLOURS][3];
    for (size_t i = 0; i < sizeof levels; i++)
        levels[i / 3][i % 3] = palette->rgb[i / 3][i % 3] >> 2;
    if (memcmp(levels, writer->levels, sizeof levels) == 0)
        return;
    buffer_u8(&frame->bytes, 0);
    for (size_t at = 0, kept = 0; at < COLOURS; at += MAX(kept, 1)) {
        for (kept = 0; at + kept < COLOURS && kept < LONGEST_KEEP; kept++)
            if (memcmp(levels[at + kept], writer->levels[at + kept], 3) != 0)
                break;
        if (kept > 0)
            buffer_u8(&frame->bytes, 0x80 | (int)(kept - 1));
        else
            buffer_append(&frame->bytes, levels[at], 3);
    }
    buffer_align(&frame->bytes, 4);
    frame->bytes.data[0] = (uint8_t)(frame->bytes.size / 4);
    frame->contents |= HAS_PALETTE;
    memcpy(writer->levels, levels, sizeof levels);
}

void smacker_writer_add(SmackerWriter *writer, const uint8_t *indices, const Palette *palette) {
    WrittenFrame *frame = ARRAY_ADD(&writer->frames);
    write_palette(writer, palette, frame);
    smacker_code_blocks(&writer->plan, writer->picture, indices, &frame->tokens);
    memcpy(writer->picture, indices, (size_t)writer->plan.width * (size_t)writer->plan.height);
    ARRAY_EACH (const SmackerToken, token, &frame->tokens)
        if (token->tree != BARE_BIT)
            writer->trees[token->tree].codes[token->symbol].count++;
}

typedef struct {
    Huffman low, high;
    uint32_t markers[SMACKER_CACHE_SLOTS];
} Spelling;

static uint32_t spelt_word(const Spelling *spelling, uint32_t symbol) {
    return symbol < FIRST_SLOT_SYMBOL ? symbol : spelling->markers[symbol - FIRST_SLOT_SYMBOL];
}

static void write_word(const void *context, BitWriter *bits, uint32_t symbol) {
    const Spelling *spelling = context;
    huffman_write(&spelling->low, bits, spelt_word(spelling, symbol) & 0xFF);
    huffman_write(&spelling->high, bits, spelt_word(spelling, symbol) >> 8);
}

/* The markers are three words that the movie never uses; only pure noise uses all 65,536. */
static void write_word_tree(Huffman *tree, BitWriter *bits) {
    tree->codes[FIRST_SLOT_SYMBOL].count++; /* some players refuse an absent tree */
    huffman_build(tree);
    Spelling spelling = {huffman_new(BYTE_VALUES), huffman_new(BYTE_VALUES), {0}};
    for (uint32_t word = 0, found = 0; word < FIRST_SLOT_SYMBOL && found < SMACKER_CACHE_SLOTS; word++)
        if (tree->codes[word].count == 0)
            spelling.markers[found++] = word;
    for (uint32_t symbol = 0; symbol < tree->symbol_count; symbol++) {
        spelling.low.codes[spelt_word(&spelling, symbol) & 0xFF].count += tree->codes[symbol].count > 0;
        spelling.high.codes[spelt_word(&spelling, symbol) >> 8].count += tree->codes[symbol].count > 0;
    }
    huffman_build(&spelling.low);
    huffman_build(&spelling.high);
    bits_write(bits, 1, 1);
    huffman_write_byte_tree(&spelling.low, bits);
    huffman_write_byte_tree(&spelling.high, bits);
    for (int slot = 0; slot < SMACKER_CACHE_SLOTS; slot++)
        bits_write(bits, spelling.markers[slot], 16);
    huffman_write_shape(tree, bits, write_word, &spelling);
    huffman_free(&spelling.low);
    huffman_free(&spelling.high);
}

/* One byte of each sample, low before high: as it is for the first of a channel, and else of its difference. */
static Buffer sound_bytes(const SmackerPlan *plan, const int16_t *samples, size_t count) {
    size_t channels = (size_t)plan->sound->channels;
    Buffer bytes = {0};
    for (size_t i = 0; i < count; i++) {
        if (plan->sound_8_bit)
            buffer_u8(&bytes, (samples[i] >> 8) - (i < channels ? -128 : samples[i - channels] >> 8));
        else
            buffer_u16le(&bytes, samples[i] - (i < channels ? 0 : samples[i - channels]));
    }
    return bytes;
}

static void pack_sound(Bytes bytes, size_t tree_count, BitWriter *bits) {
    Huffman trees[4];
    for (size_t tree = 0; tree < tree_count; tree++) {
        trees[tree] = huffman_new(BYTE_VALUES);
        trees[tree].codes[0].count++;
        for (size_t i = tree_count + tree; i < bytes.size; i += tree_count)
            trees[tree].codes[bytes.data[i]].count++;
        huffman_build(&trees[tree]);
        huffman_write_byte_tree(&trees[tree], bits);
    }
    for (size_t i = tree_count; i-- > 0;)
        bits_write(bits, bytes.data[i], 8);
    for (size_t i = tree_count; i < bytes.size; i++)
        huffman_write(&trees[i % tree_count], bits, bytes.data[i]);
    for (size_t tree = 0; tree < tree_count; tree++)
        huffman_free(&trees[tree]);
}

/* Each frame has the sound of its own time, and the last has whatever is left. */
static void write_sound(SmackerWriter *writer, size_t number) {
    const SmackerPlan *plan = &writer->plan;
    const Samples *sound = plan->sound;
    size_t per_1000_frames = (size_t)sound->rate * (size_t)plan->frame_ms;
    size_t first = MIN(number * per_1000_frames / 1000, sound->frames);
    size_t end =
        number + 1 == writer->frames.count ? sound->frames : MIN((number + 1) * per_1000_frames / 1000, sound->frames);
    if (first == end)
        return;
    size_t channels = (size_t)sound->channels;
    Buffer bytes = sound_bytes(plan, sound->data + first * channels, (end - first) * channels);
    BitWriter bits = {0};
    bits_write(&bits, 1U | (channels == 2 ? 2U : 0) | (plan->sound_8_bit ? 0 : 4U), 3);
    pack_sound(buffer_bytes(&bytes), bytes.size / (end - first), &bits);
    buffer_align(&bits.bytes, 4);
    WrittenFrame *frame = &writer->frames.items[number];
    buffer_u32le(&frame->bytes, (int64_t)bits.bytes.size + 8);
    buffer_u32le(&frame->bytes, (int64_t)bytes.size);
    buffer_append(&frame->bytes, bits.bytes.data, bits.bytes.size);
    frame->contents |= HAS_SOUND;
    writer->largest_sound_chunk = MAX(writer->largest_sound_chunk, bytes.size);
    buffer_free(&bits.bytes);
    buffer_free(&bytes);
}

static void write_picture(const SmackerWriter *writer, WrittenFrame *frame) {
    BitWriter bits = {0};
    ARRAY_EACH (const SmackerToken, token, &frame->tokens) {
        if (token->tree == BARE_BIT)
            bits_write(&bits, token->symbol, 1);
        else
            huffman_write(&writer->trees[token->tree], &bits, token->symbol);
    }
    bits_write(&bits, 0, 8); /* some players want a bit left even for a code of none */
    buffer_append(&frame->bytes, bits.bytes.data, bits.bytes.size);
    buffer_align(&frame->bytes, 4);
    buffer_free(&bits.bytes);
}

static uint32_t sound_format(const SmackerPlan *plan) {
    static const uint32_t packed = 1U << 31, exists = 1U << 30, is_16_bit = 1U << 29, is_stereo = 1U << 28;
    if (!plan->sound)
        return 0;
    return packed | exists | (plan->sound_8_bit ? 0 : is_16_bit) | (plan->sound->channels == 2 ? is_stereo : 0) |
           (uint32_t)plan->sound->rate;
}

static void write_header(const SmackerWriter *writer, size_t trees_size, Buffer *out) {
    const SmackerPlan *plan = &writer->plan;
    buffer_text(out, plan->version_4 ? "SMK4" : "SMK2");
    buffer_u32le(out, plan->width);
    buffer_u32le(out, plan->height);
    buffer_u32le(out, (int64_t)writer->frames.count);
    buffer_u32le(out, plan->frame_ms);
    buffer_u32le(out, plan->half_height ? 4 : 0);
    for (int track = 0; track < TRACKS; track++)
        buffer_u32le(out, track == 0 ? (int64_t)writer->largest_sound_chunk : 0);
    buffer_u32le(out, (int64_t)trees_size);
    for (int tree = 0; tree < TREE_COUNT; tree++)
        buffer_u32le(out, ((int64_t)writer->trees[tree].nodes.count + SMACKER_CACHE_SLOTS) * 4);
    for (int track = 0; track < TRACKS; track++)
        buffer_u32le(out, track == 0 ? sound_format(plan) : 0);
    buffer_u32le(out, 0);
    ARRAY_EACH (const WrittenFrame, frame, &writer->frames)
        buffer_u32le(out, (int64_t)frame->bytes.size);
    ARRAY_EACH (const WrittenFrame, frame, &writer->frames)
        buffer_u8(out, frame->contents);
}

void smacker_writer_finish(SmackerWriter *writer, Buffer *out) {
    BitWriter trees = {0};
    for (int tree = 0; tree < TREE_COUNT; tree++)
        write_word_tree(&writer->trees[tree], &trees);
    for (size_t number = 0; number < writer->frames.count; number++) {
        if (writer->plan.sound)
            write_sound(writer, number);
        write_picture(writer, &writer->frames.items[number]);
    }
    write_header(writer, trees.bytes.size, out);
    buffer_append(out, trees.bytes.data, trees.bytes.size);
    ARRAY_EACH (WrittenFrame, frame, &writer->frames) {
        buffer_append(out, frame->bytes.data, frame->bytes.size);
        buffer_free(&frame->bytes);
        ARRAY_FREE(&frame->tokens);
    }
    for (int tree = 0; tree < TREE_COUNT; tree++)
        huffman_free(&writer->trees[tree]);
    buffer_free(&trees.bytes);
    ARRAY_FREE(&writer->frames);
    free(writer->picture);
    free(writer);
}
