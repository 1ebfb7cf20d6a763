#include "media/sdl/sdl_window.h"

#include "base/memory.h"
#include "media/gl/gl.h"

#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 800, SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 200 };

void window_measure(Window *window) {
    int points = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &window->state.width, &window->state.height);
    window->density = (float)window->state.width / (float)MAX(points, 1);
    window->state.damaged = true;
    gpu_size_window(window->gpu, window->state.width, window->state.height);
}

static bool create(Window *window, int width, int height, uint32_t flags, Fault *fault) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window->handle = SDL_CreateWindow("oldhaunt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                      SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context)
        return fault_set(fault, "cannot draw with OpenGL 3.3 (%s); is a graphics driver installed?", SDL_GetError());
    window->gpu = gpu_open(fault);
    return window->gpu != NULL;
}

/* With no display SDL quietly picks a driver that shows nothing. That is accepted only when asked for by name. */
static bool start_display(Fault *fault) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const char *driver = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool unseen =
        !driver || strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0;
    if (unseen && !(driver && asked && strcmp(asked, driver) == 0))
        return fault_set(fault,
                         "there is no display to open a window on; to play without one, use \"play --headless\"");
    return true;
}

static void choose_size(int *width, int *height) {
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    int scale = MAX(1, MIN(room.w / (USUAL_WIDTH + 100), room.h / (USUAL_HEIGHT + 100)));
    *width = MIN(USUAL_WIDTH * scale, room.w);
    *height = MIN(USUAL_HEIGHT * scale, room.h);
}

Window *window_open(int width, int height, Fault *fault) {
    Window *window = NEW(Window);
    *window = (Window){.state.focused = true, .pointer_visible = true};
    bool started = start_display(fault);
    if (started && width == 0)
        choose_size(&width, &height);
    /* Shown last, as giving it a smallest size also places it again. */
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (!started || !create(window, width, height, flags, fault)) {
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, MIN(width, SMALLEST_WIDTH), MIN(height, SMALLEST_HEIGHT));
    SDL_ShowWindow(window->handle);
    SDL_GL_SetSwapInterval(1);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    window_measure(window);
    return window;
}

static bool create_hidden(Window *window, const char *driver, Fault *fault) {
    if (SDL_VideoInit(driver) != 0)
        return fault_set(fault, "cannot start the graphics driver: %s", SDL_GetError());
    if (create(window, SMALLEST_WIDTH, SMALLEST_HEIGHT, SDL_WINDOW_HIDDEN, fault))
        return true;
    window->handle = window->context = NULL; /* they go with the driver */
    SDL_VideoQuit();
    return false;
}

Window *window_open_hidden(int width, int height, Fault *fault) {
    Window *window = NEW(Window);
    window->state = (WindowState){.width = width, .height = height};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    bool created = create_hidden(window, "offscreen", &(Fault){0}) || create_hidden(window, NULL, fault);
    if (created && gpu_stand_in_for_window(window->gpu, width, height, fault))
        return window;
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window)
        return;
    gpu_close(window->gpu);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_VideoQuit();
    SDL_Quit();
    free(window->text);
    free(window);
}

Gpu *window_gpu(Window *window) {
    return window->gpu;
}

const WindowState *window_state(const Window *window) {
    return &window->state;
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
    window->state.damaged = false;
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->handle, title);
}

void window_set_icon(Window *window, const Picture *icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(icon->rgba, icon->width, icon->height, 32,
                                                              icon->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
}

void window_set_full_screen(Window *window, bool full) {
    SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_measure(window);
}

void window_set_pointer(Window *window, bool visible, bool confined, bool relative) {
    if (visible != window->pointer_visible)
        SDL_ShowCursor(visible);
    if (confined != window->pointer_confined)
        SDL_SetWindowGrab(window->handle, confined ? SDL_TRUE : SDL_FALSE);
    if (relative != window->pointer_relative)
        SDL_SetRelativeMouseMode(relative ? SDL_TRUE : SDL_FALSE);
    window->pointer_visible = visible;
    window->pointer_confined = confined;
    window->pointer_relative = relative;
}

void window_show_error(const char *message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "oldhaunt", message, NULL);
}

#ifdef OLDHAUNT_SANITIZED
/* Graphics drivers keep a little memory for good. Once they were unloaded, the leak check would take it for lost. */
int dlclose(void *library) {
    (void)library;
    return 0;
}

const char *__lsan_default_suppressions(void) {
    return "leak:_dri.so\nleak:libdbus\nleak:libX11\nleak:libGLX\nleak:libEGL\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
#endif
