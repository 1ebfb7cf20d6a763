#include "base/log.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 0) static void write_line(const char *prefix, const char *format, va_list arguments) {
    Buffer text = {0};
    Buffer line = {0};
    buffer_vformat(&text, format, arguments);
    buffer_text(&line, prefix);
    unicode_make_printable(&line, buffer_string(&text));
    buffer_text(&line, "\n");
    fwrite(line.data, 1, line.size, stderr);
    fflush(stderr);
    buffer_free(&text);
    buffer_free(&line);
}

void log_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("oldhaunt: ", format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("oldhaunt: warning: ", format, arguments);
    va_end(arguments);
}

void log_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("", format, arguments);
    va_end(arguments);
}

void log_printed(const char *text) {
    Buffer line = {0};
    char *rest = memory_text(text);
    for (char *piece = rest, separator = '\n'; separator; piece += strlen(piece) + 1) {
        size_t length = strcspn(piece, "\t\n");
        separator = piece[length];
        piece[length] = '\0';
        unicode_make_printable(&line, piece);
        buffer_u8(&line, separator ? separator : '\n');
    }
    fwrite(line.data, 1, line.size, stderr);
    fflush(stderr);
    buffer_free(&line);
    free(rest);
}
