#include "tools/play/expectations.h"

#include "tools/play/operands.h"
#include "tools/play/queries.h"
#include "tools/play/refusals.h"
#include "tools/play/session.h"
#include "tools/play/show.h"
#include "tools/play/verbs.h"
#include "tools/play/words.h"
#include "tools/snapshot.h"

#include <inttypes.h>
#include <string.h>

/* ---- What goes with a refusal ---- */

void add_section(console *ui, const char *heading, outline rows) {
    outline all = {ARENA_NEW(&ui->play.scratch, outline_row, ui->why.count + 1 + rows.count), 0};
    for (uint32_t i = 0; i < ui->why.count; i++) {
        all.items[all.count++] = ui->why.items[i];
    }
    if (heading) {
        all.items[all.count++] = (outline_row){heading, 0};
    }
    for (uint32_t i = 0; i < rows.count; i++) {
        all.items[all.count++] = (outline_row){rows.items[i].text, rows.items[i].depth + 1};
    }
    ui->why = all;
}

void add_why(console *ui, thorp_id database, thorp_id item) {
    game *play = &ui->play;
    if (database != THORP_DB_CHOICES && game_status(play).day == 0) {
        add_section(ui, "No day has begun.", (outline){0});
        return;
    }
    explanation why = explain(play, database, item, 0);
    if (why.reasons.count > 0) { /* that a choice is available explains nothing */
        add_section(ui, why_heading(play, &why), outline_of(play, &why));
    }
}

/* ---- Who and what is here ---- */

static const char *expect_live(console *ui, const char *word, bool is_wanted) {
    game *play = &ui->play;
    thorp_id opportunity = 0;
    const char *fault = find_item(play, THORP_DB_OPPORTUNITIES, "opportunity", word, &opportunity);
    if (fault || (live_spawnpoint(play, opportunity) != 0) == is_wanted) {
        return fault;
    }
    add_why(ui, THORP_DB_OPPORTUNITIES, opportunity);
    return phrase(play, "\"%s\" is in %s live slot", word, is_wanted ? "no" : "a");
}

static const char *expect_here(console *ui, text_slice operands) {
    return expect_live(ui, operands.items[0], true);
}

static const char *expect_absent(console *ui, text_slice operands) {
    return expect_live(ui, operands.items[0], false);
}

static const char *whereabouts(game *play, thorp_id destination) {
    return destination ? phrase(play, "at \"%s\"", id_of(play, THORP_DB_DESTINATIONS, destination))
                       : "away";
}

/* Without a destination, they are expected to be away. */
static const char *expect_at(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id villager = 0;
    thorp_id wanted = 0;
    const char *fault =
        find_item(play, THORP_DB_VILLAGERS, "villager", operands.items[0], &villager);
    if (!fault && operands.count > 1) {
        fault = find_item(play, THORP_DB_DESTINATIONS, "destination", operands.items[1], &wanted);
    }
    thorp_presence presence = {0};
    thorp_villager_locate(play->village, villager, &presence);
    if (fault || presence.destination == wanted) {
        return fault;
    }
    add_why(ui, THORP_DB_VILLAGERS, villager);
    return phrase(play, "\"%s\" is %s, not %s", operands.items[0],
                  whereabouts(play, presence.destination), whereabouts(play, wanted));
}

/* ---- The conversation ---- */

static id_slice lacking_from(game *play, id_slice these, id_slice others) {
    id_slice lacking = {ARENA_NEW(&play->scratch, thorp_id, these.count), 0};
    for (uint32_t i = 0; i < these.count; i++) {
        if (!lists_id(others, these.items[i])) {
            lacking.items[lacking.count++] = these.items[i];
        }
    }
    return lacking;
}

static const char *these_are(game *play, id_slice choices) {
    return phrase(play, "%s %s", join_ids(play, THORP_DB_CHOICES, choices, " and "),
                  choices.count == 1 ? "is" : "are");
}

