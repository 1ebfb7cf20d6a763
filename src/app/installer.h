/* GOG's installers are Inno Setup programs, which we leave to innoextract. */
#pragma once
#include "asset/node.h"

/* Whether the node is a real file that is an Inno Setup program. */
bool installer_recognise(Node *node);
/* Unpacks it into our cache folder, unless that was done before, and returns the folder, which the caller frees.
 * Without innoextract the fault says how to get it. */
char *installer_unpack(const Node *installer, Fault *fault);
