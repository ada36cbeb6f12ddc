#include "tools/play/text_verb.h"

#include "base/memory.h"
#include "tools/play/operands.h"
#include "tools/play/placeholders.h"
#include "tools/play/queries.h"
#include "tools/play/words.h"

#include <string.h>

static bool find_line_of(game *play, thorp_id database, thorp_id item, thorp_id wanted,
                         thorp_line *line) {
    SLICE(thorp_line) lines;
    FETCH(&play->scratch, lines, thorp_item_list_lines, play->pack, database, item, play->locale);
    for (uint32_t i = 0; i < lines.count; i++) {
        thorp_text id = {0};
        thorp_line_read_id(play->pack, database, item, i, &id);
        if (id.length && thorp_id_hash(id.data) == wanted) {
            *line = lines.items[i];
            return true;
        }
    }
    return false;
}

static const char *find_line(game *play, const char *word, thorp_line *line) {
    static const thorp_id owners[] = {THORP_DB_OPPORTUNITIES, THORP_DB_CHOICES};
    thorp_id wanted = word_id(play, word);
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        id_slice items = all_items(play, owners[i]);
        for (uint32_t k = 0; k < items.count; k++) {
            if (find_line_of(play, owners[i], items.items[k], wanted, line)) {
                return NULL;
            }
        }
    }
    return phrase(play, "there is no line \"%s\"", word);
}

/* A record's text comes as a line without a speaker. */
static const char *find_text(game *play, const char *word, thorp_line *found) {
    const char *slash = strchr(word, '/');
    if (!slash) {
        return phrase(play, "\"%s\" is not a DATABASE/ID such as choices/nod", word);
    }
    const char *name = phrase(play, "%.*s", (int)(slash - word), word);
    thorp_id database = word_id(play, name);
    if (!database_name(play, database)) {
        return strcmp(name, "lines") == 0 ? find_line(play, slash + 1, found)
                                          : phrase(play, "there is no database \"%s\"", name);
    }
    thorp_id item = 0;
    thorp_item_info info = {0};
    const char *fault = find_item(play, database, "record", slash + 1, &item);
    thorp_item_describe(play->pack, database, item, play->locale, &info);
    found->text = info.text;
    return fault;
}

const char *run_text(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_line found = {0};
    placeholder_slice values = {ARENA_NEW(&play->scratch, thorp_placeholder, operands.count), 0};
    const char *fault = find_text(play, operands.items[0], &found);
    for (uint32_t i = 1; !fault && i < operands.count; i++) {
        fault = read_placeholder(play, operands.items[i], &values.items[values.count++]);
    }
    if (!fault) {
        thorp_id speaker = open_conversation(play).villager ? 0 : found.speaker;
        ui->view->text(ui, formatted_with(play, found.text, speaker, values));
    }
    return fault;
}