static const char *expect_offers(console *ui, text_slice operands) {
    game *play = &ui->play;
    id_slice wanted = {ARENA_NEW(&play->scratch, thorp_id, operands.count), operands.count};
    for (uint32_t i = 0; i < operands.count; i++) {
        const char *fault =
            find_item(play, THORP_DB_CHOICES, "choice", operands.items[i], &wanted.items[i]);
        if (fault) {
            return fault;
        }
    }
    id_slice offered = offered_choices(play);
    id_slice missing = lacking_from(play, wanted, offered);
    id_slice extra = lacking_from(play, offered, wanted);
    if (missing.count == 0) {
        return extra.count ? phrase(play, "%s also offered", these_are(play, extra)) : NULL;
    }
    if (!open_conversation(play).destination) {
        return "no conversation is open, so nothing is offered";
    }
    for (uint32_t i = 0; i < missing.count; i++) {
        add_why(ui, THORP_DB_CHOICES, missing.items[i]);
    }
    return phrase(play, "%s not offered%s", these_are(play, missing),
                  extra.count ? phrase(play, ", but %s", these_are(play, extra)) : "");
}

static const char *expect_said(console *ui, text_slice operands) {
    game *play = &ui->play;
    const char *wanted = word_text(play, joined_words(play, operands));
    if (!*wanted) {
        return "every line holds the empty text";
    }
    thorp_id as_id = word_id(play, wanted);
    LIST(outline_row) heard = {0};
    bool is_found = false;
    for (uint32_t i = 0; i < ui->brought.count; i++) {
        event_slice rest = {&ui->brought.items[i], ui->brought.count - i};
        bool has_lines =
            rest.items->kind == THORP_EVENT_OPEN || rest.items->kind == THORP_EVENT_CHOICE;
        said_slice said = has_lines ? lines_said(play, rest) : (said_slice){0};
        for (const said_line *line = said.items; said.count-- > 0; line++) {
            is_found = is_found || thorp_id_hash(line->id) == as_id || strstr(line->text, wanted) ||
                       strstr(line->written, wanted);
            LIST_PUSH(heard, (outline_row){line->text, 0});
        }
    }
    if (!is_found) {
        add_section(ui,
                    heard.count ? "The last command brought:" : "The last command brought no line.",
                    (outline){heard.items, heard.count});
    }
    LIST_FREE(heard);
    return is_found ? NULL : phrase(play, "\"%s\" was not said", wanted);
}

/* ---- The story so far ---- */

/* "3", or "2..5". */
static bool parse_range(game *play, const char *word, int64_t *low, int64_t *high) {
    const char *dots = strstr(word, "..");
    const char *first = dots ? phrase(play, "%.*s", (int)(dots - word), word) : word;
    return parse_integer(first, low) && parse_integer(dots ? dots + 2 : word, high) &&
           *low <= *high;
}

static const char *expect_stat(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id stat = 0;
    thorp_id villager = 0;
    int64_t low = 0;
    int64_t high = 0;
    int32_t value = 0;
    const char *fault = find_item(play, THORP_DB_STATS, "stat", operands.items[0], &stat);
    if (!fault && !parse_range(play, operands.items[1], &low, &high)) {
        fault = phrase(play, "\"%s\" is neither a whole number nor a range such as 2..5",
                       operands.items[1]);
    }
    if (!fault && operands.count > 2) {
        fault = find_item(play, THORP_DB_VILLAGERS, "villager", operands.items[2], &villager);
    }
    fault = fault ? fault : stat_refusal(thorp_stat_read(play->village, stat, villager, &value));
    if (fault || (low <= value && value <= high)) {
        return fault;
    }
    return phrase(play, "\"%s\"%s is %" PRId32 ", not %s", operands.items[0],
                  villager ? phrase(play, " of \"%s\"", operands.items[2]) : "", value,
                  operands.items[1]);
}

