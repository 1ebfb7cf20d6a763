#include "dreamfactory/formats/tables.h"

#include <string.h>

void df_open_bank_free(DfOpenBank *bank) {
    ARRAY_FREE(&bank->sounds);
    ARRAY_FREE(&bank->pieces);
    ARRAY_FREE(&bank->order);
}

void df_tables_free(DfTables *tables) {
    ARRAY_FREE(&tables->globals);
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++) {
        ARRAY_FREE(&tables->members[kind]);
        ARRAY_FREE(&tables->troupes[kind]);
    }
    ARRAY_EACH (DfOpenBank, bank, &tables->banks)
        df_open_bank_free(bank);
    ARRAY_FREE(&tables->banks);
    for (int i = 0; i < DF_WALK_SLOTS; i++)
        ARRAY_FREE(&tables->walks[i].route);
    memset(tables, 0, sizeof *tables);
}
