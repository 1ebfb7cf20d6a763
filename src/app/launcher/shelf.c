#include "app/launcher/shelf.h"

#include "app/installer.h"
#include "app/play/saves.h"
#include "asset/thumbnail.h"
#include "base/text.h"
#include "system/file.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ADDED = 64, COVER_SIDE = 512 };

typedef struct {
    char name[16];
} Slot;

static Slot slot_setting(int number) {
    Slot slot;
    snprintf(slot.name, sizeof slot.name, "game.%d", number);
    return slot;
}

/* The slot that holds that path, which is "" for a free one; or 0. */
static int find_slot(const Settings *settings, const char *path) {
    for (int number = 1; number <= MOST_ADDED; number++)
        if (strcmp(settings_text(settings, slot_setting(number).name, ""), path) == 0)
            return number;
    return 0;
}

void card_read_saves(Card *card) {
    char *folder = saves_folder(&card->game, false);
    save_list_free(&card->saves);
    save_list_read(folder, &card->saves);
    free(folder);
}

/* The discs of one game lie side by side under one title. */
static bool is_same_game(const FoundGame *a, const FoundGame *b) {
    const Node *left = node_parent(a->node);
    const Node *right = node_parent(b->node);
    return strcmp(a->node->path, b->node->path) == 0 || (left && right && strcmp(left->path, right->path) == 0 &&
                                                         strcmp(a->detection.title, b->detection.title) == 0);
}

/* Takes the game. */
static void add_card(Shelf *shelf, FoundGame *game, Card card) {
    ARRAY_EACH (const Card, other, &shelf->cards) {
        if (is_same_game(&other->game, game)) {
            found_game_free(game);
            return;
        }
    }
    card.game = *game;
    card_read_saves(&card);
    size_t at = shelf->cards.count;
    ARRAY_GROW(&shelf->cards, at + 1);
    for (shelf->cards.count++; !card.is_demo && at > 0 && shelf->cards.items[at - 1].is_demo; at--)
        shelf->cards.items[at] = shelf->cards.items[at - 1];
    shelf->cards.items[at] = card;
}

static void search_place(Shelf *shelf, Card card) {
    FoundGames games = {0};
    char *absolute = path_absolute(card.place);
    find_games_at(shelf->desktop->catalog, absolute ? absolute : card.place, &games, &(Fault){0});
    free(absolute);
    ARRAY_EACH (FoundGame, game, &games)
        add_card(shelf, game, card);
    ARRAY_FREE(&games);
}

void shelf_open(Shelf *shelf, Desktop *desktop) {
    *shelf = (Shelf){.desktop = desktop};
    for (int number = 1; number <= MOST_ADDED; number++) {
        const char *path = settings_text(desktop->settings, slot_setting(number).name, "");
        if (*path)
            ARRAY_PUSH(&shelf->places, arena_text(&shelf->arena, path));
    }
    shelf->added_places = shelf->places.count;
    stores_list_folders(&shelf->arena, &shelf->places);
    ARRAY_EACH (const BuiltInFile, demo, &desktop->catalog->built_in)
        search_place(shelf, (Card){.place = demo->name, .is_demo = true});
}

void shelf_close(Shelf *shelf) {
    ARRAY_EACH (Card, card, &shelf->cards) {
        found_game_free(&card->game);
        save_list_free(&card->saves);
        gpu_texture_free(card->cover);
    }
    ARRAY_FREE(&shelf->cards);
    ARRAY_FREE(&shelf->places);
    arena_free(&shelf->arena);
}

bool shelf_search(Shelf *shelf) {
    size_t next = shelf->searched_places;
    if (next == shelf->places.count)
        return false;
    search_place(shelf, (Card){.place = shelf->places.items[next], .was_added = next < shelf->added_places});
    shelf->searched_places++;
    return true;
}

static void reopen(Shelf *shelf) {
    shelf_close(shelf);
    shelf_open(shelf, shelf->desktop);
}

static bool holds_game(const Catalog *catalog, const char *path, Fault *fault) {
    FoundGames games = {0};
    if (find_games_at(catalog, path, &games, fault) && games.count == 0)
        fault_set(fault,
                  "No game was found in %s. Choose the game's own folder, its disc image or its GOG installer. Dungeon "
                  "Keeper has the folders DATA and LEVELS, Titanic a BOOTFILE, and Heavy Rain a BigFile.",
                  path_name(path));
    found_games_free(&games);
    return !fault->failed;
}

bool shelf_add(Shelf *shelf, const char *path, Fault *fault) {
    Settings *settings = shelf->desktop->settings;
    char *real = installer_resolve(path, fault);
    if (real && holds_game(shelf->desktop->catalog, real, fault) && !find_slot(settings, real)) {
        int slot = find_slot(settings, "");
        settings_set_text(settings, slot_setting(slot ? slot : MOST_ADDED).name, real);
        reopen(shelf);
    }
    free(real);
    return !fault->failed;
}

void shelf_forget(Shelf *shelf, const Card *card) {
    Settings *settings = shelf->desktop->settings;
    settings_set_text(settings, slot_setting(find_slot(settings, card->place)).name, "");
    reopen(shelf);
}

ListedSave *card_newest_save(Card *card) {
    ARRAY_EACH (ListedSave, save, &card->saves.saves)
        if (!save->damaged)
            return save;
    return NULL;
}

GpuTexture *card_picture(Card *card, Canvas *canvas) {
    ListedSave *save = card_newest_save(card);
    if (save && save_list_picture(save, canvas))
        return save->picture;
    const char *path = card->has_looked_for_cover ? NULL : card->game.detection.cover;
    Node *node = path ? node_open(card->game.node->catalog, path, &(Fault){0}) : NULL;
    Picture picture = {0};
    if (node && node_thumbnail(node, COVER_SIDE, &picture))
        canvas_upload(canvas, &card->cover, &picture, true);
    picture_free(&picture);
    node_release(node);
    card->has_looked_for_cover = true;
    return card->cover;
}
