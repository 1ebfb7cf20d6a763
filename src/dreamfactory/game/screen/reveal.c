#include "dreamfactory/game/screen/reveal.h"

#include "base/hash.h"

static int travelled(int size, int step, int steps) {
    return (int)MIN((int64_t)step * (size / steps + 1), size);
}

/* How far the new picture still is from its place. */
static DfPoint lag_at(DfRect rect, DfReveal reveal, int step, int steps) {
    int width = df_rect_width(rect);
    int height = df_rect_height(rect);
    return (DfPoint){reveal.dx * (width - travelled(width, step, steps)),
                     reveal.dy * (height - travelled(height, step, steps))};
}

static void travel(DfScreen *screen, DfRect rect, DfReveal reveal, int step, int steps) {
    DfPoint lag = lag_at(rect, reveal, step, steps);
    DfPoint before = lag_at(rect, reveal, step - 1, steps);
    if (reveal.style == DF_REVEAL_PUSH)
        df_screen_scroll(screen, rect, (DfPoint){before.x - lag.x, before.y - lag.y});
    DfRect covered = df_rect_overlap(rect, df_rect_moved(rect, (DfPoint){-lag.x, -lag.y}));
    df_screen_show_from(screen, covered, reveal.style == DF_REVEAL_WIPE ? (DfPoint){0, 0} : lag);
}

static void doors(DfScreen *screen, DfRect rect, DfReveal reveal, int step, int steps) {
    DfPoint half = {df_rect_width(rect) / 2, df_rect_height(rect) / 2};
    DfPoint inset = {travelled(half.x, step, steps), travelled(half.y, step, steps)};
    if (reveal.style == DF_REVEAL_OPEN)
        inset = (DfPoint){half.x - inset.x, half.y - inset.y};
    inset = (DfPoint){inset.x * reveal.dx, inset.y * reveal.dy};
    DfRect inner = {rect.left + inset.x, rect.top + inset.y, rect.right - inset.x, rect.bottom - inset.y};
    if (reveal.style == DF_REVEAL_OPEN) {
        df_screen_show(screen, inner);
        return;
    }
    df_screen_show(screen, (DfRect){rect.left, rect.top, inner.left, rect.bottom});
    df_screen_show(screen, (DfRect){inner.right, rect.top, rect.right, rect.bottom});
    df_screen_show(screen, (DfRect){rect.left, rect.top, rect.right, inner.top});
    df_screen_show(screen, (DfRect){rect.left, inner.bottom, rect.right, rect.bottom});
}

static void blinds(DfScreen *screen, DfRect rect, int step, int steps) {
    for (int y = rect.top + step - 1; y < rect.bottom; y += steps + 1)
        df_screen_show(screen, (DfRect){rect.left, y, rect.right, y + 1});
}

static void scatter(DfScreen *screen, DfRect rect, DfReveal reveal, int step, int steps) {
    int width = reveal.dx > 0 ? reveal.dx : df_rect_width(rect);
    int height = reveal.dy > 0 ? reveal.dy : df_rect_height(rect);
    uint64_t cell = 0;
    for (int y = rect.top; y < rect.bottom; y += height)
        for (int x = rect.left; x < rect.right; x += width)
            if (hash_add(hash_add(0, cell++), 0) % (uint64_t)steps == (uint64_t)step - 1)
                df_screen_show(screen, df_rect_overlap(df_rect_at((DfPoint){x, y}, width, height), rect));
}

void df_reveal(DfScreen *screen, DfRect rect, DfReveal reveal, int step, int steps) {
    rect = df_rect_overlap(rect, df_screen_rect(screen));
    if (reveal.style == DF_REVEAL_NOTHING || df_rect_is_empty(rect) || step < 1)
        return;
    if (step >= steps || reveal.style == DF_REVEAL_CUT)
        df_screen_show(screen, rect);
    else if (reveal.style == DF_REVEAL_OPEN || reveal.style == DF_REVEAL_CLOSE)
        doors(screen, rect, reveal, step, steps);
    else if (reveal.style == DF_REVEAL_BLINDS)
        blinds(screen, rect, step, steps);
    else if (reveal.style == DF_REVEAL_SCATTER)
        scatter(screen, rect, reveal, step, steps);
    else
        travel(screen, rect, reveal, step, steps);
}
