#include "dreamfactory/formats/encoding.h"
#include "base/unicode.h"
#include "system/process.h"

enum { FIRST_HIGH = 0x80, FIRST_CYRILLIC_LETTER = 0xC0 };

static bool is_pair(const uint8_t *at) {
    bool leads = (at[0] >= 0x81 && at[0] <= 0x9F) || (at[0] >= 0xE0 && at[0] <= 0xEF);
    return leads && at[1] >= 0x40 && at[1] <= 0xFC && at[1] != 0x7F;
}

static bool is_letter(uint8_t byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* Russian letters come in runs, where Mac Roman's quotes and dashes from the same range stand alone. */
static bool looks_cyrillic(const uint8_t *text, size_t high) {
    size_t in_runs = 0;
    for (size_t i = 0; text[i]; i++)
        in_runs += text[i] >= FIRST_CYRILLIC_LETTER &&
                   (text[i + 1] >= FIRST_CYRILLIC_LETTER || (i > 0 && text[i - 1] >= FIRST_CYRILLIC_LETTER));
    return in_runs * 4 >= high * 3;
}

/* An accent and the letter after it also make a valid pair, but those lie inside words of ASCII letters. */
static bool looks_japanese(const uint8_t *text) {
    size_t evidence = 0;
    size_t doubts = 0;
    bool after_letter = false;
    for (const uint8_t *at = text; *at; at++) {
        if (is_pair(at)) {
            bool in_word = is_letter(at[1]) && (after_letter || is_letter(at[2]));
            evidence += !in_word;
            doubts += in_word;
            after_letter = in_word;
            at++;
        } else {
            doubts += *at >= FIRST_HIGH;
            after_letter = is_letter(*at);
        }
    }
    return evidence > doubts * 2;
}

DfEncoding df_encoding_guess(const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t high = 0;
    for (const uint8_t *at = bytes; *at; at++)
        high += *at >= FIRST_HIGH;
    if (high == 0)
        return DF_ENCODING_GUESS;
    if (looks_cyrillic(bytes, high))
        return DF_ENCODING_CYRILLIC;
    return looks_japanese(bytes) ? DF_ENCODING_SHIFT_JIS : DF_ENCODING_MAC_ROMAN;
}

/* `encoding` itself, unless it asks for a guess. */
static DfEncoding df_encoding_for(DfEncoding encoding, const char *text) {
    return encoding == DF_ENCODING_GUESS ? df_encoding_guess(text) : encoding;
}

static CodePage code_page_of(DfEncoding encoding) {
    return encoding == DF_ENCODING_CYRILLIC ? CODE_PAGE_1251 : CODE_PAGE_MAC_ROMAN;
}

void df_text_decode(Buffer *out, DfEncoding encoding, const char *text) {
    encoding = df_encoding_for(encoding, text);
    if (encoding == DF_ENCODING_SHIFT_JIS)
        system_decode_shift_jis(out, utf8_bytes(text));
    else
        unicode_from_code_page(out, utf8_bytes(text), code_page_of(encoding));
}

int df_character_byte(DfEncoding encoding, uint32_t character) {
    if (character < FIRST_HIGH)
        return (int)character;
    return encoding == DF_ENCODING_SHIFT_JIS ? -1 : code_page_byte(code_page_of(encoding), character);
}
