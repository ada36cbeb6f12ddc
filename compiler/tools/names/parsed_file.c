#include "tools/names/parsed_file.h"

#include "base/memory.h"
#include "source/json.h"
#include "source/script.h"
#include "tools/story/story_test.h"

written_format format_of(const source_file *file) {
    switch (file->kind) {
    case SOURCE_VILLAGE: return path_is_script(file->path) ? WRITTEN_AS_SCRIPT : WRITTEN_AS_JSON;
    case SOURCE_SHEET: return is_workbook_name(file->path) ? WRITTEN_AS_WORKBOOK : WRITTEN_AS_SHEET;
    case SOURCE_TRANSLATION: return WRITTEN_AS_PO;
    default: return is_story_test(file->path) ? WRITTEN_AS_STORY_TEST : WRITTEN_AS_OTHER;
    }
}

bool has_readable_text(const source_file *file) {
    written_format format = format_of(file);
    return format == WRITTEN_AS_OTHER ? file->kind != SOURCE_OTHER : format != WRITTEN_AS_WORKBOOK;
}

static parsed_file *create(written_format format) {
    parsed_file *file = memory_allocate_zeroed(1, sizeof *file);
    file->format = format;
    file->document = (source_document){diagnostics_create(), &file->pool};
    return file;
}

static void parse_text(parsed_file *file, uint32_t index) {
    if (file->format == WRITTEN_AS_JSON) {
        json_parse(&file->document, &file->text, index, &file->root);
    } else if (file->format == WRITTEN_AS_SCRIPT) {
        script_parse(&file->document, &file->text, index, &file->root);
    }
}

static void parse_sheet(parsed_file *file, const model *content, uint32_t index) {
    buffer bytes = {0};
    if (source_read_bytes(content->tree, index, &bytes, file->document.log) &&
        book_parse(&file->book, content->tree->files.items[index].path, &bytes, &(text_fault){0})) {
        buffer_add(&file->text, buffer_text(&file->book.text), file->book.text.size);
        document_begin(&file->document, index);
        add_sheet_tokens(content, &file->book, &file->document);
        file->root = document_root(&file->document);
    }
    buffer_free(&bytes);
}

parsed_file *parsed_file_open(const model *content, uint32_t file) {
    const source_file *listed = &content->tree->files.items[file];
    parsed_file *parsed = create(format_of(listed));
    if (listed->kind == SOURCE_SHEET) {
        parse_sheet(parsed, content, file);
    } else if (has_readable_text(listed) &&
               source_read_text(content->tree, file, &parsed->text, parsed->document.log)) {
        parse_text(parsed, file);
    } else {
        buffer_truncate(&parsed->text, 0);
    }
    return parsed;
}

parsed_file *parsed_file_from(written_format format, buffer text) {
    parsed_file *parsed = create(format);
    parsed->text = text;
    parse_text(parsed, 0);
    return parsed;
}

void parsed_file_close(parsed_file *file) {
    if (file) {
        diagnostics_destroy(file->document.log);
        document_free(&file->document);
        buffer_free(&file->text);
        book_free(&file->book);
        arena_free(&file->pool);
        free(file);
    }
}
