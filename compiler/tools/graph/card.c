#include "tools/graph/card.h"

#include "base/characters.h"
#include "tools/graph/rule_text.h"

#include <inttypes.h>
#include <string.h>

enum { ROW_CHARACTERS = 44, MOST_ROWS_OF_A_NOTE = 6, SPOKEN_CHARACTERS = 80 };

typedef struct card {
    game *play;
    arena *pool;
    thorp_id database;
    thorp_id item;
    buffer note; /* the one that is being written */
    LIST(const char *) rows;
} card;

/* The first three arguments of most functions that read a record. */
#define ITEM(face) (face)->play->pack, (face)->database, (face)->item

static const char *after_characters(const char *text, const char *end, int count) {
    for (int i = 0; i < count && text < end; i++) {
        next_character(&text, end);
    }
    return text;
}

/* At the last space that fits, if there is one. */
static const char *end_of_row(const char *text, const char *end) {
    const char *limit = after_characters(text, end, ROW_CHARACTERS);
    const char *space = limit;
    while (limit < end && space > text && *space != ' ') {
        space--;
    }
    return space > text ? space : limit;
}

/* Breaks the note into rows, and leaves it empty for the next. */
static void finish_note(card *face) {
    const char *text = buffer_text(&face->note);
    const char *end = text + face->note.size;
    for (int rows = 0; text < end && rows < MOST_ROWS_OF_A_NOTE; rows++) {
        const char *row_end = end_of_row(text, end);
        LIST_PUSH(face->rows, arena_copy_text(face->pool, text, (size_t)(row_end - text)));
        text = row_end + (*row_end == ' ');
    }
    if (text < end) {
        LIST_PUSH(face->rows, "…");
    }
    buffer_free(&face->note);
}

/* The condition of a line or an effect gets a row of its own, unless both fit into one. */
static void finish_note_if(card *face, clause_forest clauses) {
    buffer condition = {0};
    write_clauses(&condition, face->play, clauses);
    if (clauses.count > 0 && face->note.size + strlen(" if ") + condition.size > ROW_CHARACTERS) {
        finish_note(face);
        buffer_printf(&face->note, "…if %s", buffer_text(&condition));
    } else if (clauses.count > 0) {
        buffer_printf(&face->note, " if %s", buffer_text(&condition));
    }
    finish_note(face);
    buffer_free(&condition);
}

static void write_opening(card *face, thorp_text written) {
    const char *text = readable(face->play, written);
    const char *end = after_characters(text, text + strcspn(text, "\n"), SPOKEN_CHARACTERS);
    buffer_add(&face->note, text, (size_t)(end - text));
    buffer_add_text(&face->note, *end ? "…" : "");
}

static void note_links(card *face, const char *heading, enum thorp_link link, thorp_id database,
                       const char *joint) {
    id_slice items;
    FETCH(&face->play->scratch, items, thorp_item_list_links, ITEM(face), link);
    if (items.count > 0) {
        buffer_add_text(&face->note, heading);
        write_ids(&face->note, face->play, database, items, joint);
        finish_note(face);
    }
}

static void note_trigger(card *face, const char *heading, enum thorp_link link,
                         uint32_t condition) {
    note_links(face, heading, link, THORP_DB_CHOICES,
               condition == THORP_CONDITION_ALL ? " and " : " or ");
}

static void note_availability(card *face, const thorp_item_rules *rules) {
    arena *scratch = &face->play->scratch;
    note_trigger(face, "enabled by ", THORP_LINK_ENABLED_BY, rules->enable_condition);
    note_trigger(face, "disabled by ", THORP_LINK_DISABLED_BY, rules->disable_condition);
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(scratch, values, thorp_item_list_filter, ITEM(face), filter);
        if (values.count > 0) {
            buffer_add_text(&face->note, "if ");
            write_filter(&face->note, face->play, filter, values);
            finish_note(face);
        }
    }
    clause_forest clauses =
        read_item_clauses(face->play->pack, scratch, face->database, face->item);
    for (uint32_t i = 0; i < clauses.count; i++) {
        buffer_add_text(&face->note, "if ");
        write_clauses(&face->note, face->play, (clause_forest){&clauses.items[i], 1});
        finish_note(face);
    }
}

