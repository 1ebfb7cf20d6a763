/* Which scripts a message to each sort of receiver is offered to. Every chain ends with the post script. */
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/world/members.h"

static bool add(DfChain *chain, int file, int script, const char *name) {
    DfLink *link = &chain->links[chain->count++];
    *link = (DfLink){file, script};
    DF_COPY(link->name, name);
    return true;
}

static bool to_room(DfGame *game, DfReceiver receiver, const char *const *names, DfChain *chain) {
    const DfSet *set = df_need_set(game);
    const DfScene *scene = set && receiver != DF_TO_SET ? df_need_scene(game, names[0]) : NULL;
    const DfHotspot *painting = scene && receiver == DF_TO_PAINTING ? df_need_painting(game, names) : NULL;
    if (painting)
        add(chain, game->room.file, painting->script, painting->name);
    if (scene)
        add(chain, game->room.file, scene->script, scene->name);
    return set && add(chain, game->room.file, set->script, set->name);
}

static bool to_stage(DfGame *game, DfReceiver receiver, const char *const *names, DfChain *chain) {
    const DfStage *stage = df_need_stage(game);
    const DfFlat *flat = stage && receiver != DF_TO_STAGE ? df_need_flat(game, names[0]) : NULL;
    const DfHotspot *button = flat && receiver == DF_TO_BUTTON ? df_need_button(game, flat, names[1]) : NULL;
    if (button)
        add(chain, game->stage.file, button->script, button->name);
    if (flat)
        add(chain, game->stage.file, flat->script, flat->name);
    return stage && add(chain, game->stage.file, stage->script, stage->name);
}

static bool add_troupe(DfGame *game, int file, DfChain *chain) {
    const DfTroupe *troupe = &df_document(game, file)->troupe;
    return add(chain, file, troupe->script, troupe->name);
}

static bool to_troupe(DfGame *game, DfMemberKind kind, const char *name, DfChain *chain) {
    const DfOpenTroupe *troupe = df_need_troupe(game, kind, name);
    return troupe && add_troupe(game, troupe->file, chain);
}

static bool to_member(DfGame *game, DfMemberKind kind, const char *name, DfChain *chain) {
    const DfMember *member = df_need_member(game, kind, name);
    return member && add(chain, member->file, member->script, member->name) && add_troupe(game, member->file, chain);
}

static bool to_puppet(DfGame *game, const char *name, DfChain *chain) {
    const DfPuppet *puppet = df_need_puppet(game);
    const DfPuppetScript *script =
        puppet ? DF_NEED(game, DfPuppetScript, puppet->scripts, puppet->script_count, "puppet script", name) : NULL;
    return script && add(chain, game->talk.file, script->script, script->name);
}

bool df_chain_to(DfGame *game, DfReceiver receiver, const char *const *names, DfChain *out) {
    *out = (DfChain){0};
    switch (receiver) {
    case DF_TO_BOOT: add(out, game->boot_file, DF_BOOT_SCRIPT, "Boot Script"); break;
    case DF_TO_POST: break;
    case DF_TO_SERVER: add(out, game->boot_file, DF_SERVER_SCRIPT, "Server Script"); break;
    case DF_TO_SET:
    case DF_TO_SCENE:
    case DF_TO_PAINTING: to_room(game, receiver, names, out); break;
    case DF_TO_STAGE:
    case DF_TO_FLAT:
    case DF_TO_BUTTON: to_stage(game, receiver, names, out); break;
    case DF_TO_CAST: to_troupe(game, DF_ACTOR, names[0], out); break;
    case DF_TO_SHOP: to_troupe(game, DF_PROP, names[0], out); break;
    case DF_TO_ACTOR: to_member(game, DF_ACTOR, names[0], out); break;
    case DF_TO_PROP: to_member(game, DF_PROP, names[0], out); break;
    case DF_TO_PUPPET: to_puppet(game, names[0], out); break;
    }
    return !game->machine.failed && add(out, game->boot_file, DF_POST_SCRIPT, "Post Script");
}
