#include "app/command.h"
#include "asset/describe.h"
#include "base/unicode.h"
#include "codec/json.h"

#include <math.h>
#include <string.h>

static bool is_whole(double number) {
    return number == floor(number) && fabs(number) < 1e18;
}

static bool same_group(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void json_fact(Json *json, const Fact *fact) {
    if (fact->text)
        json_text(json, fact->name, fact->text);
    else
        json_number(json, fact->name, fact->number);
}

static void write_json(const Facts *facts, Buffer *out) {
    Json json = {.out = out};
    const char *group = NULL;
    json_open_object(&json, NULL);
    ARRAY_EACH (const Fact, fact, &facts->list) {
        if (group && !same_group(group, fact->group))
            json_close_object(&json);
        if (fact->group && !same_group(group, fact->group))
            json_open_object(&json, fact->group);
        group = fact->group;
        if (fact->name)
            json_fact(&json, fact);
    }
    if (group)
        json_close_object(&json);
    if (facts->references.count > 0) {
        json_open_array(&json, "references");
        for (size_t i = 0; i < facts->references.count; i++)
            json_text(&json, NULL, facts->references.items[i]);
        json_close_array(&json);
    }
    json_close_object(&json);
    buffer_text(out, "\n");
}

static void write_line(Buffer *out, const char *indent, const char *name, const char *value) {
    enum { VALUE_COLUMN = 16 };
    size_t start = out->size;
    buffer_text(out, indent);
    unicode_make_printable(out, name);
    buffer_text(out, ":");
    if (*value)
        buffer_format(out, " %*s", (int)(VALUE_COLUMN - MIN(out->size - start, VALUE_COLUMN)), "");
    unicode_make_printable(out, value);
    buffer_text(out, "\n");
}

static void write_text(const Facts *facts, Buffer *out) {
    const char *group = NULL;
    ARRAY_EACH (const Fact, fact, &facts->list) {
        if (fact->group && !same_group(group, fact->group))
            write_line(out, "", fact->group, "");
        group = fact->group;
        char *number = memory_format(is_whole(fact->number) ? "%.0f" : "%.6g", fact->number);
        if (fact->name)
            write_line(out, group ? "  " : "", fact->name, fact->text ? fact->text : number);
        free(number);
    }
    for (size_t i = 0; i < facts->references.count; i++)
        write_line(out, "", "refers to", facts->references.items[i]);
}

static Status run_info(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    Node *node = node_open(catalog, arguments->operands.items[0], fault);
    Facts facts = {0};
    Buffer out = {0};
    bool described = node && node_describe(node, DESCRIBE_FULL, &facts, fault);
    if (described)
        (arguments->json ? write_json : write_text)(&facts, &out);
    bool printed = described && command_print(&out, fault);
    buffer_free(&out);
    facts_free(&facts);
    node_release(node);
    return printed ? STATUS_DONE : STATUS_FAILED;
}

const Command info_command = {
    .name = "info",
    .operands = "PATH",
    .summary = "Say what an asset is: its format, size, rates and more",
    .flags = "json",
    .least_operands = 1,
    .most_operands = 1,
    .run = run_info,
};
