/* Text of `KEY = value` lines under optional `[section]` lines: KEEPER.CFG, .lof files and KeeperFX's text lists. */
#pragma once
#include "asset/node.h"

typedef struct {
    Buffer text;
    char *rest;
    int line;
    /* The current line. A section has its name in `key` and a NULL value. Quotes round a value are removed. */
    const char *key;
    char *value;
} KeyLines;

/* Close it also after a failure. */
bool key_lines_open(KeyLines *lines, Node *file, Fault *fault);
/* Moves to the next key or section, past comments and anything else. */
bool key_lines_next(KeyLines *lines);
void key_lines_close(KeyLines *lines);
/* A value of two numbers, neither negative. Anything else changes nothing. */
void key_value_pair(char *value, int *first, int *second);

/* A node's text as UTF-8 with LF line ends. */
bool keeper_text_file(Node *file, Buffer *out, Fault *fault);
