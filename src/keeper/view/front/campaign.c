#include "keeper/view/front/campaign.h"

#include "base/hash.h"
#include "base/text.h"
#include "keeper/view/art/words.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>

enum { NEVER_WON = -1 };

typedef struct {
    int x, y;
} FlagPlace;

static const FlagPlace campaign_places[] = {
    {808, 546}, {927, 524}, {966, 704}, {842, 682}, {717, 617}, {566, 748}, {445, 688},
    {495, 577}, {435, 518}, {379, 458}, {429, 379}, {535, 475}, {627, 550}, {670, 483},
    {534, 397}, {662, 415}, {828, 445}, {905, 357}, {632, 318}, {541, 242},
};

static const struct {
    int number, found_in;
    FlagPlace place;
} secrets[] = {
    {100, 8, {902, 488}},  {101, 9, {888, 556}},  {102, 15, {967, 524}},
    {103, 17, {956, 704}}, {104, 18, {882, 682}}, {105, FOUND_BY_MOONLIGHT, {757, 617}},
};

static ShortText key_of(const Campaign *campaign, const char *name) {
    return short_text("keeper.%s.%s", campaign->key, name);
}

static int read_number(const Campaign *campaign, const char *name, int fallback, int highest) {
    return settings_number(campaign->settings, key_of(campaign, name).text, fallback, fallback, highest);
}

static void write_number(Campaign *campaign, const char *name, int value) {
    settings_set_number(campaign->settings, key_of(campaign, name).text, value);
}

static bool is_full_moon(int64_t calendar) {
    static const int64_t A_FULL_MOON = 948429600; /* 21 January 2000 */
    static const int64_t LUNAR_MONTH = 2551443;
    static const int64_t DAY = 86400;
    int64_t since = (calendar - A_FULL_MOON) % LUNAR_MONTH;
    return since < DAY || since > LUNAR_MONTH - DAY;
}

/* Levels with no place of their own borrow the retail ones, moved aside on each further round. */
static FlagPlace usual_place(const Realm *realm) {
    enum { ROUND = COUNT_OF(campaign_places), SIDESTEP = 34, SIDESTEPS = 6 };
    if (realm->place >= 0) {
        FlagPlace place = campaign_places[realm->place % ROUND];
        return (FlagPlace){place.x + realm->place / ROUND % SIDESTEPS * SIDESTEP, place.y};
    }
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        if (secrets[i].number == realm->info.number)
            return secrets[i].place;
    return secrets[(size_t)realm->info.number % COUNT_OF(secrets)].place;
}

static void add_realm(Campaign *campaign, const LevelInfo *info, LevelSeries series, int found_in) {
    Realm realm = {*info, info->multiplayer ? SERIES_MULTIPLAYER : series, -1, found_in};
    if (realm.series == SERIES_CAMPAIGN)
        realm.place = campaign->length++;
    if (!info->flag_x && !info->flag_y) {
        realm.info.flag_x = usual_place(&realm).x;
        realm.info.flag_y = usual_place(&realm).y;
    }
    ARRAY_PUSH(&campaign->realms, realm);
}

static void add_retail_realm(Campaign *campaign, const LevelInfo *info) {
    int found_in = 0;
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        if (secrets[i].number == info->number)
            found_in = secrets[i].found_in;
    add_realm(campaign, info, retail_level_series(info->number), found_in);
}

static void add_side_realm(Campaign *campaign, const CampaignFile *file, const LevelInfo *info) {
    int place = level_numbers_find(&file->bonuses, info->number);
    if (place >= 0 && (size_t)place < file->order.count)
        add_realm(campaign, info, SERIES_SECRET, file->order.items[place]);
    else if (level_numbers_find(&file->extras, info->number) == 0)
        add_realm(campaign, info, SERIES_SECRET, FOUND_BY_MOONLIGHT);
    else
        add_realm(campaign, info, SERIES_OTHER, 0);
}

/* Levels that the file names and the folder lacks are passed over. */
static void add_ordered_realms(Campaign *campaign, const CampaignFile *file, const LevelList *levels) {
    ARRAY_EACH (const int, number, &file->order)
        ARRAY_EACH (const LevelInfo, info, levels)
            if (info->number == *number && !campaign_find(campaign, *number))
                add_realm(campaign, info, SERIES_CAMPAIGN, 0);
    ARRAY_EACH (const LevelInfo, info, levels)
        if (!campaign_find(campaign, info->number))
            add_side_realm(campaign, file, info);
}

