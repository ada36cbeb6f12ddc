#include "tools/names/story_marks.h"

#include "tools/play/expectations.h"
#include "tools/play/words.h"

/* The database of an operand such as "CHOICE", or of the "ID" of a verb such as `chapter`. */
static uint32_t database_of_noun(const char *noun, size_t length) {
    static const struct {
        const char *noun;
        uint32_t database;
    } nouns[] = {{"SPAWNPOINT", DB_SPAWNPOINTS}, {"OPPORTUNITY", DB_OPPORTUNITIES},
                 {"VILLAGER", DB_VILLAGERS},     {"DESTINATION", DB_DESTINATIONS},
                 {"CHOICE", DB_CHOICES},         {"STAT", DB_STATS},
                 {"WEATHER", DB_WEATHERS},       {"PHASE", DB_PHASES},
                 {"phase", DB_PHASES},           {"chapter", DB_CHAPTERS},
                 {"scenario", DB_SCENARIOS}};
    for (size_t i = 0; i < COUNT_OF(nouns); i++) {
        if (strlen(nouns[i].noun) == length && strncmp(nouns[i].noun, noun, length) == 0) {
            return nouns[i].database;
        }
    }
    return NO_INDEX;
}

/* As `why` reads its word. */
static uint32_t first_database_with(const model *content, const char *id) {
    static const uint32_t explained[] = {DB_OPPORTUNITIES, DB_VILLAGERS, DB_CHOICES};
    for (size_t i = 0; i < COUNT_OF(explained); i++) {
        if (find_record(content, explained[i], id)) {
            return explained[i];
        }
    }
    return NO_INDEX;
}

/* `usage` starts with this operand's name. */
static void mark_operand(const model *content, parsed_file *file, const verb *known,
                         const char *usage, mark found, mark_list *marks) {
    size_t length = strcspn(usage, " .]");
    bool is_id = length == 2 && strncmp(usage, "ID", 2) == 0;
    found.database = is_id ? database_of_noun(known->name, strlen(known->name))
                           : database_of_noun(usage, length);
    if (found.database == NO_INDEX && is_id) {
        found.database = first_database_with(content, found.text);
    }
    bool may_have_database = is_id || strncmp(usage, "DATABASE/ID", length) == 0;
    if (found.database != NO_INDEX ||
        (may_have_database && length && take_database_prefix(content, &file->pool, &found))) {
        LIST_PUSH(*marks, found);
    }
}

/* One line, with a NUL after it, and room for what its words mean. */
typedef struct command_line {
    const char *text;
    uint32_t start; /* in the file */
    const char *rest;
    char *room;
} command_line;

static bool next_word(parsed_file *file, command_line *row, mark *found) {
    if (is_blank(row->rest) || is_comment(row->rest)) {
        return false;
    }
    row->rest += strspn(row->rest, " \t\f\v");
    *found = (mark){MARK_MENTION, row->start + (uint32_t)(row->rest - row->text)};
    const char *meant = row->room;
    if (take_word(&row->rest, &row->room)) {
        return false;
    }
    size_t length = strlen(meant);
    found->end = row->start + (uint32_t)(row->rest - row->text);
    found->text = copy_as_nfc(&file->pool, meant, &length);
    return true;
}

static void mark_command(const model *content, parsed_file *file, command_line row,
                         mark_list *marks) {
    const verb *known = verbs;
    const char *usage = "COMMAND";
    for (mark found; *usage && next_word(file, &row, &found);) {
        usage += strspn(usage, "[");
        if (strncmp(usage, "COMMAND", 7) == 0 || strncmp(usage, "WHAT", 4) == 0) {
            known = find_verb(*usage == 'C' ? verbs : expectations, found.text);
            usage = known ? known->operands : "";
            continue;
        }
        mark_operand(content, file, known, usage, found, marks);
        if (usage[strcspn(usage, " .")] != '.') { /* else it repeats */
            usage += strcspn(usage, " ");
            usage += strspn(usage, " ");
        }
    }
}

void mark_story_test(const model *content, parsed_file *file, mark_list *marks) {
    for (uint32_t start = 0; start < file->text.size;) {
        uint32_t length = (uint32_t)strcspn(file->text.bytes + start, "\n");
        const char *copy = arena_copy_text(&file->pool, file->text.bytes + start, length);
        command_line row = {copy, start, copy, arena_take(&file->pool, length + 1U)};
        mark_command(content, file, row, marks);
        start += length + 1;
    }
}
