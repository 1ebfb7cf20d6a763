/* Sound banks (TRK, SFX, 11K and Dust's SND), and the sound and theme tables that movies share with them. */
#pragma once
#include "dreamfactory/formats/parser.h"

enum { DF_THEME_ORDER_SIZE = 130, DF_BANK_RECORD = 26, DF_MOVIE_SOUND_RECORD = 42 };

typedef struct {
    char name[DF_NAME_SIZE];
    int container;
    bool loops;                    /* only in a movie */
    char then_frame[DF_NAME_SIZE]; /* only in a movie: where to jump when it ends */
} DfSoundEntry;

typedef struct {
    DfSoundEntry *items;
    int count;
} DfSoundList;

typedef struct {
    int table; /* its container */
    DfSoundList pieces;
    int *order; /* indices into pieces */
    int order_length;
    int loop_from; /* a position in the order, or -1 for a soundtrack that ends */
} DfTheme;

typedef struct {
    char name[DF_NAME_SIZE];
    DfSoundList sounds;
    DfTheme theme;
} DfBank;

void df_sound_list_read(DfParser *parser, int32_t reference, size_t record_size, DfSoundList *out);
void df_theme_read(DfParser *parser, int32_t reference, bool of_movie, DfTheme *out);
void df_bank_read(DfParser *parser, DfBank *out);
