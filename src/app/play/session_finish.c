/* The files that a run leaves behind. */
#include "app/play/saves.h"

#include <inttypes.h>
#include <stdio.h>

static void report_state(Session *session, Buffer *out) {
    Visitor *visitor = visitor_open_hash();
    session->engine->visit(session->game, visitor);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, visitor_hash(visitor));
    visitor_close(visitor);

    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_text(&json, "engine", session->engine->name);
    json_integer(&json, "tick", session->host.tick);
    json_text(&json, "hash", hash);
    session->engine->report(session->game, &json);
    json_close_object(&json);
    buffer_text(out, "\n");
}

static bool write_state(Session *session, const char *path, Fault *fault) {
    Buffer text = {0};
    report_state(session, &text);
    bool ok = output_write_file(path, buffer_bytes(&text), OUTPUT_QUICK, fault);
    buffer_free(&text);
    return ok;
}

static bool write_recording(Session *session, const char *path, Fault *fault) {
    return output_write_file(path, buffer_bytes(&session->recording), OUTPUT_DURABLE, fault);
}

static bool write_sound(Session *session, const char *path, Fault *fault) {
    (void)path;
    return session_close_sound(session, fault);
}

/* An input file may ask for a picture of the very state that the run ends in. */
static void take_last_screenshots(Session *session, Fault *fault) {
    for (size_t i = session->next_input; i < session->input.events.count && !fault->failed; i++) {
        const TimedEvent *timed = &session->input.events.items[i];
        if (timed->screenshot && timed->tick == session->host.tick)
            session_screenshot(session, timed->screenshot, fault);
    }
}

bool session_finish(Session *session, Fault *fault) {
    const Arguments *arguments = session->arguments;
    const struct {
        const char *path;
        bool (*write)(Session *session, const char *path, Fault *fault);
    } outputs[] = {
        {arguments->record, write_recording},
        {arguments->audio_out, write_sound},
        {arguments->screenshot, session_screenshot},
        {arguments->save, saves_write},
        {arguments->state, write_state},
    };
    take_last_screenshots(session, fault);
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        Fault failure = {0};
        if (outputs[i].path && !outputs[i].write(session, outputs[i].path, &failure))
            fault_set(fault, "%s", failure.message);
    }
    return !fault->failed;
}
