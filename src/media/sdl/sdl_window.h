/* The inside of a Window. Only this folder includes it. */
#pragma once
#include "media/window.h"

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    Gpu *gpu;
    WindowState state;
    float density; /* pixels to one of the system's points */
    bool pointer_visible, pointer_confined, pointer_relative;

    int pointer_x, pointer_y;
    unsigned modifiers;
    int sticks[2][2];
    bool triggers[2];
    char *text; /* of the latest event */
};

void window_measure(Window *window);
