/* Reads a sheet, once the declarations say what each of its columns takes. */
#include "model/sheet_tokens.h"
#include "model/village/files.h"
#include "source/sheets/rows.h"

/* ---- What a column takes ---- */

static cell_form form_of_objects(const field_spec *spec) {
    if (spec->table == &requirement_table) {
        return (cell_form){spec == table_field(&gate_table, GATE_REQUIRES) ? FORM_REQUIRES
                                                                           : FORM_ANY};
    }
    if (spec->table == &line_table) {
        return (cell_form){FORM_LINES, .is_list = true};
    }
    return (cell_form){spec->table == &effect_table ? FORM_EFFECTS : FORM_TEXT};
}

static cell_form form_of_built_in(const field_spec *spec) {
    switch (spec->shape) {
    case SHAPE_TEXT: return (cell_form){FORM_TEXT};
    case SHAPE_BOOLEAN: return (cell_form){FORM_BOOLEAN};
    case SHAPE_INTEGER:
    case SHAPE_PERCENT:
    case SHAPE_BOUND: return (cell_form){FORM_WHOLE};
    case SHAPE_WEIGHT: return (cell_form){FORM_REAL};
    case SHAPE_MONTH_WEIGHTS: return (cell_form){FORM_WEIGHTS};
    case SHAPE_COSTS: return (cell_form){FORM_COSTS};
    case SHAPE_OBJECTS: return form_of_objects(spec);
    case SHAPE_REFERENCES:
    case SHAPE_NAMES:
    case SHAPE_DAYS:
    case SHAPE_IDS:
    case SHAPE_STRINGS:
    case SHAPE_WARNINGS:
    case SHAPE_RECORDS: return (cell_form){FORM_NAME, .is_list = true};
    default: return (cell_form){FORM_NAME};
    }
}

static value_form form_of_type(enum thorp_value_type type) {
    switch (type) {
    case THORP_VALUE_INT: return FORM_WHOLE;
    case THORP_VALUE_FLOAT: return FORM_REAL;
    case THORP_VALUE_BOOL: return FORM_BOOLEAN;
    case THORP_VALUE_STRING:
    case THORP_VALUE_TEXT: return FORM_TEXT;
    default: return FORM_NAME;
    }
}

static void put_forms(cell_form *forms, const field_table *table) {
    for (uint32_t i = 0; i < table->names.count; i++) {
        forms[i] = form_of_built_in(table_field(table, i));
    }
}

static sheet_fields fields_of(const layout *keys, arena *pool) {
    cell_form *forms = ARENA_NEW(pool, cell_form, keys->names.count);
    put_forms(forms, &record_table);
    put_forms(forms + RECORD_FIELDS, keys->table);
    if (keys->first_gate_field != NO_INDEX) {
        put_forms(forms + keys->first_gate_field, &gate_table);
    }
    if (keys->allow != NO_INDEX) {
        forms[keys->allow] = form_of_built_in(&allow_field);
    }
    for (uint32_t i = 0; i < keys->fields.count; i++) {
        const field *own = &keys->fields.items[i];
        forms[keys->first_own_field + i] = (cell_form){form_of_type(own->type), own->is_list};
    }
    return (sheet_fields){&keys->names, forms};
}

/* ---- Which database a tab is ---- */

static bool may_be_a_sheet(const declarations *declared, uint32_t key) {
    return key < declared->database_count && key != DB_BEHAVIORS &&
           (key >= BUILT_IN_DATABASES || database_specs[key].help);
}

/* By all of the name, or else by what stands before its first dot. */
static uint32_t key_named(const declarations *declared, const char *name) {
    uint32_t key = vocabulary_find(declared->keys, name);
    if (key == NO_INDEX) {
        buffer stem = {0};
        buffer_add(&stem, name, strcspn(name, "."));
        key = vocabulary_find(declared->keys, buffer_text(&stem));
        buffer_free(&stem);
    }
    return key;
}

static const char *sheet_key_at(const void *keys, uint32_t index) {
    bool has_records = index >= BUILT_IN_DATABASES || database_specs[index].help;
    return has_records ? vocabulary_name(keys, index) : NULL;
}

static void report_no_database(const reader *in, const sheet_book *book, const sheet_tab *tab,
                               place at) {
    uint32_t key = key_named(in->declared, tab->name);
    if (key != NO_INDEX) {
        diagnostic *entry =
            report(in->log, CODE_UNKNOWN_DATABASE, at, "\"%s\" cannot be a sheet", tab->name);
        diagnostic_suggest(entry, key == DB_SPAWNPOINTS ? "list spawnpoints in their destination"
                                                        : "write it in JSON or in a script");
        return;
    }
    diagnostic *entry =
        report(in->log, CODE_UNKNOWN_DATABASE, at, "\"%s\" is not a database", tab->name);
    diagnostic_suggest(entry,
                       "name the %s after its database, or start its name with _ to have it "
                       "passed over",
                       book->separator ? "file" : "tab");
    diagnostic_suggest_nearest(entry, tab->name, in->declared->keys, in->declared->database_count,
                               sheet_key_at);
}

