/* What each page of the menus holds and does. */

#include "keeper/view/front/state.h"
#include "keeper/view/options.h"

enum { MIDDLE = FRONT_WIDTH / 2, FIRST_BUTTON_TOP = 104, BUTTON_PITCH = 50, LAST_BUTTON_TOP = 404 };
enum {
    STRING_MAIN_MENU = 343,
    STRING_LOAD = 345,
    STRING_CONTINUE = 346,
    STRING_MULTIPLAYER = 347,
    STRING_QUIT = 359,
    STRING_NEW_GAME = 360,
    STRING_HIGH_SCORES = 431,
    STRING_OPTIONS = 716,
};

typedef enum { DO_NEW_GAME, DO_CONTINUE, DO_LOAD, DO_SETTINGS, DO_LEAVE_PAGE, DO_QUIT } Deed;

static ShortText word(const Front *front, int string, const char *english) {
    return words_for_string(&front->art.strings, string, english);
}

static void perform(Front *front, int deed, int step) {
    (void)step;
    if (deed == DO_NEW_GAME)
        campaign_begin(&front->campaign);
    switch ((Deed)deed) {
    case DO_NEW_GAME:
    case DO_CONTINUE: front_show_land(front); break;
    case DO_LOAD: front->host->request = REQUEST_LOAD; break;
    case DO_SETTINGS: front->host->request = REQUEST_SETTINGS; break;
    case DO_LEAVE_PAGE: front_leave_page(front); break;
    case DO_QUIT: front->wish = FRONT_QUITS; break;
    }
}

static void open_page(Front *front, int page, int step) {
    (void)step;
    if (page == PAGE_LEVELS)
        campaign_count_keepers(&front->campaign, front->copy);
    front_show_page(front, (MenuPage)page);
}

static void build_main(Front *front) {
    const Campaign *campaign = &front->campaign;
    const struct {
        int string;
        const char *english;
        MenuAction *act;
        int argument;
    } buttons[] = {
        {STRING_NEW_GAME, "Start New Game", campaign->length ? perform : NULL, DO_NEW_GAME},
        {STRING_CONTINUE, "Continue Game", campaign->is_begun ? perform : NULL, DO_CONTINUE},
        {STRING_LOAD, "Load Game", perform, DO_LOAD},
        {STRING_MULTIPLAYER, "Multiplayer", campaign->realms.count ? open_page : NULL, PAGE_LEVELS},
        {STRING_OPTIONS, "Options", open_page, PAGE_OPTIONS},
        {STRING_HIGH_SCORES, "High Scores", open_page, PAGE_SCORES},
        {STRING_QUIT, "Quit", perform, DO_QUIT},
    };
    menu_add_title(&front->menu, word(front, STRING_MAIN_MENU, "Main Menu"));
    for (int i = 0; i < (int)COUNT_OF(buttons); i++) {
        MenuItem item = {.text = word(front, buttons[i].string, buttons[i].english),
                         .act = buttons[i].act,
                         .argument = buttons[i].argument};
        menu_add_button(&front->menu, item, MIDDLE, (float)(FIRST_BUTTON_TOP + i * BUTTON_PITCH), 1);
    }
}

static void end_page(Front *front, ShortText way_out, float x) {
    menu_end_list(&front->menu);
    menu_add_button(&front->menu, (MenuItem){.text = way_out, .act = perform, .argument = DO_LEAVE_PAGE}, x,
                    LAST_BUTTON_TOP, 0);
}

/* Every level of the campaign is listed, so that a returning player can start anywhere. Secrets must be found. */
static bool is_on_shelf(const Campaign *campaign, const Realm *realm, Shelf shelf) {
    switch (realm->series) {
    case SERIES_MULTIPLAYER: return shelf == SHELF_SKIRMISH;
    case SERIES_CAMPAIGN: return shelf == SHELF_CAMPAIGN;
    case SERIES_SECRET: return shelf == SHELF_CAMPAIGN && campaign_is_open(campaign, realm);
    default: return shelf == SHELF_FREE_PLAY;
    }
}

static bool has_levels(const Campaign *campaign, Shelf shelf) {
    ARRAY_EACH (const Realm, realm, &campaign->realms)
        if (is_on_shelf(campaign, realm, shelf))
            return true;
    return false;
}

static void open_shelf(Front *front, int shelf, int step) {
    (void)step;
    front->shelf = (Shelf)shelf;
    front->menu.first_row = 0;
}

static void play_level(Front *front, int number, int step) {
    (void)step;
    front_start_level(front, campaign_find(&front->campaign, number));
}

static ShortText describe_level(const Front *front, const Realm *realm) {
    const StringTable *strings = &front->art.strings;
    ShortText map = short_text("%s %d", words_for_label(strings, "map").text, realm->info.number);
    ShortText facts =
        realm->keepers > 1 ? words_for_label(strings, short_text("%d keepers", realm->keepers).text) : map;
    return short_text(campaign_best_score(&front->campaign, realm) >= 0 ? "won, %s" : "%s", facts.text);
}

static void build_levels(Front *front) {
    static const char *const shelves[SHELF_COUNT] = {"Skirmish", "Free Play", "Campaign"};
    const Campaign *campaign = &front->campaign;
    for (int tried = 0; tried < SHELF_COUNT && !has_levels(campaign, front->shelf); tried++)
        front->shelf = (front->shelf + 1) % SHELF_COUNT;
    menu_add_title(&front->menu, short_text("%s", shelves[front->shelf]));
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        menu_add_tab(&front->menu,
                     (MenuItem){.text = short_text("%s", shelves[shelf]),
                                .act = has_levels(campaign, shelf) ? open_shelf : NULL,
                                .argument = (int)shelf,
                                .is_chosen = shelf == front->shelf},
                     (int)shelf);
    ARRAY_EACH (const Realm, realm, &campaign->realms)
        if (is_on_shelf(campaign, realm, front->shelf))
            menu_add_row(&front->menu, (MenuItem){MENU_ROW, front_realm_name(front, realm),
                                                  describe_level(front, realm), play_level, realm->info.number});
    end_page(front, (ShortText){"Back"}, MIDDLE);
}

