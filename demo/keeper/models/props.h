/* Models of the dungeon's objects, standing on the origin and facing forward. CLOTH is an owner's colour. */
#pragma once
#include "keeper/models/part.h"

/* Treasure and magic. */
extern const Part ember_heart[], ember_coin[], ember_gold_pot[], ember_book[], ember_special_box[], ember_key[];
extern const Part ember_potion[], ember_sparkle[], ember_eye[], ember_flame[];
extern const Part *const ember_hoards[5];

/* Furniture. */
extern const Part ember_torch[], ember_candlestick[], ember_barrel[], ember_crate[], ember_anvil[], ember_cog[];
extern const Part ember_machine[], ember_prison_bar[], ember_gravestone[], ember_dummy[], ember_spikes[];
extern const Part ember_rack[], ember_flagpole[], ember_flag[], ember_war_banner[], ember_plinth[], ember_brazier[],
    ember_splat[];

/* Food and beds. */
extern const Part ember_chicken[], ember_egg[], ember_hatching_egg[];
extern const Part ember_bedroll[], ember_nest[], ember_coffin[], ember_web[], ember_mire[], ember_coals[];
extern const Part ember_bone_heap[], ember_rune_circle[];

/* Traps. */
extern const Part ember_boulder[], ember_bell[], ember_gas_trap[], ember_lightning_trap[];

/* Shots. */
extern const Part ember_fireball[], ember_meteor[], ember_dart[], ember_grenade[], ember_shard[], ember_arrow[];

/* The keeper's hand, its fingers closed by `grip` from 0 to 1, with the pinch of finger and thumb near the origin. */
void ember_add_hand(Puppet *puppet, double grip, Placement place);
