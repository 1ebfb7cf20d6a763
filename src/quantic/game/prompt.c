#include "quantic/game/prompt.h"

void qd_prompt_close(QdPrompt *prompt) {
    ARRAY_FREE(&prompt->choices);
    arena_free(&prompt->arena);
    *prompt = (QdPrompt){.serial = prompt->serial};
}

void qd_prompt_open(QdPrompt *prompt, QdAsk ask) {
    qd_prompt_close(prompt);
    prompt->ask = ask;
    prompt->ask.label = arena_text(&prompt->arena, ask.label);
    prompt->serial++;
}

void qd_prompt_open_menu(QdPrompt *prompt, const char *title, const char *caption) {
    qd_prompt_open(prompt, (QdAsk){QD_ASK_CHOICE, .label = caption});
    prompt->title = arena_text(&prompt->arena, title);
}

void qd_prompt_offer(QdPrompt *prompt, const char *text, QdRef mark, size_t answer) {
    ARRAY_PUSH(&prompt->choices, (QdChoice){arena_text(&prompt->arena, text), mark, answer});
}

static QdLinkKind choose(QdPrompt *prompt, size_t number) {
    if (prompt->choices.count == 0)
        return QD_LINK_TIMEOUT;
    if (number < 1 || number > prompt->choices.count)
        return QD_LINK_ALWAYS;
    prompt->answer = prompt->choices.items[number - 1].answer;
    return QD_LINK_CHOICE;
}

static QdLinkKind judge_choice(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    (void)stage;
    return choose(prompt, input->choice);
}

static QdLinkKind judge_walk(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    qd_stage_steer(stage, prompt->ask.subject, input->dx, input->dy);
    for (size_t i = 0; i < prompt->choices.count; i++)
        if (qd_stage_is_near(stage, prompt->ask.subject, prompt->choices.items[i].mark, (int)prompt->ask.amount))
            return choose(prompt, i + 1);
    return choose(prompt, input->choice);
}

static QdLinkKind success_if(bool succeeded) {
    return succeeded ? QD_LINK_SUCCESS : QD_LINK_ALWAYS;
}

static QdLinkKind judge_press(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    (void)prompt, (void)stage;
    return success_if(input->presses > 0);
}

static QdLinkKind judge_hold(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    (void)stage;
    prompt->progress = input->action_held ? prompt->progress + 1 : 0;
    return success_if(prompt->progress >= MAX(prompt->ask.amount, 1));
}

static QdLinkKind judge_mash(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    (void)stage;
    prompt->progress += input->presses;
    return success_if(prompt->progress >= MAX(prompt->ask.amount, 1));
}

static QdLinkKind judge_stick(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    (void)stage;
    return success_if(input->pushes >> prompt->ask.amount & 1);
}

bool qd_prompt_tick(QdPrompt *prompt, const QdInput *input, QdStage *stage) {
    static QdLinkKind (*const judges[QD_ASK_KINDS])(QdPrompt *, const QdInput *, QdStage *) = {
        [QD_ASK_CHOICE] = judge_choice, [QD_ASK_EXPLORE] = judge_walk, [QD_ASK_PRESS] = judge_press,
        [QD_ASK_HOLD] = judge_hold,     [QD_ASK_MASH] = judge_mash,    [QD_ASK_STICK] = judge_stick};
    prompt->outcome = judges[prompt->ask.kind](prompt, input, stage);
    if (++prompt->elapsed == prompt->ask.timeout && prompt->outcome == QD_LINK_ALWAYS)
        prompt->outcome = QD_LINK_TIMEOUT;
    return prompt->outcome != QD_LINK_ALWAYS;
}
