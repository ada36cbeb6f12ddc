#include "model/lines.h"

#include "base/hash.h"
#include "base/memory.h"

static int compare_lines(const void *left, const void *right) {
    return compare_places(((const owned_line *)left)->said->at,
                          ((const owned_line *)right)->said->at);
}

static owned_line_list list_lines(const model *content, bool only_tagged) {
    static const uint32_t with_lines[] = {DB_OPPORTUNITIES, DB_CHOICES};
    owned_line_list lines = {0};
    for (size_t d = 0; d < COUNT_OF(with_lines); d++) {
        for (uint32_t i = 0; i < model_count(content, with_lines[d]); i++) {
            const record *owner = model_record(content, with_lines[d], i);
            for (uint32_t k = 0; k < owner->lines.count; k++) {
                if (!only_tagged || owner->lines.items[k].id) {
                    LIST_PUSH(lines, (owned_line){owner, &owner->lines.items[k]});
                }
            }
        }
    }
    LIST_SORT(lines, compare_lines);
    return lines;
}

owned_line_list lines_as_written(const model *content) {
    return list_lines(content, false);
}

void check_line_ids(const model *content, diagnostics *log) {
    owned_line_list lines = list_lines(content, true);
    hash_map by_id = {0};
    for (uint32_t i = 0; i < lines.count; i++) {
        const line *said = lines.items[i].said;
        uint32_t first = hash_map_add(&by_id, hash_text(said->id), i);
        if (first != i) {
            diagnostic *entry =
                report(log, CODE_DUPLICATE_ID, said->at, "two lines have the ID \"%s\"", said->id);
            diagnostic_note(entry, lines.items[first].said->at, "this is the first");
            diagnostic_suggest(entry, "remove the ID from the copy, and run `thorp tag`");
        }
    }
    hash_map_free(&by_id);
    LIST_FREE(lines);
}
