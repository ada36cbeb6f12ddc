#include "source/locate.h"

#include "base/characters.h"
#include "base/eight_bytes.h"
#include "source/decode.h"
#include "source/sheets/book.h"

#include <string.h>

static int compare_locations(const void *left, const void *right) {
    return compare_places(((const location *)left)->at, ((const location *)right)->at);
}

static void add_place(location_table *places, const source_tree *tree, place at) {
    const char *path = at.file == NO_INDEX ? tree->root : tree->files.items[at.file].disk_path;
    LIST_PUSH(places->locations, (location){.at = at, .path = path, .line = 1, .column = 1});
}

/* A file that is faulty gives as much text as it has, and one that cannot be read gives none. */
static void load_again(const source_file *file, buffer *text) {
    text_fault ignored;
    buffer_truncate(text, 0);
    if (!file->is_special && source_load(file, text)) {
        normalise_text(text, &ignored);
    } else {
        buffer_truncate(text, 0);
    }
}

static uint32_t count_characters(const char *start, const char *end) {
    uint32_t count = 0;
    for (; start < end; start++) {
        if (!continues_character(*start)) {
            count++;
        }
    }
    return count;
}

/* In characters; none at the end of a line. */
static uint32_t token_length(const char *at, const char *end) {
    if (at == end || *at == '\n') {
        return 0;
    }
    uint32_t length = count_characters(at, token_end(at, end));
    return length > 0 ? length : 1;
}

static uint32_t count_line_ends(const char *start, const char *end) {
    uint32_t count = 0;
    for (; end - start >= 8; start += 8) {
        count += count_marks(mark_equal(eight_bytes_at(start), '\n'));
    }
    for (; start < end; start++) {
        count += *start == '\n';
    }
    return count;
}

static void advance(location *reached, const char *cursor, const char *target) {
    const char *line_start = target;
    while (line_start > cursor && line_start[-1] != '\n') {
        line_start--;
    }
    reached->line += count_line_ends(cursor, line_start);
    reached->column = line_start > cursor ? 1 : reached->column;
    reached->column += count_characters(line_start, target);
}

/* Locates all that lies in one file from `first` on, and returns the index after it. */
static uint32_t locate_in_file(location_table *places, uint32_t first, const buffer *text,
                               unsigned excerpt_width) {
    const char *start = buffer_text(text);
    const char *end = start + text->size;
    const char *cursor = start;
    bool is_text = text->size > 0 && strlen(start) == text->size;
    location reached = places->locations.items[first];
    uint32_t i = first;
    for (; i < places->locations.count && places->locations.items[i].at.file == reached.at.file;
         i++) {
        location *next = &places->locations.items[i];
        const char *target = next->at.offset < text->size ? start + next->at.offset : end;
        advance(&reached, cursor, target);
        cursor = target;
        next->line = reached.line;
        next->column = reached.column;
        next->end_column = reached.column + (is_text ? token_length(cursor, end) : 0);
        if (is_text && excerpt_width > 0) {
            next->excerpt =
                excerpt_at(text, (size_t)(cursor - start), excerpt_width, &places->pool);
        }
    }
    return i;
}

/* A workbook has no lines, so its cell's row and column stand for them. */
static void name_cell(location *where, const sheet_book *book, arena *pool) {
    buffer name = {0};
    book_name_place(book, where->at.offset, &name);
    where->cell = name.size ? arena_copy_text(pool, name.bytes, name.size) : NULL;
    buffer_free(&name);
    if (!book->separator) {
        const sheet_cell *cell = book_cell_at(book, where->at.offset);
        where->line = cell ? cell->row : 1;
        where->column = cell ? cell->column : 1;
        where->end_column = where->column + 1;
        where->excerpt = cell ? where->excerpt : (excerpt){0};
    }
}

static uint32_t locate_in_sheet(location_table *places, uint32_t first, const source_file *file,
                                unsigned excerpt_width) {
    buffer bytes = {0};
    if (file->is_special || !source_load(file, &bytes)) {
        buffer_truncate(&bytes, 0);
    }
    sheet_book book;
    book_parse(&book, file->path, &bytes, &(text_fault){0});
    uint32_t after = locate_in_file(places, first, &book.text, excerpt_width);
    for (uint32_t i = first; i < after; i++) {
        name_cell(&places->locations.items[i], &book, &places->pool);
    }
    book_free(&book);
    return after;
}

location_table location_table_make(const source_tree *tree, diagnostic_list entries,
                                   unsigned excerpt_width) {
    location_table places = {0};
    for (uint32_t i = 0; i < entries.count; i++) {
        add_place(&places, tree, entries.items[i]->at);
        for (const side_note *note = entries.items[i]->notes; note; note = note->next) {
            add_place(&places, tree, note->at);
        }
    }
    LIST_SORT(places.locations, compare_locations);
    buffer text = {0};
    for (uint32_t i = 0; i < places.locations.count;) {
        uint32_t file = places.locations.items[i].at.file;
        if (file != NO_INDEX && tree->files.items[file].kind == SOURCE_SHEET) {
            i = locate_in_sheet(&places, i, &tree->files.items[file], excerpt_width);
            continue;
        }
        if (file != NO_INDEX) {
            load_again(&tree->files.items[file], &text);
        }
        i = locate_in_file(&places, i, &text, excerpt_width);
    }
    buffer_free(&text);
    return places;
}

const location *location_table_find(const location_table *places, place at) {
    return bsearch(&(location){.at = at}, places->locations.items, places->locations.count,
                   sizeof(location), compare_locations);
}

void location_table_free(location_table *places) {
    LIST_FREE(places->locations);
    arena_free(&places->pool);
}
