/* The forms that a node can be written in: one table behind `cat`, `extract` and the browser's export. Everything
 * streams, so a movie of any length needs the memory of one frame. */
#pragma once
#include "asset/format.h"

typedef struct {
    Node *node;
    int track; /* of a movie's sound */
    Sink *sink;
    Fault *fault;
} Export;

typedef struct {
    const char *name;      /* as --as takes it */
    const char *extension; /* without the dot */
    bool (*applies)(const Format *format);
    bool (*write)(const Export *export);
} Form;

/* Ends with a NULL name. */
extern const Form export_forms[];

/* NULL when there is no such form. */
const Form *export_form_named(const char *name);
/* Whether the form is the node's own bytes, with nothing decoded. */
bool export_is_verbatim(const Form *form);
/* Whether the node can be written in that form. It may still turn out to be damaged. */
bool export_offers(Node *node, const Form *form);
/* What `extract` writes unasked: PNG, WAV, glTF, text or Matroska, else the bytes. NULL for a folder. */
const Form *export_usual_form(Node *node);
/* A form that the node does not offer is a fault that names those it does. */
bool export_node(const Export *export, const Form *form);
/* Writes a file whole or not at all; "-" is standard output. */
bool export_to_file(Node *node, const Form *form, int track, const char *path, Fault *fault);
