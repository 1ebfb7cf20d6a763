/* A few words about whatever the pointer rests on. */
#include "keeper/game/script/script.h"
#include "keeper/view/hud/parts.h"

enum { PANEL_DELAY_TICKS = 8, DUNGEON_DELAY_TICKS = 16 };
static const float WIDEST_TIP = 230;

static void set_tip(Hud *hud, ShortText title, const char *text) {
    hud_tip(hud, hud->window, title.text, text);
}

static void describe_creature(Hud *hud, const Creature *creature) {
    const Seat *seat = hud->seat;
    ShortText state = short_text("Health %d of %d, %s", creature->health, creature_max_health(seat->world, creature),
                                 creature_doing(seat->world, creature));
    set_tip(hud, words_for_rank(&seat->art->strings, (int)creature->kind, creature->level), state.text);
}

static void describe_special(Hud *hud, const Thing *box) {
    const Seat *seat = hud->seat;
    bool is_scripted = box->kind == OBJECT_SCRIPTED_BOX && box->amount >= 0 && box->amount < SCRIPTED_BOX_COUNT;
    int string = is_scripted ? seat->world->script->display.box_tooltips[box->amount] : 0;
    Buffer own = {0};
    if (string)
        keeper_text_to_utf8(&own, string_table_get(&seat->art->strings, string));
    set_tip(hud, short_text("%s", words_for_special(box->kind)),
            own.size ? buffer_string(&own) : "Click it on your own land to use it.");
    buffer_free(&own);
}

static void describe_thing(Hud *hud, const Thing *thing) {
    const StringTable *strings = &hud->seat->art->strings;
    const char *lock = thing->is_locked ? "Locked. Click to unlock it." : "Click to lock it.";
    switch (thing->sort) {
    case THING_GOLD: set_tip(hud, short_text("%d gold", thing->amount), ""); break;
    case THING_SPECIAL: describe_special(hud, thing); break;
    case THING_BOOK: hud_explain(hud, hud->window, look_of_power(thing->kind)); break;
    case THING_TRAP:
        set_tip(hud, words_for_item(strings, look_of_ware(thing->kind)),
                thing->amount ? short_text("Charges: %d", thing->amount).text : "It waits for an imp to arm it.");
        break;
    case THING_DOOR:
        set_tip(hud, words_for_item(strings, look_of_ware(ware_of_door((DoorKind)thing->kind))),
                thing->owner == hud->seat->player ? lock : "");
        break;
    default: break;
    }
}

static void describe_room(Hud *hud, const Room *room) {
    const Seat *seat = hud->seat;
    const ItemLook *look = look_of_room((int)room->kind);
    const Thing *heart = world_thing(seat->world, seat->world->players[room->owner].heart);
    ShortText name = words_for_item(&seat->art->strings, look);
    if (room->kind == ROOM_DUNGEON_HEART && heart)
        set_tip(hud, name, short_text("Health %d of %d", heart->amount, seat->world->rules.general.heart_health).text);
    else if (room->owner == seat->player && look->icon && room->kind != ROOM_BRIDGE)
        set_tip(hud, name,
                short_text("%d of %d used, %d%% efficient", room->used, room->capacity, room->efficiency * 100 / WHOLE)
                    .text);
    else
        hud_explain(hud, hud->window, look);
}

static void describe_slab(Hud *hud, int slab) {
    static const struct {
        const char *title, *text;
    } notes[SLAB_KIND_COUNT] = {
        [SLAB_ROCK] = {"Solid rock", "Nothing can dig it."},
        [SLAB_GOLD] = {"Gold seam", "Tag it, and your imps will mine it."},
        [SLAB_GEMS] = {"Gems", "They are slow to mine, but never run out."},
        [SLAB_PATH] = {"Unclaimed ground", "Imps claim it where it touches your land."},
        [SLAB_LAVA] = {"Lava", "It burns most creatures. A bridge crosses it."},
        [SLAB_WATER] = {"Water", "It cannot be claimed. A bridge crosses it."},
    };
    const World *world = hud->seat->world;
    const Thing *door = thing_find_on(world, slab, THING_DOOR);
    int kind = world->map.slabs[slab].kind;
    if (door)
        describe_thing(hud, door);
    else if (room_at(world, slab))
        describe_room(hud, room_at(world, slab));
    else if (notes[kind].title)
        set_tip(hud, short_text("%s", notes[kind].title), notes[kind].text);
}

static void describe_aim(Hud *hud) {
    const Seat *seat = hud->seat;
    const Creature *creature = world_creature(seat->world, seat->aim.creature);
    const Thing *thing = world_thing(seat->world, seat->aim.thing);
    if (creature)
        describe_creature(hud, creature);
    else if (thing)
        describe_thing(hud, thing);
    else if (seat->aim.slab != NO_SLAB && fog_is_visible(seat->world, seat->player, seat->aim.slab))
        describe_slab(hud, seat->aim.slab);
}

static void draw_tip(const Hud *hud) {
    float unit = hud->small_scale;
    float margin = 6 * unit;
    TextStyle title = hud_style(hud, 16, ALIGN_LEFT, INK_GOLD);
    TextStyle body = hud_style(hud, 14, ALIGN_LEFT, INK_PLAIN);
    float width = MAX(lettering_width(&hud->font, &title, hud->tip_title.text),
                      MIN(lettering_width(&hud->font, &body, hud->tip) + 1, WIDEST_TIP * unit));
    float title_height = hud->tip_title.text[0] ? title.size : 0;
    float height = title_height;
    if (hud->tip[0])
        height += lettering_draw_wrapped(&hud->font, NULL, &body, (Rect){0, 0, width, 0}, hud->tip);
    /* Beside the panel, so as not to hide the buttons round the one that it is about. */
    bool is_on_panel = hud->x < hud->view.x;
    Rect text = {MIN(MAX(hud->x + 22 * unit, hud->view.x + 2 * margin), hud->window.w - width - 2 * margin),
                 hud->y + (is_on_panel ? 0 : 30 * unit), width, height};
    if (text.y + height + margin > hud->window.h)
        text.y = hud->y - height - 3 * margin;
    canvas_fill(hud->canvas, rect_inset(text, -margin), INK_SHADE);
    canvas_outline(hud->canvas, rect_inset(text, -margin), 1, colour_fade(INK_GOLD, 0.5F));
    lettering_draw(&hud->font, hud->canvas, &title, text.x, text.y, hud->tip_title.text);
    text.y += title_height;
    lettering_draw_wrapped(&hud->font, hud->canvas, &body, text, hud->tip);
}

void tooltip_draw(Hud *hud) {
    const Seat *seat = hud->seat;
    if (seat->host->tick - seat->moved_at < (hud->is_covered ? PANEL_DELAY_TICKS : DUNGEON_DELAY_TICKS))
        return;
    bool is_idle = (seat->tool.kind == TOOL_HAND || seat->tool.kind == TOOL_QUERY) && !seat->press.is_on &&
                   !seat_player(seat)->held_count && !camera_is_moving(&seat->camera);
    if (!hud->is_covered && is_idle)
        describe_aim(hud);
    if (hud->tip_title.text[0] || hud->tip[0])
        draw_tip(hud);
}
