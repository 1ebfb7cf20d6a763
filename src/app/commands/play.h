/* What `play` shares with a start that names no command. */
#pragma once
#include "app/command.h"
#include "app/find.h"

#define PLAY_FLAGS                                                                                                     \
    "level scene load data language autoplay dev trace headless ticks seed input record size screenshot audio-out "    \
    "channels save state"

Status play_first_found(const FoundGames *games, const Arguments *arguments, const Catalog *catalog, Fault *fault);
