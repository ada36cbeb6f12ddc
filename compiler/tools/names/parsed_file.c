#include "tools/names/parsed_file.h"

#include "base/memory.h"
#include "source/json.h"
#include "source/script.h"
#include "tools/story/story_test.h"

written_format format_of(const source_file *file) {
    switch (file->kind) {
    case SOURCE_VILLAGE: return path_is_script(file->path) ? WRITTEN_AS_SCRIPT : WRITTEN_AS_JSON;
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

parsed_file *parsed_file_open(const source_tree *tree, uint32_t file) {
    const source_file *listed = &tree->files.items[file];
    parsed_file *parsed = create(format_of(listed));
    if (has_readable_text(listed) &&
        source_read_text(tree, file, &parsed->text, parsed->document.log)) {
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
        arena_free(&file->pool);
        free(file);
    }
}
