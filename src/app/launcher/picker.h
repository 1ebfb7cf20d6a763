/* Choosing a folder or file of this machine, by mouse, keys or pad. */
#pragma once
#include "app/launcher/stores.h"
#include "ui/ui.h"

typedef struct {
    char folder[2048]; /* "" lists the drives */
    Arena arena;
    Paths folders, files;
    UiScroll scroll;
} Picker;

/* Starts in the player's home. */
void picker_open(Picker *picker);
void picker_close(Picker *picker);
/* The path that was chosen in this frame, which the caller frees; or NULL. `buttons` is the bar at the foot. */
char *picker_draw(Picker *picker, Ui *ui, Rect area, Rect buttons);
