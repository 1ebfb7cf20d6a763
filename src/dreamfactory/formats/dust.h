/* The rooms (SET) and stages (FLT) of version 1. They are known only in outline, so we read no more than says what each
 * container is. Tables that do not fit that outline are no fault: their containers are judged by their bytes. */
#pragma once
#include "dreamfactory/formats/parser.h"

void df_dust_set_survey(DfParser *parser);
void df_dust_stage_survey(DfParser *parser);
