#include "quantic/story_writer.h"

#include "quantic/archive.h"

static void put_optional_text(Buffer *out, const char *text) {
    demo_put_text(out, text ? text : "");
}

static void put_event(Buffer *out, const QdEvent *event) {
    buffer_u32be(out, event->kind);
    buffer_u32be(out, event->start);
    buffer_u32be(out, event->length);
    demo_put_ref(out, event->subject);
    demo_put_ref(out, event->asset);
    buffer_u32be(out, event->value);
    put_optional_text(out, event->text);
}

static void put_link(Buffer *out, const QdLink *link) {
    buffer_u32be(out, link->kind);
    buffer_u32be(out, link->target);
    demo_put_ref(out, link->mark);
    put_optional_text(out, link->label);
    put_optional_text(out, link->condition);
}

static void put_movie(Buffer *out, const QdMovie *movie) {
    demo_put_text(out, movie->name);
    buffer_u32be(out, movie->length);
    buffer_u32be(out, movie->ask.kind);
    buffer_u32be(out, movie->ask.timeout);
    buffer_u32be(out, movie->ask.amount);
    demo_put_ref(out, movie->ask.subject);
    put_optional_text(out, movie->ask.label);
    buffer_u32be(out, (int64_t)movie->event_count);
    for (size_t i = 0; i < movie->event_count; i++)
        put_event(out, &movie->events[i]);
    buffer_u32be(out, (int64_t)movie->link_count);
    for (size_t i = 0; i < movie->link_count; i++)
        put_link(out, &movie->links[i]);
}

void demo_put_sequence(Buffer *out, const QdSequence *sequence) {
    demo_put_text(out, sequence->name);
    demo_put_ref(out, sequence->texts);
    buffer_u32be(out, (int64_t)sequence->movie_count);
    for (size_t i = 0; i < sequence->movie_count; i++)
        put_movie(out, &sequence->movies[i]);
}

static void put_nested_header(Buffer *out, uint32_t type, const char *tag, uint32_t version) {
    buffer_u8(out, 1);
    buffer_u32be(out, type);
    buffer_u32be(out, 1);
    buffer_text(out, tag);
    buffer_u32be(out, version);
}

static void put_scene(Buffer *out, const QdScene *scene) {
    put_nested_header(out, QD_TYPE_STORYBOARD_SCENE, "STBRDSCN", 4);
    demo_put_text(out, scene->label);
    put_optional_text(out, scene->save_label);
    put_optional_text(out, scene->call);
    buffer_u32be(out, 0);
    buffer_u32be(out, (int64_t)scene->element_count);
    for (size_t i = 0; i < scene->element_count; i++) {
        put_nested_header(out, QD_TYPE_STORYBOARD_SCENE_ELEMENT, "STBSCELM", 3);
        demo_put_ref(out, scene->elements[i].scene);
        demo_put_text(out, "");
        demo_put_text(out, "PreloadMessageNotSet");
        demo_put_ref(out, scene->elements[i].zone);
        demo_put_text(out, "StopMessageNotSet");
    }
}

void demo_put_storyboard(Buffer *out, const QdScene *scenes, size_t count) {
    buffer_u32be(out, (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        put_nested_header(out, QD_TYPE_STORYBOARD_ELEMENT, "STBRDELM", 3);
        buffer_u32be(out, 0);
        buffer_u32be(out, 1);
        buffer_u32be(out, (int64_t)i);
    }
    buffer_u32be(out, (int64_t)count);
    for (size_t i = 0; i < count; i++)
        put_scene(out, &scenes[i]);
}

void demo_put_rules(Buffer *out, const QdStoryRules *rules) {
    demo_put_text(out, rules->title);
    buffer_u32be(out, (int64_t)rules->count);
    for (size_t i = 0; i < rules->count; i++) {
        buffer_u32be(out, rules->rules[i].from);
        buffer_u32be(out, rules->rules[i].to);
        put_optional_text(out, rules->rules[i].condition);
    }
}
