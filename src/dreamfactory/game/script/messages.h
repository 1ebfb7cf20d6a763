/* Messages, and the chains of scripts that they travel along. */
#pragma once
#include "dreamfactory/game/script/machine.h"

typedef enum {
    DF_TO_BOOT,
    DF_TO_POST,
    DF_TO_SERVER,
    DF_TO_SET,
    DF_TO_SCENE,
    DF_TO_PAINTING,
    DF_TO_STAGE,
    DF_TO_FLAT,
    DF_TO_BUTTON,
    DF_TO_CAST,
    DF_TO_SHOP,
    DF_TO_ACTOR,
    DF_TO_PROP,
    DF_TO_PUPPET,
} DfReceiver;

/* `names` says which one, outermost first: a painting takes its scene, view and own name. False after an error. */
bool df_chain_to(DfGame *game, DfReceiver receiver, const char *const *names, DfChain *out);
/* A message from the engine, to a receiver of one name or none. Values pushed next are its arguments. */
bool df_send(DfGame *game, DfReceiver receiver, const char *name, const char *message);
/* The message that starts at the script's next token, offered to the chain from that link on. */
void df_push_message(DfGame *game, const DfChain *chain, int link, bool wants_value);
