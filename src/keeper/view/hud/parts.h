/* The parts of the display. One that is `run` takes clicks as well as drawing. */
#pragma once
#include "keeper/view/hud/widgets.h"

void panel_run(Hud *hud);
/* Returns whether the pointer is on it. */
bool minimap_run(Hud *hud);
void panel_items_run(Hud *hud, PanelTab tab);
/* The number of the button that the script is flashing, if it is in that tab; else 0. */
int panel_items_flashing_in(const Hud *hud, PanelTab tab);
void panel_information_run(Hud *hud);
void panel_creatures_run(Hud *hud);
void panel_query_run(Hud *hud, const Creature *creature);

void notice_tabs_run(Hud *hud);
void parchment_run(Hud *hud);
/* The mentor's words, the countdowns, pause and speed, and the result. */
void banners_run(Hud *hud);
void dialog_run(Hud *hud);

/* Flowers, thoughts, flags, prices and the marked slabs. */
void marks_draw(Hud *hud);
void first_person_draw(Hud *hud);
void dev_display_draw(Hud *hud);
void pointer_draw(Hud *hud);
void tooltip_draw(Hud *hud);
