/* One game's card. */
#pragma once
#include "app/launcher/shelf.h"

typedef enum { CARD_IDLE, CARD_CONTINUE, CARD_PLAY, CARD_BROWSE, CARD_EXPLAIN, CARD_FORGET } CardWish;

float card_height(const Ui *ui, float width);
CardWish card_draw(Card *card, Ui *ui, Rect area);
/* The last card, which invites another game. Returns whether it was clicked. */
bool card_draw_blank(Ui *ui, Rect area);
/* What the copy lacks, and what to do about it. */
void card_draw_explanation(const Card *card, Ui *ui, Rect area);
