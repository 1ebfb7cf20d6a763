/* The part of an asset tree that has been opened, as a flat list of rows. Only branches cost a node: a row is a place
 * in its parent's list, and what it holds is found out when it is first shown. */
#pragma once
#include "asset/node.h"

typedef struct Branch Branch;

/* The top row has no parent. */
typedef struct {
    Branch *parent;
    uint32_t index;
} OutlineRow;

typedef struct {
    const char *name, *label;
    uint64_t size;
    int depth;
    Kind kind; /* KIND_UNKNOWN until outline_examine */
    bool has_children, is_open;
} RowLook;

typedef struct {
    Branch *top;
    ARRAY(OutlineRow) rows;
    size_t chosen;
    char filter[128];

    ARRAY(Branch *) branches; /* in the order in which they were made */
    size_t searched_branches, searched_entries;
} Outline;

void outline_open(Outline *outline, Node *top);
void outline_close(Outline *outline);

RowLook outline_look(const Outline *outline, size_t row);
/* Recognises the row, which may read its file. */
void outline_examine(Outline *outline, size_t row);
Node *outline_node(const Outline *outline, size_t row, Fault *fault);
size_t outline_parent_row(const Outline *outline, size_t row);

void outline_set_open(Outline *outline, size_t row, bool open);
/* Opens the way to a path at or below the top, and chooses it. */
bool outline_reveal(Outline *outline, const char *path);

/* Call after changing `filter`. A filter shows what matches in all folders and in the archives that were opened. */
void outline_refilter(Outline *outline);
/* Looks into more folders for the filter, until that time of the clock. Returns whether some remain. */
bool outline_search(Outline *outline, double deadline);
