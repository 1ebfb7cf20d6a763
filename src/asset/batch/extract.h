/* Writes the nodes of a batch as files. Nothing is written outside the folder, and no file is ever left half done. */
#pragma once
#include "asset/batch/batch.h"
#include "asset/export/export.h"

typedef struct {
    const char *folder;
    const Form *form; /* NULL for each node's usual one; else nodes that do not offer it are passed over */
    int track;
    bool overwrites;
    bool writes_archives; /* as bytes, besides what they hold */
    int workers;
    Progress progress;
} Extraction;

/* Returns how many files it wrote. What went wrong is in the jobs. */
size_t extract_batch(Batch *batch, const Extraction *extraction);
