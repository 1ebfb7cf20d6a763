/* The cubes that our slab pieces use. Each has the number that retail levels store for the same thing, so that a level
 * made with the retail editor draws rightly and a rebuilt slab matches its stored neighbours. */
#pragma once

enum {
    CUBE_EARTH = 1, /* three */
    CUBE_WALL_CORE_NEUTRAL = 4,
    CUBE_EARTH_TOP = 5, /* three; retail has only the first */
    CUBE_EARTH_FOOT = 10,
    CUBE_PATH = 25,      /* five */
    CUBE_ROCK_TOP = 43,  /* then the middle and the foot */
    CUBE_GOLD = 49,      /* three */
    CUBE_WALL_CORE = 67, /* by owner */
    CUBE_BRICK = 72,     /* three */
    CUBE_WALL_TOP = 77,
    CUBE_WALL_FOOT = 82,
    CUBE_CLAIMED = 126,      /* three */
    CUBE_CLAIMED_EDGE = 129, /* eight, in the order of the subtiles round the middle one */
    CUBE_VORTEX = 137,       /* nine, less the middle */
    CUBE_THRESHOLD = 148,
    CUBE_ROYAL_FLOOR = 159,
    CUBE_PENNANT = 160, /* three, in the owner's colour */
    CUBE_CREST = 192,   /* in the owner's colour */
    CUBE_BEACON = 382,  /* in the owner's colour */
    CUBE_HEART_CAPITAL = 383,
    CUBE_HEART_HEARTH = 384,
    CUBE_GUARD_DECK = 436, /* two corners and the middle */
    CUBE_BRIDGE = 440,
    CUBE_GEMS = 441,       /* four */
    CUBE_VORTEX_EYE = 445, /* ours */
};
