#include "keeper/copy.h"

#include "base/log.h"
#include "base/text.h"
#include "keeper/detect.h"
#include "keeper/view/options.h"
#include "system/file.h"

#include <string.h>

static const char DEMO_PATH[] = "demo:keeper";
static const char LAST_INSTALL_SETTING[] = "keeper.last_install";

static bool add_named_install(Install *install, Node *node, Fault *fault) {
    return install_add(install, node) || fault_in(fault, node->path, "holds no Dungeon Keeper data");
}

static bool add_install_at(Install *install, const Catalog *catalog, const char *path, Fault *fault) {
    Node *node = node_open(catalog, path, fault);
    bool added = node && add_named_install(install, node, fault);
    node_release(node);
    return added;
}

/* It may have been moved or broken since, and that is no reason to refuse a level. */
static bool add_last_install(Install *install, Host *host) {
    const char *path = settings_text(host->settings, LAST_INSTALL_SETTING, "");
    Fault gone = {0};
    if (path[0] && add_install_at(install, host->catalog, path, &gone) && !install_first_missing(install, NEED_LEVEL))
        return true;
    install_close(install);
    *install = (Install){0};
    return false;
}

static void remember_install(Host *host, Node *node) {
    char *path = node->system_path ? path_absolute(node->system_path) : NULL;
    if (path && strcmp(path, settings_text(host->settings, LAST_INSTALL_SETTING, "")) != 0)
        settings_set_text(host->settings, LAST_INSTALL_SETTING, path);
    free(path);
}

static bool find_art_for_levels(KeeperCopy *copy, const GameStart *start, Host *host, Fault *fault) {
    if (start->data)
        return add_named_install(&copy->install, start->data, fault);
    return install_add_around(&copy->install, copy->levels) || add_last_install(&copy->install, host) ||
           add_install_at(&copy->install, host->catalog, DEMO_PATH, fault);
}

static bool open_install(KeeperCopy *copy, const GameStart *start, Host *host, Fault *fault) {
    if (start->data) {
        copy->levels = node_find(start->paths[0], "LEVELS");
        return add_named_install(&copy->install, start->data, fault);
    }
    for (size_t i = 0; i < start->path_count; i++)
        if (!add_named_install(&copy->install, start->paths[i], fault))
            return false;
    if (!install_first_missing(&copy->install, NEED_LEVEL))
        remember_install(host, start->paths[0]);
    return true;
}

static bool find_levels(KeeperCopy *copy, Node *named, KeeperTarget target, Fault *fault) {
    if (target == TARGET_CAMPAIGN_FILE) {
        if (!campaign_file_open(&copy->campaign, named, fault))
            return false;
        copy->levels = node_retain(copy->campaign.levels);
        return true;
    }
    Node *folder = target == TARGET_LEVEL ? node_parent(named) : named;
    if (!folder)
        return fault_in(fault, named->path, "a level needs the folder that holds its other files");
    copy->levels = node_retain(folder);
    if (target == TARGET_LEVEL)
        copy->lone_level = node_retain(named);
    campaign_file_find(&copy->campaign, folder);
    return true;
}

static bool find_files(KeeperCopy *copy, const GameStart *start, Host *host, Fault *fault) {
    Node *first = start->paths[0];
    KeeperTarget target = keeper_target(first);
    if (target == TARGET_INSTALL)
        return open_install(copy, start, host, fault);
    return find_levels(copy, first, target, fault) && find_art_for_levels(copy, start, host, fault);
}

static void use_language(KeeperCopy *copy, KeeperLanguage language) {
    copy->install.language = language;
    node_release(copy->install.added_strings);
    copy->install.added_strings = campaign_file_strings(&copy->campaign, language);
}

static bool choose_language(KeeperCopy *copy, const char *name, Fault *fault) {
    int language = keeper_language_find(name);
    if (language < 0)
        return fault_set(fault, "Dungeon Keeper has no language called '%s'", name);
    if (install_has_language(&copy->install, (KeeperLanguage)language))
        use_language(copy, (KeeperLanguage)language);
    else
        log_warning("this copy has no %s text", keeper_language_name((KeeperLanguage)language));
    return true;
}

void keeper_copy_follow_language(KeeperCopy *copy, const Settings *settings) {
    int language = keeper_option(settings, OPTION_LANGUAGE) - 1;
    if (copy->language_is_fixed)
        return;
    bool is_there = language >= 0 && install_has_language(&copy->install, (KeeperLanguage)language);
    use_language(copy, is_there ? (KeeperLanguage)language : copy->install.installed_language);
}

bool keeper_copy_open(KeeperCopy *copy, const GameStart *start, Host *host, Fault *fault) {
    if (!find_files(copy, start, host, fault))
        return false;
    use_language(copy, copy->install.installed_language);
    copy->language_is_fixed = start->language != NULL;
    keeper_copy_follow_language(copy, host->settings);
    return !start->language || choose_language(copy, start->language, fault);
}

void keeper_copy_close(KeeperCopy *copy) {
    campaign_file_close(&copy->campaign);
    node_release(copy->lone_level);
    node_release(copy->levels);
    install_close(&copy->install);
}

bool keeper_copy_has_retail_numbers(const KeeperCopy *copy) {
    return !copy->levels || (!copy->campaign.levels && text_same(copy->levels->entry.name, "LEVELS"));
}

const char *keeper_copy_levels_title(const KeeperCopy *copy) {
    return copy->campaign.title ? copy->campaign.title : copy->levels->entry.name;
}

void keeper_copy_tell_missing(KeeperCopy *copy) {
    Buffer names = {0};
    for (const InstallFile *file = install_files; file->path; file++)
        if (!install_has(&copy->install, file->path))
            buffer_format(&names, "%s%s", names.size ? ", " : "", file->path);
    if (names.size)
        log_warning("playing without what this copy lacks: %s", buffer_string(&names));
    buffer_free(&names);
}

void keeper_copy_list_levels(KeeperCopy *copy, LevelList *list) {
    if (copy->levels)
        level_list_folder(list, copy->levels);
    else
        install_list_levels(&copy->install, list);
    ARRAY_EACH (LevelInfo, info, list)
        campaign_file_describe(&copy->campaign, info);
}

Node *keeper_copy_open_level(KeeperCopy *copy, int number, Fault *fault) {
    /* Opened anew, as a map maker may have changed it. */
    if (copy->lone_level && number == level_number_of_file(copy->lone_level->entry.name))
        return node_walk(copy->levels, copy->lone_level->entry.name, fault);
    return copy->levels ? level_open(copy->levels, number, fault) : install_open_level(&copy->install, number, fault);
}
