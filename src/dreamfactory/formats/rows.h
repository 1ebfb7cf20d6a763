/* DreamFactory's rows of the asset tree: one for each kind of file, whose children are its containers by number. */
#pragma once
#include "asset/format.h"
#include "dreamfactory/formats/document.h"
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/formats/install.h"

/* NULL-terminated. */
extern const Format *const df_formats[];

/* The state of a file's node, which its containers' nodes share. */
typedef struct {
    DfDocument *document;
    Fault damage;        /* what is wrong with its tables; its containers can be listed all the same */
    DfFrameBuffer frame; /* kept, so that pictures taken in order are each decoded once */
    int decoded;         /* the picture in `frame`, or 0 */
    DfInstall install;   /* around it, once a script has needed that */
    bool sought_install, has_install;
} DfFileState;

/* The row for a container in that role. */
const Format *df_container_format(DfRole role);
