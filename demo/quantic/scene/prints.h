/* One texture holds every picture that does not repeat: dials, windows, signs, a rug. */
#pragma once
#include "common/image.h"

enum { PRINTS_SIDE = 1024, LIT_WINDOWS = 3 };

typedef enum {
    PRINT_DIAL,
    PRINT_RUG,
    PRINT_FASCIA,
    PRINT_NUMBER,
    PRINT_HOTEL,
    PRINT_CAFE,
    PRINT_SHOP_WINDOW,
    PRINT_DARK_WINDOW,
    PRINT_NIGHT_WINDOW,
    PRINT_LIT_WINDOW, /* and the next two */
    PRINT_COUNT = PRINT_LIT_WINDOW + LIT_WINDOWS
} Print;

typedef struct {
    int x, y, width, height;
} PrintPlace;

extern const PrintPlace print_places[PRINT_COUNT];

Image paint_prints(void);
