#include "quantic/pack.h"
#include "app/command.h"
#include "base/log.h"

static void report(const QdOverrides *overrides, const QdPacking *packing) {
    qd_overrides_warn_of_unused(overrides, "set");
    log_note("Changed %zu %s. %s holds %s: lay its files over a copy of the game's own.", packing->changed_entries,
             packing->changed_entries == 1 ? "entry" : "entries", packing->folder,
             packing->is_whole ? "the whole set" : "the new volumes and the indexes");
}

static Status run_pack(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    if (!arguments->output || !*arguments->output) {
        fault_set(fault, "pack needs a folder to write into: -o DIR");
        return STATUS_USAGE;
    }
    Node *index = node_open(catalog, arguments->operands.items[0], fault);
    if (index && node_format(index, fault) != &qd_set_format)
        fault_in(fault, index->path, "is not a BigFile index; name one, such as Resources/BigFile_WIN.idx");
    Node *tables = fault->failed ? NULL : node_open(catalog, arguments->operands.items[1], fault);
    QdOverrides overrides = {0};
    QdPacking packing = {arguments->output, .overwrites = arguments->force};
    if (tables && qd_overrides_load(&overrides, tables, fault) && overrides.rows.count == 0)
        fault_in(fault, tables->path, "holds no table of text with a row in it");
    if (!fault->failed && qd_pack(qd_set_of(index, fault), &overrides, &packing, fault))
        report(&overrides, &packing);
    qd_overrides_free(&overrides);
    node_release(tables);
    node_release(index);
    return fault->failed ? STATUS_FAILED : STATUS_DONE;
}

const Command pack_command = {
    .name = "pack",
    .operands = "SET OVERRIDES",
    .summary = "Write changed text into new volumes of a Quantic Dream set",
    .flags = "output force",
    .least_operands = 2,
    .most_operands = 2,
    .run = run_pack,
    .details =
        "SET is an .idx or .idm file, and is left as it is. OVERRIDES is a table, or a folder of them, as written by\n"
        "\"oldhaunt extract SET --kind text -o OVERRIDES\".",
};
