#include "app/browse/browser.h"

bool browser_run(Desktop *desktop, const char *path, bool can_go_back, Fault *fault) {
    (void)desktop, (void)can_go_back;
    return fault_in(fault, path, "the browser is not built");
}
