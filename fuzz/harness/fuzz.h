/* What fuzz targets share. A target defines LLVMFuzzerTestOneInput and fuzz_seeds. Built without libFuzzer it runs its
 * seeds and then the files named as arguments, which is how the inputs kept in fuzz/found/NAME/ are tests. */
#pragma once
#include "asset/format.h"

typedef struct Seeds Seeds;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
/* Gives a few small valid inputs, made by our own writers, to seeds_add. */
void fuzz_seeds(Seeds *seeds);
void seeds_add(Seeds *seeds, Bytes input);

/* Whether this input also gets a target's costly checks, such as a save and load. Under libFuzzer one in eight does. */
bool fuzz_is_thorough(Bytes input);

/* Opens the input as a file of that name, knowing only those rows (NULL-terminated), and does a bounded share of all
 * that a command could: lists, decodes, gathers facts and lints, down through its children. */
void fuzz_file(const Format *const *formats, const char *name, Bytes input);
/* The same for a node that the target has opened itself. */
void fuzz_node(Node *node);

typedef struct {
    const char *name;
    Bytes bytes;
} FuzzFile;

/* The files end with a NULL name, and must outlive the folder. */
Node *fuzz_folder(const Catalog *catalog, FuzzFile *files);
