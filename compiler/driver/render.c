#include "driver/render.h"

#include "base/characters.h"
#include "source/locate.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_ENTRIES = 100,
    MOST_NOTES = 12,
    GUTTER_WIDTH = 10,
    LEAST_WIDTH = 40,
    PLAIN_WIDTH = 200
};

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define YELLOW "\033[1;33m"
#define BLUE "\033[1;34m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[0m"

typedef struct page {
    buffer *out;
    bool colour;
    location_table places;
} page;

static uint32_t count_errors(diagnostic_list entries) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < entries.count; i++) {
        count += entries.items[i]->severity == SEVERITY_ERROR;
    }
    return count;
}

diagnostic_list choose_foremost(diagnostic_list entries, arena *pool) {
    diagnostic_list chosen = {ARENA_NEW(pool, diagnostic *, MOST_ENTRIES), 0};
    uint32_t errors = count_errors(entries);
    uint32_t room_for_warnings = errors < MOST_ENTRIES ? MOST_ENTRIES - errors : 0;
    for (uint32_t i = 0; i < entries.count && chosen.count < MOST_ENTRIES; i++) {
        diagnostic *entry = entries.items[i];
        if (entry->severity == SEVERITY_WARNING) {
            if (room_for_warnings == 0) {
                continue;
            }
            room_for_warnings--;
        }
        diagnostic_find_nearest(entry);
        chosen.items[chosen.count++] = entry;
    }
    return chosen;
}

static void set_colour(const page *on, const char *colour) {
    buffer_add_text(on->out, on->colour ? colour : "");
}

static void add_coloured(const page *on, const char *colour, const char *text) {
    set_colour(on, colour);
    add_visible(on->out, text);
    set_colour(on, PLAIN);
}

/* In the form that editors and IDEs turn into a link. */
static void add_heading(const page *on, const location *where, const char *colour,
                        const char *label) {
    set_colour(on, BOLD);
    add_visible(on->out, where->path);
    if (where->at.file != NO_INDEX) {
        buffer_printf(on->out, ":%" PRIu32 ":%" PRIu32, where->line, where->column);
    }
    buffer_add_text(on->out, ": ");
    add_coloured(on, colour, label);
    buffer_add_char(on->out, ' ');
    if (where->cell) {
        add_coloured(on, BOLD, where->cell);
        buffer_add_text(on->out, ": ");
    }
}

static void add_excerpt(const page *on, const location *where, const char *colour) {
    const excerpt *shown = &where->excerpt;
    if (!shown->text) {
        return;
    }
    set_colour(on, BLUE);
    size_t start = on->out->size;
    buffer_printf(on->out, "%5" PRIu32 " |", where->line);
    int gutter = (int)(on->out->size - start);
    set_colour(on, PLAIN);
    buffer_printf(on->out, " %s\n", shown->text);
    set_colour(on, BLUE);
    buffer_printf(on->out, "%*s %*s", gutter, "|", (int)shown->indent, "");
    set_colour(on, colour);
    buffer_add_char(on->out, '^');
    memset(buffer_extend(on->out, shown->length - 1), '~', shown->length - 1);
    set_colour(on, PLAIN);
    buffer_add_char(on->out, '\n');
}

static void add_aside(const page *on, const char *colour, const char *label, const char *text) {
    add_coloured(on, BLUE, "      = ");
    add_coloured(on, colour, label);
    buffer_add_char(on->out, ' ');
    add_visible(on->out, text);
    buffer_add_char(on->out, '\n');
}

static void add_note(const page *on, const side_note *note) {
    if (note->at.file == NO_INDEX) {
        add_aside(on, CYAN, "note:", note->message);
        return;
    }
    const location *where = location_table_find(&on->places, note->at);
    add_heading(on, where, CYAN, "note:");
    add_visible(on->out, note->message);
    buffer_add_char(on->out, '\n');
    add_excerpt(on, where, CYAN);
}

static void add_notes(const page *on, const side_note *note) {
    uint32_t count = 0;
    for (; note; note = note->next) {
        if (++count <= MOST_NOTES) {
            add_note(on, note);
        }
    }
    if (count > MOST_NOTES) {
        buffer rest = {0};
        buffer_printf(&rest, "and %" PRIu32 " more", count - MOST_NOTES);
        add_aside(on, CYAN, "note:", buffer_text(&rest));
        buffer_free(&rest);
    }
}

static void add_entry(const page *on, const diagnostic *entry) {
    bool is_error = entry->severity == SEVERITY_ERROR;
    const char *colour = is_error ? RED : YELLOW;
    const location *where = location_table_find(&on->places, entry->at);
    add_heading(on, where, colour, is_error ? "error:" : "warning:");
    add_coloured(on, BOLD, entry->message);
    buffer_printf(on->out, " [%s]\n", code_table[entry->code].name);
    add_excerpt(on, where, colour);
    add_notes(on, entry->notes);
    if (entry->suggestion) {
        add_aside(on, GREEN, "help:", entry->suggestion);
    }
    if (entry->exemption) {
        add_aside(on, CYAN, "note:", entry->exemption);
    }
    buffer_add_char(on->out, '\n');
}

static void add_count(buffer *out, uint32_t count, const char *noun) {
    if (count) {
        buffer_printf(out, "%" PRIu32 " %s%s", count, noun, count == 1 ? "" : "s");
    }
}

static void add_totals(buffer *out, diagnostic_list entries, uint32_t shown) {
    uint32_t errors = count_errors(entries);
    add_count(out, errors, "error");
    buffer_add_text(out, errors && errors < entries.count ? " and " : "");
    add_count(out, entries.count - errors, "warning");
    if (shown < entries.count) {
        buffer_printf(out,
                      "; %" PRIu32 " more than are shown (`thorp check --format json` lists all)",
                      entries.count - shown);
    }
    buffer_add_char(out, '\n');
}

void render_diagnostics(const source_tree *tree, diagnostic_list entries, render_style style,
                        buffer *out) {
    if (entries.count == 0) {
        return;
    }
    unsigned width = style.width ? style.width : PLAIN_WIDTH;
    width = width < LEAST_WIDTH ? LEAST_WIDTH : width;
    arena pool = {0};
    diagnostic_list shown = choose_foremost(entries, &pool);
    page on = {out, style.colour, location_table_make(tree, shown, width - GUTTER_WIDTH)};
    for (uint32_t i = 0; i < shown.count; i++) {
        add_entry(&on, shown.items[i]);
    }
    add_totals(out, entries, shown.count);
    location_table_free(&on.places);
    arena_free(&pool);
}
