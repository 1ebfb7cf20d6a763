/* Writers of the chunks that tell a story. Each appends one chunk's body, big-endian. */
#pragma once
#include "quantic/formats/sequence.h"
#include "quantic/formats/storyboard.h"

void demo_put_sequence(Buffer *out, const QdSequence *sequence);
/* Each scene gets a storyboard element of its own. */
void demo_put_storyboard(Buffer *out, const QdScene *scenes, size_t count);
void demo_put_rules(Buffer *out, const QdStoryRules *rules);
