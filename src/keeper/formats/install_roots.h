/* Inside the install locator: the folders that files are looked for in. */
#pragma once
#include "keeper/formats/install.h"

/* Adds the disc images that lie in the first root, once. Returns whether that gave a further root. */
bool install_add_images(Install *install);
