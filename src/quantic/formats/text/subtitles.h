/* The markup of spoken lines. {S} opens a subtitle, {B} turns its page, {*3} starts the page that has the voice's third
 * pair of times, {*3-5} one that spans three pairs, and {*TC:1380|2570} one with times of its own, in milliseconds. */
#pragma once
#include "quantic/formats/speech.h"

/* Appends the page shown `seconds` into a line that lasts `length`; nothing between pages. Pages for which the voice
 * has no times share the line's length by their size. */
void qd_subtitle_at(const char *text, const QdCueTimes *times, float seconds, float length, Buffer *out);
/* Appends the whole line without its markup. */
void qd_subtitle_plain(const char *text, Buffer *out);