/* Retail keeps a test map with no script, which nobody can win. */
static bool is_leftover(KeeperCopy *copy, const LevelInfo *info) {
    enum { TEST_MAP = 1000 };
    return info->number == TEST_MAP && !copy->levels && !install_has(&copy->install, "LEVELS/MAP01000.TXT");
}

static void add_numbered_realms(Campaign *campaign, KeeperCopy *copy, const LevelList *levels) {
    bool has_retail_start = levels->count && retail_level_series(levels->items[0].number) == SERIES_CAMPAIGN;
    bool is_retail = !copy->levels || (keeper_copy_has_retail_numbers(copy) && has_retail_start);
    ARRAY_EACH (const LevelInfo, info, levels) {
        if (!is_retail)
            add_realm(campaign, info, SERIES_CAMPAIGN, 0);
        else if (!is_leftover(copy, info))
            add_retail_realm(campaign, info);
    }
}

static void list_realms(Campaign *campaign, KeeperCopy *copy) {
    LevelList levels = {0};
    keeper_copy_list_levels(copy, &levels);
    if (copy->campaign.order.count)
        add_ordered_realms(campaign, &copy->campaign, &levels);
    else
        add_numbered_realms(campaign, copy, &levels);
    ARRAY_FREE(&levels);
}

/* A campaign is known by its own title, or else by the map of its first level. */
static void choose_key(Campaign *campaign, KeeperCopy *copy) {
    const char *title = copy->levels ? "" : copy->install.own_title;
    Bytes identity = {(const uint8_t *)title, strlen(title)};
    const Realm *first = campaign_at(campaign, 0);
    Node *slabs = first && !title[0] ? keeper_copy_open_level(copy, first->info.number, &(Fault){0}) : NULL;
    if (slabs)
        node_bytes(slabs, &identity, &(Fault){0});
    snprintf(campaign->key, sizeof campaign->key, "campaign_%08x",
             (unsigned)(hash_bytes(0, identity.data, identity.size) & UINT32_MAX));
    node_release(slabs);
}

void campaign_open(Campaign *campaign, KeeperCopy *copy, const Host *host) {
    *campaign = (Campaign){.settings = host->settings, .is_moonlit = !host->headless && is_full_moon(clock_calendar())};
    list_realms(campaign, copy);
    choose_key(campaign, copy);
    int next = read_number(campaign, "next", -1, campaign->length);
    campaign->is_begun = next >= 0 && campaign->length > 0;
    campaign->next = MAX(next, 0);
    campaign->reached = MAX(read_number(campaign, "reached", 0, campaign->length), campaign->next);
}

void campaign_close(Campaign *campaign) {
    ARRAY_FREE(&campaign->realms);
}

static int count_keepers(KeeperCopy *copy, int number) {
    Node *slabs = keeper_copy_open_level(copy, number, &(Fault){0});
    Level level = {0};
    bool has_heart[KEEPER_COUNT] = {0};
    if (slabs && level_load(&level, slabs, &(Fault){0}))
        ARRAY_EACH (const LevelThing, thing, &level.things)
            if (thing->thing_class == CLASS_OBJECT && thing->model == OBJECT_HEART && owner_is_keeper(thing->owner))
                has_heart[thing->owner] = true;
    level_free(&level);
    node_release(slabs);
    int count = 0;
    for (int keeper = 0; keeper < KEEPER_COUNT; keeper++)
        count += has_heart[keeper];
    return count;
}

void campaign_count_keepers(Campaign *campaign, KeeperCopy *copy) {
    ARRAY_EACH (Realm, realm, &campaign->realms)
        if (realm->series == SERIES_MULTIPLAYER && !realm->keepers)
            realm->keepers = count_keepers(copy, realm->info.number);
}

const Realm *campaign_find(const Campaign *campaign, int number) {
    ARRAY_EACH (const Realm, realm, &campaign->realms)
        if (realm->info.number == number)
            return realm;
    return NULL;
}

