#include "asset/gltf_document.h"

#include <string.h>

typedef struct {
    int node;
    const char *path;
    int64_t values;
} Channel;

/* One clip, decoded whole. */
typedef struct {
    Gltf *gltf;
    Clip *clip;
    ClipFrames all;
    ARRAY(Channel) channels;
} Animation;

static bool decode_all(Animation *animation) {
    Clip *clip = animation->clip;
    animation->all.tracks = NEW_ARRAY(Transform, clip->frames * clip->track_count);
    animation->all.scalars = NEW_ARRAY(float, clip->frames * clip->scalar_count);
    for (size_t at = 0; at < clip->frames; at++) {
        ClipFrames frame;
        if (!clip_frame(clip, at, &frame, animation->gltf->fault))
            return false;
        memcpy(animation->all.scalars + at * clip->scalar_count, frame.scalars, clip->scalar_count * sizeof(float));
        for (size_t i = 0; i < clip->track_count; i++) {
            Transform *track = &animation->all.tracks[at * clip->track_count + i];
            *track = frame.tracks[i];
            track->rotation = quat_unit(track->rotation);
        }
    }
    return true;
}

static void add_track_channel(Animation *animation, int node, const char *path, size_t width, const void *first) {
    const Clip *clip = animation->clip;
    GltfLayout layout = {.component = GLTF_FLOAT, .width = width};
    int64_t values = gltf_accessor(animation->gltf, layout, first, clip->frames, clip->track_count * sizeof(Transform));
    ARRAY_PUSH(&animation->channels, (Channel){node, path, values});
}

/* The place of a key among `count` of the clip's, from `first`; or `count`. */
static size_t find_key(const Clip *clip, size_t first, size_t count, uint32_t key) {
    size_t at = 0;
    while (at < count && clip->keys[first + at] != key)
        at++;
    return at;
}

static void add_track(Animation *animation, int node) {
    const Model *model = animation->gltf->model;
    uint32_t key = model->nodes.items[node].key;
    size_t track = find_key(animation->clip, 0, animation->clip->track_count, key);
    if (track == animation->clip->track_count || model_find_node(model, key) != node)
        return;
    const Transform *first = &animation->all.tracks[track];
    add_track_channel(animation, node, "rotation", 4, &first->rotation);
    add_track_channel(animation, node, "translation", 3, &first->translation);
    add_track_channel(animation, node, "scale", 3, &first->scale);
}

static void add_weights(Animation *animation, int node) {
    const Model *model = animation->gltf->model;
    const Clip *clip = animation->clip;
    size_t count = 0;
    const ModelShape **shapes = gltf_node_shapes(model, &model->nodes.items[node], &count);
    float *weights = NEW_ARRAY(float, count * clip->frames);
    bool moves = false;
    for (size_t shape = 0; shape < count; shape++) {
        size_t scalar = find_key(clip, clip->track_count, clip->scalar_count, shapes[shape]->key);
        moves = moves || scalar < clip->scalar_count;
        for (size_t frame = 0; frame < clip->frames && scalar < clip->scalar_count; frame++)
            weights[frame * count + shape] = animation->all.scalars[frame * clip->scalar_count + scalar];
    }
    if (moves) {
        GltfLayout layout = {.component = GLTF_FLOAT, .width = 1};
        int64_t values = gltf_accessor(animation->gltf, layout, weights, count * clip->frames, sizeof(float));
        ARRAY_PUSH(&animation->channels, (Channel){node, "weights", values});
    }
    free(weights);
    free(shapes);
}

static int64_t add_times(Gltf *gltf, const Clip *clip) {
    float *times = NEW_ARRAY(float, clip->frames);
    for (size_t i = 0; i < clip->frames; i++)
        times[i] = (float)i * clip->frame_seconds;
    GltfLayout layout = {.component = GLTF_FLOAT, .width = 1, .needs_range = true};
    int64_t accessor = gltf_accessor(gltf, layout, times, clip->frames, sizeof(float));
    free(times);
    return accessor;
}

static void write_channels(const Animation *animation) {
    Json *json = &animation->gltf->json;
    int64_t times = add_times(animation->gltf, animation->clip);
    json_text(json, "name", animation->clip->name);
    json_open_array(json, "samplers");
    ARRAY_EACH (const Channel, channel, &animation->channels) {
        json_open_object(json, NULL);
        json_integer(json, "input", times);
        json_integer(json, "output", channel->values);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "channels");
    ARRAY_EACH (const Channel, channel, &animation->channels) {
        json_open_object(json, NULL);
        json_integer(json, "sampler", channel - animation->channels.items);
        json_open_object(json, "target");
        json_integer(json, "node", channel->node);
        json_text(json, "path", channel->path);
        json_close_object(json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void gather_channels(Animation *animation) {
    const Model *model = animation->gltf->model;
    for (int node = 0; node < (int)model->nodes.count; node++) {
        add_track(animation, node);
        if (gltf_node_draws(model, &model->nodes.items[node]))
            add_weights(animation, node);
    }
}

void gltf_write_animations(Gltf *gltf) {
    size_t count = 0;
    for (size_t i = 0; i < gltf->model->clips.count; i++) {
        Animation animation = {.gltf = gltf, .clip = gltf->model->clips.items[i]};
        if (decode_all(&animation))
            gather_channels(&animation);
        if (animation.channels.count > 0) {
            gltf_open_item(gltf, "animations", &count);
            write_channels(&animation);
            json_close_object(&gltf->json);
        }
        free(animation.all.tracks);
        free(animation.all.scalars);
        ARRAY_FREE(&animation.channels);
    }
    gltf_close_items(gltf, count);
}
