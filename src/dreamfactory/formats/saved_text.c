#include "dreamfactory/formats/saved.h"

static void print_header(const DfSaved *saved, Buffer *out) {
    buffer_format(out, "title\t-\t%s\ndisc\t-\t%s\n", saved->title, saved->tables.disc);
    for (int i = 0; i < DF_PATH_SLOTS; i++)
        buffer_format(out, "path\t%d\t%s\n", i, saved->tables.paths[i]);
    for (size_t i = 0; i < saved->files.count; i++)
        buffer_format(out, "file\t%zu\t%s\n", i, saved->files.items[i].path);
    if (saved->stage.open)
        buffer_format(out, "stage\t-\t%s\n", saved->stage.name);
    if (saved->set.open)
        buffer_format(out, "set\t-\t%s\nscene\t-\t%s\nview\t-\t%s\n", saved->set.name, saved->set.scene,
                      saved->set.view);
    buffer_format(out, "frame\t-\t%d\n", saved->tables.frame);
}

static void print_global(const DfVariable *global, Buffer *out) {
    const DfValue *value = &global->value;
    if (value->type == DF_TEXT)
        buffer_format(out, "global\t%s\ttext \"%s\"\n", global->name, value->text);
    else
        buffer_format(out, "global\t%s\t%s %d\n", global->name, value->type == DF_LOGIC ? "logic" : "number",
                      value->number);
}

static void print_members(const DfTables *tables, Buffer *out) {
    ARRAY_EACH (const DfMember, actor, &tables->members[DF_ACTOR])
        buffer_format(out, "actor\t%s\tvisible=%d set=%s star=%s pose=%s owner=%s deg=%d xyz=%d,%d,%d scale=%d\n",
                      actor->name, actor->visible, actor->set, actor->star, actor->pose, actor->owner, actor->angle,
                      actor->place.x, actor->place.y, actor->place.z, actor->scale);
    ARRAY_EACH (const DfMember, prop, &tables->members[DF_PROP])
        buffer_format(out, "prop\t%s\tvisible=%d is3d=%d view=%s owner=%s y=%d x=%d deg=%d dist=%d\n", prop->name,
                      prop->visible, prop->in_world, prop->pose, prop->owner, prop->point.y, prop->point.x, prop->angle,
                      prop->distance);
}

static void print_slots(const DfTables *tables, Buffer *out) {
    for (const DfLoop *loop = tables->loops; loop < tables->loops + DF_LOOP_SLOTS; loop++)
        if (loop->head.used)
            buffer_format(out, "loop\t%s\tkind=%d handler=%s left=%d\n", loop->head.name, (int)loop->head.kind,
                          loop->handler, loop->passes_left);
    for (const DfCricket *cricket = tables->crickets; cricket < tables->crickets + DF_CRICKET_SLOTS; cricket++)
        if (cricket->head.used)
            buffer_format(out, "cricket\t%s\tset=%s xy=%d,%d radius=%d\n", cricket->head.name, cricket->set,
                          cricket->place.x, cricket->place.y, cricket->radius);
    for (const DfWalk *walk = tables->walks; walk < tables->walks + DF_WALK_SLOTS; walk++)
        if (walk->head.used)
            buffer_format(out, "walk\t%s\tkind=%d to=%s covered=%d\n", walk->head.name, (int)walk->kind,
                          walk->destination, walk->covered);
}

void df_saved_print(const DfSaved *saved, Buffer *out) {
    print_header(saved, out);
    ARRAY_EACH (const DfVariable, global, &saved->tables.globals)
        print_global(global, out);
    print_members(&saved->tables, out);
    print_slots(&saved->tables, out);
    ARRAY_EACH (const DfOpenBank, bank, &saved->tables.banks)
        buffer_format(out, "track\t%s\tsounds=%zu pieces=%zu order=%zu\n", bank->name, bank->sounds.count,
                      bank->pieces.count, bank->order.count);
}
