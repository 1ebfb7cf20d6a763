#include "codec/json.h"

#include "base/text.h"
#include "base/unicode.h"

#include <math.h>

static bool is_plain(uint8_t byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

static void write_string(Buffer *out, const char *text) {
    size_t plain = 0;
    while (is_plain((uint8_t)text[plain]))
        plain++;
    buffer_u8(out, '"');
    buffer_append(out, text, plain);
    Bytes bytes = text[plain] ? utf8_bytes(text) : (Bytes){0};
    for (size_t at = plain; at < bytes.size;) {
        uint32_t character = utf8_next(bytes, &at);
        if (character == '"' || character == '\\')
            buffer_format(out, "\\%c", (char)character);
        else if (character == '\n')
            buffer_text(out, "\\n");
        else if (character < ' ' || (character >= 0x7F && character < 0xA0))
            buffer_format(out, "\\u%04x", (unsigned)character);
        else
            utf8_append(out, character);
    }
    buffer_u8(out, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        buffer_text(json->out, ", ");
    json->needs_comma = true;
    if (key) {
        write_string(json->out, key);
        buffer_text(json->out, ": ");
    }
}

static void open_bracket(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    buffer_u8(json->out, bracket);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    buffer_u8(json->out, bracket);
    json->needs_comma = true;
}

void json_open_object(Json *json, const char *key) {
    open_bracket(json, key, '{');
}

void json_close_object(Json *json) {
    close_bracket(json, '}');
}

void json_open_array(Json *json, const char *key) {
    open_bracket(json, key, '[');
}

void json_close_array(Json *json) {
    close_bracket(json, ']');
}

void json_text(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value)
        write_string(json->out, value);
    else
        buffer_text(json->out, "null");
}

void json_integer(Json *json, const char *key, int64_t value) {
    char digits[TEXT_NUMBER_SIZE];
    begin_value(json, key);
    if (value < 0)
        buffer_u8(json->out, '-');
    buffer_text(json->out, text_of_number(value < 0 ? -(uint64_t)value : (uint64_t)value, digits));
}

void json_number(Json *json, const char *key, double value) {
    const double largest_exact = 9007199254740992.0;
    if (fabs(value) <= largest_exact && value == floor(value)) {
        json_integer(json, key, (int64_t)value);
        return;
    }
    begin_value(json, key);
    if (isfinite(value))
        buffer_format(json->out, "%.9g", value);
    else
        buffer_text(json->out, "null");
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    buffer_text(json->out, value ? "true" : "false");
}
