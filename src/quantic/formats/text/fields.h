/* Rows of fields with a separator between, as editors and spreadsheets save them. A field may be in quotes, with those
 * inside it doubled, and may then hold separators and line breaks. In any field \t, \n, \r, \\ and \" are escapes. */
#pragma once
#include "base/buffer.h"

enum { QD_MOST_FIELDS = 32 };

typedef struct {
    char *rest; /* the text, which is cut up in place */
    char separator;
    int lines_read;

    /* The row last read. */
    int line;
    int count;
    char *fields[QD_MOST_FIELDS];
} QdRows;

/* Passes over blank rows and those that start with #. False at the end. */
bool qd_rows_next(QdRows *rows);
/* Appends text as one field of a row with tabs. */
void qd_put_field(Buffer *out, const char *text);