static bool is_on_offer(Front *front, KeeperOption option, int choice) {
    return option != OPTION_LANGUAGE || choice == 0 ||
           install_has_language(&front->copy->install, (KeeperLanguage)(choice - 1));
}

static int next_choice(Front *front, KeeperOption option, int choice, int step) {
    int count = 1;
    while (keeper_options[option].choices[count])
        count++;
    do
        choice = (choice + step + count) % count;
    while (!is_on_offer(front, option, choice));
    return choice;
}

static void change_option(Front *front, int which, int step) {
    const Option *option = &keeper_options[which];
    int value = settings_option(front->host->settings, option);
    value = option->choices ? next_choice(front, (KeeperOption)which, value, step)
                            : CLAMP(value + step * option->step, option->low, option->high);
    settings_set_option(front->host->settings, option, value);
}

static void add_option(Front *front, KeeperOption which) {
    const Option *option = &keeper_options[which];
    int value = settings_option(front->host->settings, option);
    MenuItem item = {MENU_SETTING, short_text("%s", option->label),
                     option->choices ? short_text("%s", option->choices[value]) : short_text("%d%%", value),
                     change_option, (int)which};
    if (which == OPTION_LANGUAGE && front->copy->language_is_fixed) {
        item.value = short_text("%s", keeper_language_name(front->copy->install.language));
        item.act = NULL;
    }
    menu_add_row(&front->menu, item);
}

static void build_options(Front *front) {
    menu_add_title(&front->menu, word(front, STRING_OPTIONS, "Options"));
    add_option(front, OPTION_LANGUAGE);
    for (KeeperOption option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_LANGUAGE)
            add_option(front, option);
    menu_add_button(&front->menu, (MenuItem){.text = {"Sound, Display"}, .act = perform, .argument = DO_SETTINGS},
                    MIDDLE - MENU_BUTTON_MIDDLE, LAST_BUTTON_TOP, 0);
    end_page(front, (ShortText){"Back"}, MIDDLE + MENU_BUTTON_MIDDLE);
}

static void add_figure(Front *front, ShortText label, int figure) {
    menu_add_row(&front->menu, (MenuItem){MENU_ROW, label, short_text("%d", figure)});
}

static void build_scores(Front *front) {
    menu_add_title(&front->menu, word(front, STRING_HIGH_SCORES, "High Scores"));
    ARRAY_EACH (const Realm, realm, &front->campaign.realms)
        if (campaign_best_score(&front->campaign, realm) >= 0)
            add_figure(front, front_realm_name(front, realm), campaign_best_score(&front->campaign, realm));
    if (!front->menu.row_count)
        menu_add_row(&front->menu, (MenuItem){.text = {"Win a level, and your score will stand here."}});
    end_page(front, (ShortText){"Back"}, MIDDLE);
}

static void build_statistics(Front *front) {
    static const ShortText titles[] = {
        [OUTCOME_PLAYING] = {"Retreat"}, [OUTCOME_WON] = {"Victory"}, [OUTCOME_LOST] = {"Defeat"}};
    const Aftermath *aftermath = &front->aftermath;
    int seconds = aftermath->turns / TURNS_A_SECOND;
    menu_add_title(&front->menu, titles[aftermath->outcome]);
    menu_add_row(&front->menu,
                 (MenuItem){MENU_ROW,
                            aftermath->realm ? front_realm_name(front, aftermath->realm) : (ShortText){"Time"},
                            short_text("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)});
    add_figure(front, (ShortText){"Score"}, aftermath->score);
    for (Statistic statistic = 0; statistic < STAT_COUNT; statistic++)
        if (aftermath->stats[statistic])
            add_figure(front, short_text("%s", statistic_label(statistic)), aftermath->stats[statistic]);
    end_page(front, (ShortText){"Go On"}, MIDDLE);
}

static void build_notice(Front *front) {
    menu_add_title(&front->menu, (ShortText){"No Way In"});
    end_page(front, (ShortText){"Back"}, MIDDLE);
}

void front_build_page(Front *front) {
    static void (*const builders[PAGE_COUNT])(Front *) = {build_main,   build_levels,     build_options,
                                                          build_scores, build_statistics, build_notice};
    menu_clear(&front->menu);
    builders[front->page](front);
    for (MenuItem *item = front->menu.items; item < front->menu.items + front->menu.count; item++) {
        item->text = words_for_label(&front->art.strings, item->text.text);
        item->value = words_for_label(&front->art.strings, item->value.text);
    }
}

static void leave_statistics(Front *front) {
    const Realm *realm = front->aftermath.realm;
    if (!realm)
        front_show_main_menu(front);
    else if (realm->place < 0 && realm->series != SERIES_SECRET)
        front_show_page(front, PAGE_LEVELS);
    else if (front->aftermath.outcome == OUTCOME_WON && realm->place == front->campaign.length - 1)
        front_show_ending(front);
    else
        front_show_land(front);
}

void front_leave_page(Front *front) {
    if (front->page == PAGE_STATISTICS)
        leave_statistics(front);
    else
        front_show_main_menu(front);
}
