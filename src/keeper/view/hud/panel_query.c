/* The page about one creature: one that is queried, or the one that is possessed. */
#include "keeper/view/hud/parts.h"

enum { SPRITE_SLOT = 24, STATISTICS_A_ROW = 3, ABILITIES_A_ROW = 5 };

static void run_heading(Hud *hud, const Creature *creature) {
    const Seat *seat = hud->seat;
    if (hud->canvas)
        sheet_draw_in(&seat->art->dialogs, hud->canvas, look_of_creature((int)creature->kind)->portrait,
                      hud_place(hud, 7, 194, 44, 44), hud->scale, COLOUR_WHITE);
    hud_label(hud, hud_place(hud, 55, 194, 78, 16), 15, ALIGN_LEFT, INK_GOLD,
              words_for_creature(&seat->art->strings, (int)creature->kind).text);
    hud_label(hud, hud_place(hud, 55, 210, 78, 14), 13, ALIGN_LEFT, INK_PLAIN,
              short_text("%s %d", hud_words(hud, "Level").text, creature->level).text);
    hud_label(hud, hud_place(hud, 55, 224, 78, 14), 13, ALIGN_LEFT, INK_DIM, creature_doing(seat->world, creature));
}

static void run_gauge(Hud *hud, float y, const char *name, int part, int whole, Colour colour) {
    hud_label(hud, hud_place(hud, 8, y, 44, 11), 11, ALIGN_LEFT, INK_DIM, hud_words(hud, name).text);
    hud_bar(hud, hud_place(hud, 55, y + 2, 77, 8), part, whole, colour);
    hud_tip(hud, hud_place(hud, 8, y, 124, 11), name, short_text("%d of %d", part, whole).text);
}

static void run_gauges(Hud *hud, const Creature *creature) {
    const World *world = hud->seat->world;
    const CreatureRules *rules = creature_rules(world, creature);
    int anger = 0;
    for (int cause = 0; cause < ANGER_COUNT; cause++)
        anger = MAX(anger, creature->anger[cause]);
    run_gauge(hud, 241, "Health", creature->health, creature_max_health(world, creature), INK_GOOD);
    run_gauge(hud, 252, "Experience", creature->experience / WHOLE, creature_points_to_rise(world, creature),
              INK_MAGIC);
    run_gauge(hud, 263, "Anger", anger, rules->anger_limit, INK_BAD);
}

static void run_statistics(Hud *hud, const Creature *creature) {
    const World *world = hud->seat->world;
    const struct {
        int sprite;
        const char *name;
        int value;
    } statistics[] = {
        {332, "Strength", creature_strength(world, creature)},
        {335, "Armour", creature_armour(world, creature)},
        {338, "Defence", creature_defence(world, creature)},
        {337, "Dexterity", creature_dexterity(world, creature)},
        {339, "Luck", creature_rules(world, creature)->luck},
        {422, "Speed", creature_speed(world, creature)},
        {334, "Wage", creature_pay(world, creature)},
        {333, "Gold carried", creature->gold},
        {336, "Minutes in the dungeon", (world->turn - creature->born_turn) / (60 * TURNS_A_SECOND)},
    };
    for (int i = 0; i < (int)COUNT_OF(statistics); i++) {
        int row = i / STATISTICS_A_ROW;
        float x = (float)(8 + i % STATISTICS_A_ROW * 42);
        float y = (float)(278 + row * 18);
        hud_icon(hud, statistics[i].sprite, hud_place(hud, x, y, 16, 16));
        hud_number(hud, hud_place(hud, x + 16, y, 24, 16), 12, INK_PLAIN, statistics[i].value);
        hud_tip(hud, hud_place(hud, x, y, 40, 16), statistics[i].name, "");
    }
}

static void run_ability(Hud *hud, const Creature *creature, int slot, Rect box) {
    const Seat *seat = hud->seat;
    const CreatureRules *rules = creature_rules(seat->world, creature);
    Ability ability = (Ability)rules->abilities[slot];
    bool is_known = creature_ability(seat->world, creature, slot) != ABILITY_NONE;
    hud_icon(hud, SPRITE_SLOT, box);
    if (ability == ABILITY_NONE)
        return;
    hud_icon(hud, icon_of_ability(ability), rect_inset(box, hud->scale * 2));
    if (!is_known || creature->ready_turns[slot] > seat->world->turn)
        hud_fill(hud, box, colour_fade(INK_SHADE, is_known ? 0.5F : 0.8F));
    hud_tip(hud, box, ability_label(ability),
            is_known ? "" : short_text("Comes at level %d.", rules->ability_levels[slot]).text);
    if (!is_known || creature != seat_body(seat))
        return;
    hud_number(hud, (Rect){box.x, box.y, box.w / 3, box.h / 2}, 11, INK_GOLD, (slot + 1) % ABILITY_SLOTS);
    if (slot == seat->steering.slot)
        hud_outline(hud, box, INK_GOLD);
}

void panel_query_run(Hud *hud, const Creature *creature) {
    run_heading(hud, creature);
    run_gauges(hud, creature);
    run_statistics(hud, creature);
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        int row = slot / ABILITIES_A_ROW;
        run_ability(hud, creature, slot,
                    hud_place(hud, (float)(8 + slot % ABILITIES_A_ROW * 25), (float)(335 + row * 29), 24, 27));
    }
    if (hud_clicked(hud, hud_place(hud, 7, 194, 44, 44), KEY_MOUSE_LEFT))
        camera_go_to(&hud->seat->camera, creature->at);
    if (hud_clicked(hud, hud_place(hud, 0, 190, PANEL_WIDTH, 210), KEY_MOUSE_RIGHT))
        hud->seat->panel.queried = NO_REF;
}
