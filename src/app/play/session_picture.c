/* Drawing the game, and capturing what it draws. */
#include "app/play/session.h"

#include "app/options.h"

#include <math.h>
#include <string.h>

static Rect area_for(const Session *session, const Picture *screen) {
    Rect window = {0, 0, (float)session->host.width, (float)session->host.height};
    Rect fitted = rect_fit(window, (float)screen->width, (float)screen->height);
    float times = floorf(fitted.w / (float)screen->width);
    if (times < 1 || option_value(session->host.settings, OPTION_SCALING) != SCALING_CRISP)
        return fitted;
    return rect_centred(window, (float)screen->width * times, (float)screen->height * times);
}

Rect session_screen_area(Session *session) {
    return area_for(session, session->engine->screen(session->game));
}

bool session_draw(Session *session, float between, float seconds, Fault *fault) {
    Canvas *canvas = session->canvas;
    if (session->engine->screen) {
        const Picture *screen = session->engine->screen(session->game);
        canvas_upload(canvas, &session->screen, screen,
                      option_value(session->host.settings, OPTION_SCALING) == SCALING_SMOOTH);
        canvas_picture(canvas, session->screen, area_for(session, screen));
        return true;
    }
    bool ok = session->engine->draw(session->game, &(Frame){canvas_gpu(canvas), canvas, between, seconds}, fault);
    canvas_flush(canvas);
    gpu_use_target(canvas_gpu(canvas), NULL);
    canvas_begin(canvas, session->host.width, session->host.height);
    return ok;
}

static void make_opaque(Picture *picture) {
    for (size_t i = 0; i < picture_pixels(picture); i++)
        picture->rgba[i * 4 + 3] = 255;
}

/* At its own size, unless --size asks for another. */
static bool capture_screen(Session *session, Picture *out, Fault *fault) {
    const Picture *screen = session->engine->screen(session->game);
    if (!session->arguments->size.width) {
        picture_resize(screen, screen->width, screen->height, out);
        return true;
    }
    if (!picture_create(out, session->host.width, session->host.height, PLANE_RGBA, "--size", fault))
        return false;
    Rect area = area_for(session, screen);
    Picture scaled;
    picture_resize(screen, (int)area.w, (int)area.h, &scaled);
    size_t row_size = (size_t)scaled.width * 4;
    for (size_t y = 0; y < (size_t)scaled.height; y++)
        memcpy(out->rgba + ((y + (size_t)area.y) * (size_t)out->width + (size_t)area.x) * 4, scaled.rgba + y * row_size,
               row_size);
    picture_free(&scaled);
    return true;
}

static bool capture_drawing(Session *session, Picture *out, Fault *fault) {
    const Host *host = &session->host;
    if (!session->canvas && !session->hidden) {
        session->hidden = window_open_hidden(host->width, host->height, fault);
        session->canvas = session->hidden ? canvas_open(window_gpu(session->hidden), fault) : NULL;
    }
    if (!session->canvas)
        return fault_set(fault, "no picture can be drawn");
    if (!picture_create(out, host->width, host->height, PLANE_RGBA, "--size", fault))
        return false;
    canvas_begin_cleared(session->canvas, host->width, host->height, COLOUR_BLACK);
    if (!session_draw(session, 1, 0, fault))
        return false;
    gpu_read(canvas_gpu(session->canvas), out->rgba);
    return true;
}

bool session_capture(Session *session, Picture *out, Fault *fault) {
    *out = (Picture){0};
    if (!(session->engine->screen ? capture_screen : capture_drawing)(session, out, fault)) {
        picture_free(out);
        return false;
    }
    make_opaque(out);
    return true;
}

bool session_screenshot(Session *session, const char *path, Fault *fault) {
    Picture picture;
    Buffer png = {0};
    bool ok = session_capture(session, &picture, fault) && picture_to_png(&picture, &png, fault) &&
              output_write_file(path, buffer_bytes(&png), OUTPUT_QUICK, fault);
    picture_free(&picture);
    buffer_free(&png);
    return ok;
}