static void note_lines(card *face) {
    game *play = face->play;
    SLICE(thorp_line) lines;
    FETCH(&play->scratch, lines, thorp_item_list_lines, ITEM(face), NULL);
    for (uint32_t i = 0; i < lines.count; i++) {
        if (lines.items[i].speaker) {
            buffer_printf(&face->note,
                          "%s: ", id_of(play, THORP_DB_VILLAGERS, lines.items[i].speaker));
        }
        buffer_add_text(&face->note, "“");
        write_opening(face, lines.items[i].text);
        buffer_add_text(&face->note, "”");
        finish_note_if(
            face, read_line_clauses(play->pack, &play->scratch, face->database, face->item, i));
    }
}

static void note_rest(card *face, bool once, bool has_cooldown, uint32_t cooldown) {
    if (once) {
        buffer_add_text(&face->note, "once");
    } else if (has_cooldown && cooldown == 0) {
        buffer_add_text(&face->note, "once a day");
    } else if (has_cooldown) {
        buffer_printf(&face->note, "rests for %s", counted(face->play, cooldown, "day"));
    }
}

static void note_opportunity_rules(card *face) {
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(face->play->pack, face->item, &info);
    if (info.villager) {
        buffer_printf(&face->note, "villager: %s",
                      id_of(face->play, THORP_DB_VILLAGERS, info.villager));
        finish_note(face);
    }
    note_links(face, "cast: ", THORP_LINK_CAST, THORP_DB_VILLAGERS, ", ");
    note_rest(face, info.once, info.cooldown > 0, info.cooldown);
    finish_note(face);
}

static void note_choice_rules(card *face) {
    game *play = face->play;
    thorp_choice_info info = {0};
    thorp_choice_describe(play->pack, face->item, &info);
    note_rest(face, info.flags & THORP_CHOICE_ONCE, info.flags & THORP_CHOICE_COOLDOWN,
              info.cooldown);
    if (info.flags & THORP_CHOICE_PER_VILLAGER) {
        buffer_add_text(&face->note, face->note.size ? ", per villager" : "per villager");
    }
    if (info.priority != 0) {
        buffer_printf(&face->note, "%spriority %" PRId32, face->note.size ? ", " : "",
                      info.priority);
    }
    finish_note(face);
    SLICE(thorp_cost) costs;
    FETCH(&play->scratch, costs, thorp_choice_list_costs, play->pack, face->item);
    for (uint32_t i = 0; i < costs.count; i++) {
        buffer_printf(&face->note, "%s%" PRId32 " × %s", i ? ", " : "costs ", costs.items[i].amount,
                      id_of(play, THORP_DB_STATS, costs.items[i].stat));
    }
    finish_note(face);
}

static void note_effects(card *face) {
    game *play = face->play;
    written_effects effects = read_written_effects(play->pack, &play->scratch, face->item);
    for (uint32_t i = 0; i < effects.count; i++) {
        write_effect(&face->note, play, &effects.items[i]);
        finish_note_if(face, read_effect_clauses(play->pack, &play->scratch, face->item, i));
    }
}

uint32_t add_card(graph *drawing, game *play, card_request request) {
    card face = {play, &drawing->pool, request.database, request.item};
    thorp_item_info info = {.id_text.data = "", .name.data = "", .text.data = ""};
    thorp_item_rules rules = {.starts_enabled = 1};
    thorp_item_describe(ITEM(&face), NULL, &info);
    thorp_item_read_rules(ITEM(&face), &rules);
    write_opening(&face, info.text.length ? info.text : info.name);
    finish_note(&face);
    note_availability(&face, &rules);
    if (request.database == THORP_DB_OPPORTUNITIES) {
        note_opportunity_rules(&face);
    } else if (request.database == THORP_DB_CHOICES) {
        note_choice_rules(&face);
    }
    note_lines(&face);
    if (request.database == THORP_DB_CHOICES) {
        note_effects(&face);
    }
    if (request.then) {
        buffer_printf(&face.note, "then: %s", request.then);
        finish_note(&face);
    }
    graph_node node = {request.kind, info.id_text.data, .dashed = !rules.starts_enabled};
    node.notes.items = ARENA_NEW(face.pool, const char *, face.rows.count);
    for (; node.notes.count < face.rows.count; node.notes.count++) {
        node.notes.items[node.notes.count] = face.rows.items[node.notes.count];
    }
    LIST_FREE(face.rows);
    LIST_PUSH(drawing->nodes, node);
    return drawing->nodes.count - 1;
}
