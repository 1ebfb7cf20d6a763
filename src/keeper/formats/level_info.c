/* Levels as menus see them: numbers, names and sizes. */
#include "base/text.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"

#include <stdio.h>
#include <string.h>

enum { LEVEL_DIGITS = 5, LARGEST_LEVEL_NUMBER = 99999 };

int level_number_of_file(const char *name) {
    if (!text_matches_glob(name, "map?????.slb"))
        return -1;
    const char *digits = name + strlen("map");
    return strspn(digits, "0123456789") == LEVEL_DIGITS ? (int)strtol(digits, NULL, 10) : -1;
}

static void read_overview_line(LevelInfo *info, const char *key, char *value) {
    if (text_same(key, "NAME_TEXT"))
        text_copy(info->name, sizeof info->name, value);
    else if (text_same(key, "AUTHOR"))
        text_copy(info->author, sizeof info->author, value);
    else if (text_same(key, "KIND"))
        info->multiplayer = text_contains(value, "MULTI");
    else if (text_same(key, "ENSIGN_POS"))
        key_value_pair(value, &info->flag_x, &info->flag_y);
    else if (text_same(key, "MAPSIZE"))
        key_value_pair(value, &info->width, &info->height);
}

static void read_overview(LevelInfo *info, Node *slabs) {
    Node *file = keeper_part(slabs, "lof");
    if (!file)
        return;
    KeyLines lines;
    key_lines_open(&lines, file, &(Fault){0});
    while (key_lines_next(&lines))
        if (lines.value)
            read_overview_line(info, lines.key, lines.value);
    key_lines_close(&lines);
    node_release(file);
}

/* Lines of `number, name`. Releases the file, which may be NULL. */
static void read_name_list(LevelInfo *info, Node *file) {
    Buffer text = {0};
    if (file && !info->name[0] && keeper_text_file(file, &text, &(Fault){0})) {
        char *rest = (char *)text.data;
        for (char *line = text_next_line(&rest); line; line = text_next_line(&rest)) {
            char *end = line;
            if (strtol(line, &end, 10) == info->number && end != line)
                text_copy(info->name, sizeof info->name, text_trim(end + strspn(end, ", \t")));
        }
    }
    buffer_free(&text);
    node_release(file);
}

/* Such as DDISK1.LIF, which names many levels. */
static void read_shared_name_lists(LevelInfo *info, Node *folder) {
    const Entries *entries = folder ? node_entries(folder, &(Fault){0}) : NULL;
    for (size_t i = 0; entries && i < entries->count && !info->name[0]; i++) {
        const char *name = entries->items[i].name;
        if (text_ends_with(name, ".lif") && !text_matches_glob(name, "map?????.lif"))
            read_name_list(info, node_find(folder, name));
    }
}

void level_info_read(LevelInfo *info, Node *slabs) {
    *info = (LevelInfo){
        .number = level_number_of_file(slabs->entry.name),
        .width = CLASSIC_MAP_SIDE,
        .height = CLASSIC_MAP_SIDE,
    };
    read_overview(info, slabs);
    read_name_list(info, keeper_part(slabs, "lif"));
    read_shared_name_lists(info, node_parent(slabs));
}

void level_list_add(LevelList *list, size_t first, const LevelInfo *info) {
    size_t at = list->count;
    while (at > first && list->items[at - 1].number > info->number)
        at--;
    if (at > first && list->items[at - 1].number == info->number)
        return;
    ARRAY_PUSH(list, *info);
    memmove(&list->items[at + 1], &list->items[at], (list->count - 1 - at) * sizeof *info);
    list->items[at] = *info;
}

bool level_folder_holds_any(Node *folder) {
    const Entries *entries = node_entries(folder, &(Fault){0});
    for (size_t i = 0; entries && i < entries->count; i++)
        if (level_number_of_file(entries->items[i].name) >= 0)
            return true;
    return false;
}

void level_list_folder(LevelList *list, Node *folder) {
    size_t first = list->count;
    const Entries *entries = node_entries(folder, &(Fault){0});
    for (size_t i = 0; entries && i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        Node *slabs = level_number_of_file(entry->name) < 0 ? NULL : node_open_entry(folder, entry, &(Fault){0});
        if (slabs) {
            LevelInfo info;
            level_info_read(&info, slabs);
            level_list_add(list, first, &info);
        }
        node_release(slabs);
    }
}

Node *level_open(Node *folder, int number, Fault *fault) {
    char name[32];
    snprintf(name, sizeof name, "MAP%05d.SLB", number);
    Node *slabs = number >= 0 && number <= LARGEST_LEVEL_NUMBER ? node_find(folder, name) : NULL;
    if (!slabs)
        fault_in(fault, folder->path, "there is no level %d (%s)", number, name);
    return slabs;
}
