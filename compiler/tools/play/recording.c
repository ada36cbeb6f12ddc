#include "tools/play/recording.h"

#include "tools/play/queries.h"
#include "tools/play/words.h"

#include <inttypes.h>
#include <string.h>

/* These change nothing, so a test has no use for them. */
static const char *const questions[] = {"history", "preview", "log",  "hint", "state",
                                        "why",     "text",    "help", NULL};
static const char *const seedings[] = {"seed", "seeds", NULL};
static const char *const new_boards[] = {"day", "phase", NULL};
static const char *const conversing[] = {"open", "talk", "visit", "choose", NULL};

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

static const char *quoted_id(game *play, thorp_id database, thorp_id item) {
    return quoted_word(play, id_of(play, database, item));
}

void record_beginning(console *ui, const char *save) {
    game *play = &ui->play;
    buffer_truncate(ui->recording, 0);
    buffer_printf(ui->recording, "%s %s\n", save ? "load" : "seed",
                  quoted_word(play, save ? save : game_status(play).seed.data));
}

static void record_offers(console *ui) {
    id_slice offers = offered_choices(&ui->play);
    buffer_add_text(ui->recording, "expect offers");
    for (uint32_t i = 0; i < offers.count; i++) {
        buffer_printf(ui->recording, " %s",
                      quoted_id(&ui->play, THORP_DB_CHOICES, offers.items[i]));
    }
    buffer_add_char(ui->recording, '\n');
}

/* Whether no later event of the command changed the same stat, or the chapter again. */
static bool is_final(const event_list *events, const thorp_event *event) {
    for (const thorp_event *later = event + 1; later < events->items + events->count; later++) {
        if (later->kind == event->kind &&
            (event->kind == THORP_EVENT_CHAPTER ||
             (later->item == event->item && later->villager == event->villager))) {
            return false;
        }
    }
    return true;
}

static void record_effect(console *ui, const thorp_event *event) {
    game *play = &ui->play;
    if (event->kind == THORP_EVENT_CHAPTER && is_final(&ui->brought, event)) {
        buffer_printf(ui->recording, "expect chapter %s\n",
                      quoted_id(play, THORP_DB_CHAPTERS, event->item));
    } else if (event->kind == THORP_EVENT_STAT && is_final(&ui->brought, event)) {
        buffer_printf(ui->recording, "expect stat %s %" PRId64 "%s%s\n",
                      quoted_id(play, THORP_DB_STATS, event->item), event->value,
                      event->villager ? " " : "",
                      event->villager ? quoted_id(play, THORP_DB_VILLAGERS, event->villager) : "");
    }
}

/* An opening is written by its opportunity, which a later edit may put in another slot. */
static void record_words(console *ui, text_slice words) {
    if (strcmp(words.items[0], "open") == 0) {
        buffer_printf(ui->recording, "talk %s\n",
                      quoted_id(&ui->play, THORP_DB_OPPORTUNITIES, ui->brought.items[0].item));
        return;
    }
    for (uint32_t i = 0; i < words.count; i++) {
        buffer_printf(ui->recording, "%s%c", quoted_word(&ui->play, words.items[i]),
                      i + 1 < words.count ? ' ' : '\n');
    }
}

void record_command(console *ui, text_slice words) {
    const char *name = words.items[0];
    if (is_among(name, seedings)) {
        record_beginning(ui, NULL);
        return;
    }
    if (is_among(name, questions)) {
        return;
    }
    record_words(ui, words);
    if (is_among(name, new_boards) || strcmp(name, "expect") == 0) {
        return; /* a board's bookkeeping would bury the story */
    }
    for (uint32_t i = 0; i < ui->brought.count; i++) {
        record_effect(ui, &ui->brought.items[i]);
    }
    if (is_among(name, conversing) && open_conversation(&ui->play).is_live) {
        record_offers(ui);
    }
}
