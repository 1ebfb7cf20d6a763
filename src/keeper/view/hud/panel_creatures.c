/* The creature tab: a row for each kind, counted by what they are doing. */
#include "keeper/view/controls/gestures.h"
#include "keeper/view/controls/tour.h"
#include "keeper/view/hud/parts.h"

enum { ROWS = 6, OCCUPATIONS = OCCUPATION_FIGHTING + 1, ANGER_STEPS = 14 };
enum { SPRITE_UP = 278, SPRITE_DOWN = 280, SPRITE_COUNT_BOX = 288 };

typedef struct {
    CreatureKind kind;
    int counts[OCCUPATIONS], angry[OCCUPATIONS];
} Row;

static const char PICK_UP_TIP[] = "Click to pick one up. Right-click to go to one.";

/* Imps come first. Returns how many rows there are. */
static int count_creatures(const Seat *seat, Row rows[CREATURE_KIND_COUNT]) {
    const World *world = seat->world;
    Row by_kind[CREATURE_KIND_COUNT] = {0};
    EACH_CREATURE (creature, world) {
        if (!tour_matches(seat, creature, (CreatureFilter){.occupation = ANY_OCCUPATION}))
            continue;
        Occupation occupation = creature_occupation(creature);
        by_kind[creature->kind].counts[occupation]++;
        by_kind[creature->kind].angry[occupation] += creature_mood(world, creature) != MOOD_CONTENT;
    }
    int count = 0;
    for (int i = 0; i < CREATURE_KIND_COUNT; i++) {
        int kind = (world->rules.general.digger + i) % CREATURE_KIND_COUNT;
        by_kind[kind].kind = (CreatureKind)kind;
        if (seat_player(seat)->census.kinds[kind] > 0)
            rows[count++] = by_kind[kind];
    }
    return count;
}

/* The most experienced goes first, as that is who is wanted in a fight or a library. */
static void pick_up(Seat *seat, CreatureFilter filter) {
    const Creature *best = NULL;
    EACH_CREATURE (creature, seat->world) {
        bool is_wanted = filter.kind || !creature_is_imp(seat->world, creature);
        if (is_wanted && tour_matches(seat, creature, filter) && creature_is_afoot(creature) &&
            (!best || creature->level > best->level))
            best = creature;
    }
    if (best)
        gesture_grab(seat, best);
}

static void take_clicks(Hud *hud, Rect box, CreatureFilter filter) {
    if (hud_clicked(hud, box, KEY_MOUSE_LEFT))
        pick_up(hud->seat, filter);
    if (hud_clicked(hud, box, KEY_MOUSE_RIGHT))
        tour_creatures(hud->seat, filter);
}

static float column_x(int occupation) {
    return (float)(29 + 35 * occupation);
}

static void run_headings(Hud *hud) {
    static const struct {
        int sprite;
        const char *title;
    } headings[OCCUPATIONS] = {{284, "Idle"}, {282, "Working"}, {286, "Fighting"}};
    for (int occupation = 0; occupation < OCCUPATIONS; occupation++) {
        Rect box = hud_place(hud, column_x(occupation) - 1, 193, 35, 24);
        hud_icon(hud, headings[occupation].sprite + !hud_hover(hud, box), box);
        hud_tip(hud, box, headings[occupation].title, PICK_UP_TIP);
        take_clicks(hud, box, (CreatureFilter){.occupation = occupation});
    }
}

static void run_row(Hud *hud, const Row *row, float y) {
    ShortText name = words_for_creature(&hud->seat->art->strings, (int)row->kind);
    Rect portrait = hud_place(hud, 5, y, 22, 22);
    hud_icon(hud, look_of_creature((int)row->kind)->icon, portrait);
    hud_tip(hud, portrait, name.text, PICK_UP_TIP);
    take_clicks(hud, portrait, (CreatureFilter){row->kind, ANY_OCCUPATION});
    for (int occupation = 0; occupation < OCCUPATIONS; occupation++) {
        Rect box = hud_place(hud, column_x(occupation), y + 1, 32, 20);
        int count = row->counts[occupation];
        hud_icon(hud, SPRITE_COUNT_BOX + row->angry[occupation] * ANGER_STEPS / MAX(count, 1), box);
        hud_number(hud, box, 15, count ? INK_PLAIN : colour_fade(INK_DIM, 0.6F), count);
        if (count && hud_hover(hud, box))
            hud_outline(hud, box, colour_fade(INK_PLAIN, 0.5F));
        hud_tip(hud, box, name.text, PICK_UP_TIP);
        take_clicks(hud, box, (CreatureFilter){row->kind, occupation});
    }
}

void panel_creatures_run(Hud *hud) {
    Panel *panel = &hud->seat->panel;
    Row rows[CREATURE_KIND_COUNT];
    int count = count_creatures(hud->seat, rows);
    run_headings(hud);
    if (count > ROWS) {
        panel->first_row -= hud_button(hud, hud_place(hud, 5, 193, 22, 24), SPRITE_UP, "", "");
        panel->first_row += hud_button(hud, hud_place(hud, 5, 366, 22, 24), SPRITE_DOWN, "", "");
    }
    if (hud_hover(hud, hud_place(hud, 0, 190, PANEL_WIDTH, 210)))
        panel->first_row -= hud->wheel;
    panel->first_row = CLAMP(panel->first_row, 0, MAX(count - ROWS, 0));
    for (int row = 0; row < MIN(count, ROWS); row++)
        run_row(hud, &rows[panel->first_row + row], (float)(220 + 24 * row));
    const Player *player = seat_player(hud->seat);
    Rect total = hud_place(hud, 29, 370, 102, 18);
    hud_label(hud, total, 14, ALIGN_CENTRE, INK_DIM,
              short_text("%d of %d", player->census.creatures, player->creature_limit).text);
    hud_tip(hud, total, "Creatures", "Portals bring no more than this. Imps do not count.");
}
