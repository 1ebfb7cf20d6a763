/* What the files that implement object.h share. */
#pragma once
#include "quantic/formats/object.h"

/* The Format that suits an object; it may read the object to decide. */
const Format *qd_format_of_object(QdObject *object);
/* A part as it lies in the tail. */
Source *qd_object_stored_part(const QdObject *object, size_t index, const char *name, Fault *fault);