static const char *expect_chapter(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id wanted = 0;
    thorp_id current = game_status(play).chapter;
    const char *fault = find_item(play, THORP_DB_CHAPTERS, "chapter", operands.items[0], &wanted);
    return fault || current == wanted
               ? fault
               : phrase(play, "the chapter is \"%s\", not \"%s\"",
                        id_of(play, THORP_DB_CHAPTERS, current), operands.items[0]);
}

static const char *expect_made(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id choice = 0;
    thorp_choice_record record = {0};
    const char *fault = find_item(play, THORP_DB_CHOICES, "choice", operands.items[0], &choice);
    thorp_choice_read_record(play->village, choice, &record);
    if (fault || record.count > 0) {
        return fault;
    }
    add_why(ui, THORP_DB_CHOICES, choice);
    return phrase(play, "\"%s\" has not been made", operands.items[0]);
}

/* ---- Refusals ---- */

/* It is tried on a console that shows nothing and writes no file. */
static bool is_refused(const console *ui, text_slice words) {
    console aside = {
        .play = ui->play, .view = &text_view, .has_begun = true, .script_path = ui->script_path};
    aside.play.scratch = (arena){0};
    for (uint32_t i = 0; i < ui->brought.count; i++) {
        LIST_PUSH(aside.brought, ui->brought.items[i]);
    }
    for (uint32_t i = 0; i < ui->kept_saves.count; i++) {
        const kept_save *kept = &ui->kept_saves.items[i];
        kept_save copy = {0};
        buffer_add(&copy.name, buffer_text(&kept->name), kept->name.size);
        buffer_add(&copy.bytes, buffer_text(&kept->bytes), kept->bytes.size);
        LIST_PUSH(aside.kept_saves, copy);
    }
    bool refused = attempt(&aside, words) != NULL;
    session_close(&aside);
    return refused;
}

static const char *expect_refused(console *ui, text_slice operands) {
    game *play = &ui->play;
    if (operands.count > 1 && strcmp(operands.items[0], "expect") == 0 &&
        strcmp(operands.items[1], "refused") == 0) {
        return "one `expect refused` cannot hold another";
    }
    buffer before = {0};
    const char *fault = refusal(take_snapshot(play->village, &before));
    if (!fault && !is_refused(ui, operands)) {
        restore_snapshot(play->village, &before);
        fault = phrase(play, "`%s` is not refused", joined_words(play, operands));
    }
    buffer_free(&before);
    return fault;
}

const verb expectations[] = {
    {"here", "OPPORTUNITY", 1, 1, .run = expect_here},
    {"absent", "OPPORTUNITY", 1, 1, .run = expect_absent},
    {"at", "VILLAGER DESTINATION", 2, 2, .run = expect_at},
    {"away", "VILLAGER", 1, 1, .run = expect_at},
    {"offers", "[CHOICE...]", 0, UINT32_MAX, .run = expect_offers},
    {"said", "TEXT", 1, UINT32_MAX, .run = expect_said},
    {"stat", "STAT VALUE [VILLAGER]", 2, 3, .run = expect_stat},
    {"chapter", "ID", 1, 1, .run = expect_chapter},
    {"made", "CHOICE", 1, 1, .run = expect_made},
    {"refused", "COMMAND...", 1, UINT32_MAX, .run = expect_refused},
    {0},
};

const char *run_expect(console *ui, text_slice operands) {
    const verb *known = find_verb(expectations, operands.items[0]);
    if (!known) {
        const char *names = expectations[0].name;
        for (const verb *next = expectations + 1; next->name; next++) {
            names = phrase(&ui->play, "%s%s%s", names, next[1].name ? ", " : " or ", next->name);
        }
        return phrase(&ui->play, "expect takes %s, not \"%s\"", names, operands.items[0]);
    }
    const char *fault = run_verb(ui, known, operands);
    if (!fault) {
        ui->view->expected(ui);
    }
    return fault;
}
