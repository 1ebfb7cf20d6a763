/* Packs a picture into a chain of DXT levels, laid out in parts as Heavy Rain's are: the first, the second, the rest.
 */
#pragma once
#include "quantic/scene/workshop.h"

/* Frees the image. It does not weigh colours by alpha, which may be no opacity. */
Image image_halve(Image image);
/* Sides are powers of two, at least 4. The format is DXT1 or DXT5. Frees the image. */
QdRef workshop_texture(Workshop *shop, const char *name, Image image, DxtFormat format);