/* ---- Reading ---- */

static void mark_tab_unread(const reader *in, const sheet_book *book, const sheet_tab *tab) {
    const sheet_cell *cells = book->cells.items + tab->first_cell;
    unread_add_text(&in->result->unread, book->text.bytes + cells[0].start,
                    cells[tab->cell_count - 1].end - cells[0].start);
}

static bool is_passed_over(const sheet_tab *tab, uint32_t key) {
    return tab->cell_count == 0 || tab->name[0] == '_' || tab->name[0] == '#' ||
           (key == NO_INDEX && is_note_key(tab->name));
}

static void read_tab(const reader *in, const sheet_book *book, const sheet_tab *tab,
                     source_document *document) {
    uint32_t key = key_named(in->declared, tab->name);
    if (is_passed_over(tab, key)) {
        return;
    }
    if (!may_be_a_sheet(in->declared, key)) {
        if (!in->declared->incomplete) {
            report_no_database(in, book, tab, (place){document->file, tab->start});
        }
        mark_tab_unread(in, book, tab);
        return;
    }
    const char *name = vocabulary_word(in->declared->keys, key)->name;
    document_begin(document, document->file);
    document_add(document, NODE_STRING, tab->start, tab->start, name, strlen(name));
    if (!read_rows(book, tab, fields_of(&in->declared->layouts[key], in->scratch), document)) {
        mark_tab_unread(in, book, tab);
    }
    read_database(in, key, &(node){document, &document->tokens.items[1], name});
}

void read_sheet_file(const reader *in, uint32_t index, source_document *document) {
    buffer bytes = {0};
    sheet_book book = {0};
    text_fault fault;
    in->result->is_content = true;
    document_begin(document, index);
    if (!source_read_bytes(in->tree, index, &bytes, in->log)) {
        in->result->unread.everything = true;
    } else if (!book_parse(&book, in->tree->files.items[index].path, &bytes, &fault)) {
        place at = {index, (uint32_t)fault.offset};
        diagnostic_suggest(report(in->log, fault.code, at, "%s", fault.message), "%s",
                           fault.suggestion);
        in->result->unread.everything = true;
    } else if (book.cells.count == 0 && book.separator) {
        diagnostic *entry =
            report(in->log, CODE_EMPTY_FILE, (place){index, 0}, "this sheet is empty");
        diagnostic_suggest(entry, "export it again, or delete it");
    } else {
        for (uint32_t i = 0; i < book.tabs.count; i++) {
            read_tab(in, &book, &book.tabs.items[i], document);
        }
    }
    book_free(&book);
    buffer_free(&bytes);
}

void warn_of_unlisted_sheets(const declarations *declared, diagnostics *log) {
    const source_tree *tree = declared->content->tree;
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        const char *name = path_name(file->path);
        if (source_is_input(file) || file->excluded || name[0] == '_' || !is_sheet_name(name)) {
            continue;
        }
        uint32_t key = key_named(declared, name);
        if (may_be_a_sheet(declared, key)) {
            diagnostic *entry = report(log, CODE_UNLISTED_SHEET, (place){i, 0},
                                       "this file is named as the database \"%s\", but is not read",
                                       vocabulary_word(declared->keys, key)->name);
            diagnostic_suggest(entry,
                               "list \"%s\" in the project's \"sheets\", or in its \"exclude\"",
                               file->path);
        }
    }
}

void add_sheet_tokens(const model *content, const sheet_book *book, source_document *document) {
    word *names = ARENA_NEW(document->pool, word, content->databases.count);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        const database *table = &content->databases.items[i];
        names[i] = (word){table->name, .is_shadowed = table->shadowed};
    }
    const vocabulary keys = {names, content->databases.count, sizeof(word)};
    const declarations declared = {content, &keys, keys.count};
    uint32_t opened = document_open(document, NODE_OBJECT, 0);
    for (uint32_t i = 0; i < book->tabs.count; i++) {
        const sheet_tab *tab = &book->tabs.items[i];
        uint32_t key = key_named(&declared, tab->name);
        if (!is_passed_over(tab, key) && may_be_a_sheet(&declared, key)) {
            layout columns = layout_of_database(content, key, document->pool);
            document_add(document, NODE_STRING, tab->start, tab->start, names[key].name,
                         strlen(names[key].name));
            read_rows(book, tab, fields_of(&columns, document->pool), document);
        }
    }
    document_close(document, opened, (uint32_t)book->text.size);
}