const Realm *campaign_at(const Campaign *campaign, int place) {
    ARRAY_EACH (const Realm, realm, &campaign->realms)
        if (realm->place == place && place >= 0)
            return realm;
    return NULL;
}

bool campaign_is_open(const Campaign *campaign, const Realm *realm) {
    if (realm->series != SERIES_SECRET)
        return realm->place >= 0 && realm->place <= campaign->reached;
    if (realm->found_in == FOUND_BY_MOONLIGHT)
        return campaign->is_moonlit;
    return read_number(campaign, short_text("secret_%d", realm->info.number).text, 0, 1);
}

int campaign_best_score(const Campaign *campaign, const Realm *realm) {
    return read_number(campaign, short_text("score_%d", realm->info.number).text, NEVER_WON, INT32_MAX);
}

/* "TROLL 4", or "" for none. */
static CreatureRecord read_heir(const Campaign *campaign) {
    ShortText line = short_text("%s", settings_text(campaign->settings, key_of(campaign, "creature").text, ""));
    char *rest = line.text;
    const char *name = text_next_word(&rest);
    const char *digits = name ? text_next_word(&rest) : NULL;
    int kind = name ? text_find(name, creature_names, CREATURE_KIND_COUNT) : -1;
    int64_t level = 0;
    if (kind < 0 || !digits || !text_to_integer(digits, 1, MAX_LEVEL, &level))
        return (CreatureRecord){0};
    return (CreatureRecord){(CreatureKind)kind, (int)level};
}

static void write_heir(Campaign *campaign, CreatureRecord heir) {
    ShortText line = heir.kind ? short_text("%s %d", creature_names[heir.kind], heir.level) : (ShortText){"none"};
    settings_set_text(campaign->settings, key_of(campaign, "creature").text, line.text);
}

static ShortText flag_key(const Campaign *campaign, int owner, int flag) {
    return key_of(campaign, short_text("flag_%d_%d", owner, flag).text);
}

static int read_flag(const Campaign *campaign, int owner, int flag) {
    return settings_number(campaign->settings, flag_key(campaign, owner, flag).text, 0, INT32_MIN, INT32_MAX);
}

static void write_flags(Campaign *campaign, const Legacy *legacy) {
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        for (int flag = 0; flag < CAMPAIGN_FLAG_COUNT; flag++)
            if (legacy->campaign_flags[owner][flag] != read_flag(campaign, owner, flag))
                settings_set_number(campaign->settings, flag_key(campaign, owner, flag).text,
                                    legacy->campaign_flags[owner][flag]);
}

static void move_to(Campaign *campaign, int place, const Legacy *legacy) {
    campaign->is_begun = true;
    campaign->next = place;
    campaign->reached = MAX(campaign->reached, place);
    write_heir(campaign, legacy->transferred);
    write_flags(campaign, legacy);
    write_number(campaign, "reached", campaign->reached);
    write_number(campaign, "next", place);
}

void campaign_begin(Campaign *campaign) {
    move_to(campaign, 0, &(Legacy){0});
}

Legacy campaign_legacy(const Campaign *campaign, const Realm *realm) {
    Legacy legacy = {0};
    if (realm->place < 0 && realm->series != SERIES_SECRET)
        return legacy;
    if (realm->place == campaign->next)
        legacy.transferred = read_heir(campaign);
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        for (int flag = 0; flag < CAMPAIGN_FLAG_COUNT; flag++)
            legacy.campaign_flags[owner][flag] = read_flag(campaign, owner, flag);
    return legacy;
}

void campaign_record_win(Campaign *campaign, const Realm *realm, const Legacy *legacy, int score) {
    if (score > campaign_best_score(campaign, realm))
        write_number(campaign, short_text("score_%d", realm->info.number).text, score);
    ARRAY_EACH (const Realm, secret, &campaign->realms)
        if (legacy->found_hidden_world && secret->series == SERIES_SECRET && secret->found_in == realm->info.number)
            write_number(campaign, short_text("secret_%d", secret->info.number).text, 1);
    if (realm->place >= 0)
        move_to(campaign, realm->place + 1, legacy);
    else if (realm->series == SERIES_SECRET && legacy->transferred.kind)
        write_heir(campaign, legacy->transferred);
}
