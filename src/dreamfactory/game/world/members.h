/* Actors and props, which we call members, and the casts and shops that they come from. */
#pragma once
#include "dreamfactory/game/script/machine.h"

/* Pointers into the tables last until a member is added or removed. */
DfMember *df_find_member(DfGame *game, DfMemberKind kind, const char *name);
/* Each is NULL after raising the error. */
DfMember *df_need_member(DfGame *game, DfMemberKind kind, const char *name);
DfOpenTroupe *df_need_troupe(DfGame *game, DfMemberKind kind, const char *name);

const DfPose *df_member_pose(const DfGame *game, const DfMember *member);
/* Moves it to its star, if its set is open and has that. Returns whether it did. */
bool df_member_find_star(const DfGame *game, DfMember *member);
/* Decodes the pictures of its pose ahead of need. */
void df_member_preload(DfGame *game, const DfMember *member);

void df_members_find_stars(DfGame *game);
/* One place on in every play list. */
void df_members_animate(DfGame *game);

/* A builtin's variant holds the kind in its lowest bit, and whatever else it needs above that. */
#define DF_FOR_MEMBERS(suffix, signature, run, extra)                                                                  \
    {"actor" suffix, signature, run, (extra)*2 + DF_ACTOR}, {                                                          \
        "prop" suffix, signature, run, (extra)*2 + DF_PROP                                                             \
    }
DfMemberKind df_member_kind(const DfTask *task);
/* The one that the first argument names. */
DfMember *df_member_argument(DfGame *game, const DfTask *task);
