#include "app/browse/browser.h"
#include "app/command.h"

static Status run_browse(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const char *path = arguments->operands.count ? arguments->operands.items[0] : ".";
    Node *node = node_open(catalog, path, fault);
    Desktop *desktop = node ? desktop_open(catalog, arguments->size.width, arguments->size.height, fault) : NULL;
    node_release(node);
    bool ok = desktop && browser_run(desktop, path, false, fault);
    desktop_close(desktop);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command browse_command = {
    .name = "browse",
    .operands = "[PATH]",
    .summary = "Look through the assets in a window",
    .flags = "size",
    .most_operands = 1,
    .run = run_browse,
    .details =
        "Type to filter; the arrow keys move through the tree. Tab changes the view, Space plays, Ctrl+F finds,\n"
        "Ctrl+G goes to a line or offset, and Ctrl+E exports. Drop a file on the window to open it.",
};
