/* Sequences, in a layout of our own (OH_SEQNC): no retail one is public. A sequence is a set of movies. A movie plays
 * its timeline, may then ask the player something, and follows the first of its links that fits. Times are in ticks. */
#pragma once
#include "quantic/formats/object.h"

/* These numbers are stored. Beside each: the fields of QdEvent that it uses. */
typedef enum {
    QD_EVENT_SOUND,      /* asset; subject, where it is heard from; value, percent of full gain */
    QD_EVENT_SOUNDTRACK, /* asset, looped, or none for silence; value */
    QD_EVENT_DIALOGUE,   /* subject; text, the line's key; length */
    QD_EVENT_ANIMATION,  /* subject; asset; length, of the blend; value, 1 to loop */
    QD_EVENT_SHOT,       /* asset */
    QD_EVENT_INSERT,     /* asset, a shot laid over the current one; length */
    QD_EVENT_FADE,       /* value, percent of black to reach; length */
    QD_EVENT_VIDEO,      /* text, a file name; the timeline waits for it */
    QD_EVENT_CALL,       /* text, Lua statements */
    QD_EVENT_PLACE,      /* subject; asset, a mark */
    QD_EVENT_WALK,       /* subject; asset, a mark; length, or 0 for the timeline to wait until it is reached */
    QD_EVENT_SHOW,       /* subject; value, 0 to hide */
    QD_EVENT_KINDS
} QdEventKind;

typedef struct {
    QdEventKind kind;
    uint32_t start, length;
    QdRef subject, asset;
    int32_t value;
    const char *text;
} QdEvent;

typedef enum {
    QD_ASK_NOTHING,
    QD_ASK_CHOICE,
    QD_ASK_EXPLORE, /* the subject walks about; a choice is made by reaching its mark, within `amount` millimetres */
    QD_ASK_PRESS,
    QD_ASK_HOLD,  /* for `amount` ticks */
    QD_ASK_MASH,  /* `amount` times */
    QD_ASK_STICK, /* `amount` is a QdDirection */
    QD_ASK_KINDS
} QdAskKind;

typedef enum { QD_UP, QD_RIGHT, QD_DOWN, QD_LEFT, QD_DIRECTIONS } QdDirection;

typedef struct {
    QdAskKind kind;
    uint32_t timeout; /* 0 waits for ever */
    uint32_t amount;
    QdRef subject;     /* beside whom it is shown */
    const char *label; /* a key */
} QdAsk;

typedef enum { QD_LINK_ALWAYS, QD_LINK_CHOICE, QD_LINK_SUCCESS, QD_LINK_TIMEOUT, QD_LINK_KINDS } QdLinkKind;

enum { QD_SEQUENCE_END = -1 };

typedef struct {
    QdLinkKind kind;
    int32_t target; /* a movie */
    QdRef mark;
    const char *label;     /* a key */
    const char *condition; /* a Lua expression; "" always holds */
} QdLink;

typedef struct {
    const char *name;
    uint32_t length;
    QdAsk ask;
    const QdEvent *events; /* in order of start */
    const QdLink *links;
    size_t event_count, link_count;
} QdMovie;

typedef struct {
    const char *name;
    QdRef texts;           /* the localisation container that has its keys */
    const QdMovie *movies; /* at least one; the first is the root */
    size_t movie_count;
} QdSequence;

extern const char *const qd_ask_names[QD_ASK_KINDS];

const void *qd_read_sequence(Reader *r, QdObject *object, uint32_t version);

extern const Format qd_sequence_format;
