/* The page of a game's scenes and spoken lines, each a list that can be searched. A retail copy opens on it. */
#pragma once
#include "base/event.h"
#include "media/canvas.h"

typedef struct QdLibrary QdLibrary;
struct QdView;

QdLibrary *qd_library_open(struct QdView *view);
/* Accepts NULL. */
void qd_library_close(QdLibrary *library);
void qd_library_event(QdLibrary *library, const Event *event);
void qd_library_draw(QdLibrary *library, Canvas *canvas);
bool qd_library_is_busy(const QdLibrary *library);
