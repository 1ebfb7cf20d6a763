#include "app/asset_options.h"

#include "system/process.h"

#include <stdio.h>

bool options_selection(const Arguments *arguments, Selection *out, Fault *fault) {
    out->glob = arguments->operands.count > 1 ? arguments->operands.items[1] : NULL;
    out->kind = arguments->kind ? kind_from_name(arguments->kind) : KIND_UNKNOWN;
    if (!arguments->kind || out->kind != KIND_UNKNOWN)
        return true;
    Buffer names = {0};
    for (Kind kind = KIND_FOLDER; kind < KIND_COUNT; kind++)
        buffer_format(&names, "%s%s", names.size ? ", " : "", kind_name(kind));
    fault_set(fault, "there is no kind \"%s\"; the kinds are %s", arguments->kind, buffer_string(&names));
    buffer_free(&names);
    return false;
}

bool options_form(const Arguments *arguments, const Form **out, Fault *fault) {
    if (!arguments->form)
        return true;
    *out = export_form_named(arguments->form);
    if (*out)
        return true;
    Buffer names = {0};
    for (const Form *form = export_forms; form->name; form++)
        buffer_format(&names, "%s%s", names.size ? ", " : "", form->name);
    fault_set(fault, "there is no form \"%s\"; the forms are %s", arguments->form, buffer_string(&names));
    buffer_free(&names);
    return false;
}

bool show_progress(void *unused, size_t done, size_t total) {
    (void)unused;
    enum { LINE_WIDTH = 40 };
    char line[LINE_WIDTH] = "";
    if (done < total)
        snprintf(line, sizeof line, "%3u%%  %zu of %zu", (unsigned)(done * 100 / total), done, total);
    if (process_has_terminal())
        fprintf(stderr, "%-*s\r", LINE_WIDTH, line);
    return true;
}
