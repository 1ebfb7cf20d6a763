#include "keeper/formats/palette_choice.h"

#include "base/text.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/screen.h"

#include <stdio.h>
#include <string.h>

/* After a palette of the file's own name. `numbered` puts the two digits before the extension after the stem. */
static const struct {
    const char *glob, *stem;
    bool numbered;
} choices[] = {
    {"DKWIND??.*", "DKMAP", true},   {"VIFRAME??.*", "RGMAP", true}, {"FRONTTOR.*", "TORTURE", false},
    {"DOOR??.*", "TORTURE", false},  {"FRONT*", "FRONT", false},     {"DKFLAG??.*", "DKMAP00", false},
    {"MAPHAND.*", "DKMAP00", false}, {"NETF*", "DKMAP00", false},
};

static Node *find_by_table(Node *file) {
    const char *name = file->entry.name;
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (text_matches_glob(name, choices[i].glob)) {
            char palette[32];
            const char *digits = choices[i].numbered ? strchr(name, '.') - 2 : "";
            snprintf(palette, sizeof palette, "%s%.2s.PAL", choices[i].stem, digits);
            return node_sibling(file, palette);
        }
    return NULL;
}

static Node *find_palette(Node *file) {
    Node *palette = keeper_part(file, "pal");
    if (!palette)
        palette = find_by_table(file);
    if (!palette)
        palette = node_sibling(file, "PALETTE.DAT");
    return palette ? palette : node_sibling(file, "MAIN.PAL");
}

bool keeper_palette_for(Node *file, Palette *out, Fault *fault) {
    Node *palette = find_palette(file);
    Reader r;
    bool ok = !palette || (keeper_reader(palette, &r, fault) && keeper_palette_read(out, &r));
    node_release(palette);
    return ok;
}
