/* Writes JSON into a buffer. `key` names the member inside an object and is NULL elsewhere. Any bytes may be given as
 * text: invalid UTF-8 becomes U+FFFD. The buffer may be emptied between calls to stream a long document. */
#pragma once
#include "base/buffer.h"

typedef struct {
    Buffer *out;
    bool needs_comma;
} Json;

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

/* A NULL value is written as null. */
void json_text(Json *json, const char *key, const char *value);
void json_integer(Json *json, const char *key, int64_t value);
/* Whole numbers exactly, others to nine digits; null if not finite. */
void json_number(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);
