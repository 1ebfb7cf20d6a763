/* Plain text has no signature, so it is judged by the look of its first bytes. */
#include "base/text.h"
#include "asset/formats/formats.h"
#include "base/endian.h"
#include "base/unicode.h"

#include <string.h>

enum { CTRL_Z = 0x1A, BYTE_ORDER_MARK = 0xFEFF };

static bool is_text_character(unsigned character) {
    return character >= ' ' || (character >= '\t' && character <= '\r') || character == CTRL_Z;
}

static bool is_utf16_text(Bytes head) {
    bool big_endian = head.size >= 2 && load_u16be(head.data) == BYTE_ORDER_MARK;
    if (head.size < 2 || (!big_endian && load_u16le(head.data) != BYTE_ORDER_MARK))
        return false;
    for (size_t at = 2; at + 2 <= head.size; at += 2)
        if (!is_text_character(big_endian ? load_u16be(head.data + at) : load_u16le(head.data + at)))
            return false;
    return true;
}

static bool has_text_name(const Node *node) {
    static const char *const extensions[] = {"txt", "cfg", "ini", "md", "log", "csv", "tsv", "json", "xml", "bat"};
    return text_find(path_extension(node->entry.name), extensions, COUNT_OF(extensions)) >= 0;
}

/* Raw pixels may well be free of control characters, but they are seldom mostly letters with spaces between. */
static bool text_recognise(Node *node, Bytes head) {
    if (is_utf16_text(head))
        return true;
    size_t ascii = 0;
    size_t spaces = 0;
    for (size_t i = 0; i < head.size; i++) {
        if (!is_text_character(head.data[i]))
            return false;
        ascii += head.data[i] < 0x7F;
        spaces += head.data[i] <= ' ';
    }
    bool has_words = spaces < head.size && (spaces > 0 || head.size < FORMAT_HEAD_SIZE);
    return has_text_name(node) || (has_words && ascii * 4 >= head.size * 3);
}

static bool text_decode(Node *node, Buffer *out, Fault *fault) {
    Bytes file;
    if (!node_bytes(node, &file, fault))
        return false;
    unicode_from_text_file(out, file, CODE_PAGE_1252);
    return true;
}

const Format text_format = {
    .name = "text",
    .title = "Plain text",
    .kind = KIND_TEXT,
    .recognise = text_recognise,
    .text = text_decode,
};
