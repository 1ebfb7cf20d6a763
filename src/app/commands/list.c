#include "app/asset_options.h"
#include "asset/format.h"
#include "base/log.h"
#include "base/text.h"
#include "base/unicode.h"
#include "codec/json.h"

#include <string.h>

enum { PRINT_FROM = 64 << 10, KIND_WIDTH = 8, SIZE_WIDTH = 12 };
/* One missing volume spoils thousands of entries. */
enum { MOST_FAULTS_TOLD = 100 };

/* Entries are printed as they are found, so that a list of any length takes little memory. */
typedef struct {
    bool is_json;
    Buffer out;
    Json json;
    Fault *output_fault;
    Fault first_fault; /* of an entry */
    char *first_fault_path;
    size_t faults;
} Listing;

static void add_json_entry(Json *json, const WalkStep *step) {
    json_open_object(json, NULL);
    json_text(json, "path", step->path);
    json_text(json, "kind", kind_name(step->kind));
    json_integer(json, "size", (int64_t)MIN(step->entry->size, INT64_MAX));
    if (step->entry->label)
        json_text(json, "name", step->entry->label);
    json_close_object(json);
}

static void add_line(Buffer *out, const WalkStep *step) {
    char digits[TEXT_NUMBER_SIZE];
    const char *kind = kind_name(step->kind);
    const char *size = text_of_number(step->entry->size, digits);
    size_t gap = KIND_WIDTH - strlen(kind) + SIZE_WIDTH - MIN(strlen(size), SIZE_WIDTH);
    buffer_text(out, kind);
    memset(buffer_extend(out, gap), ' ', gap);
    buffer_text(out, size);
    buffer_text(out, "  ");
    unicode_make_printable(out, step->path);
    if (step->entry->label) {
        buffer_text(out, "  ");
        unicode_make_printable(out, step->entry->label);
    }
    buffer_text(out, "\n");
}

static void note_fault(Listing *listing, const char *path, const char *message) {
    if (++listing->faults <= MOST_FAULTS_TOLD)
        log_error("%s", message);
    if (!listing->first_fault.failed)
        listing->first_fault_path = memory_text(path);
    fault_set(&listing->first_fault, "%s", message);
}

static bool add_entry(void *context, const WalkStep *step) {
    Listing *listing = context;
    if (step->fault)
        note_fault(listing, step->path, step->fault);
    if (step->is_selected && listing->is_json)
        add_json_entry(&listing->json, step);
    else if (step->is_selected)
        add_line(&listing->out, step);
    return listing->out.size < PRINT_FROM || command_print(&listing->out, listing->output_fault);
}

static void close_document(Listing *listing) {
    Json *json = &listing->json;
    json_close_array(json);
    if (listing->first_fault.failed) {
        json_open_object(json, "error");
        json_text(json, "path", listing->first_fault_path);
        json_text(json, "message", listing->first_fault.message);
        json_close_object(json);
    }
    json_close_object(json);
    buffer_text(&listing->out, "\n");
}

static bool list_below(Node *root, const Selection *selection, const Arguments *arguments, Fault *fault) {
    Listing listing = {.is_json = arguments->json, .json = {.out = &listing.out}, .output_fault = fault};
    if (listing.is_json) {
        json_open_object(&listing.json, NULL);
        json_open_array(&listing.json, "entries");
    }
    Fault stopped = {0};
    walk_below(root, selection, &(Budget){.unlimited = arguments->force}, add_entry, &listing, &stopped);
    if (listing.faults > MOST_FAULTS_TOLD)
        log_error("%zu more entries could not be read; \"check\" names them all", listing.faults - MOST_FAULTS_TOLD);
    listing.faults = 0;
    if (stopped.failed)
        note_fault(&listing, root->path, stopped.message);
    if (listing.is_json)
        close_document(&listing);
    bool is_whole = !fault->failed && command_print(&listing.out, fault) && !listing.first_fault.failed;
    buffer_free(&listing.out);
    free(listing.first_fault_path);
    return is_whole;
}

static Status run_list(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    Selection selection = {0};
    if (!options_selection(arguments, &selection, fault))
        return STATUS_USAGE;
    bool goes_down = arguments->recursive || (selection.glob && strchr(selection.glob, '/'));
    selection.reach = goes_down ? REACH_EVERYTHING : REACH_CHILDREN;
    Node *root = node_open(catalog, arguments->operands.items[0], fault);
    bool listed = root && node_entries(root, fault) && list_below(root, &selection, arguments, fault);
    node_release(root);
    return listed ? STATUS_DONE : STATUS_FAILED;
}

const Command list_command = {
    .name = "list",
    .operands = "PATH [GLOB]",
    .summary = "Show what a folder, disc image or archive holds",
    .flags = "recursive kind json force",
    .least_operands = 1,
    .most_operands = 2,
    .run = run_list,
    .details =
        "GLOB matches the listed path in any letter case, and * crosses slashes. A GLOB with a slash implies -r.",
};
