/* What a translator wrote is copied as it is written. The rest comes from the content. */
#include "emit/po_update.h"

#include "emit/po_writer.h"
#include "model/locales/matching.h"

#include <string.h>

/* One file that is being written. */
typedef struct update {
    const model *content;
    const matching *pairs;
    buffer out;
    hash_map keys; /* of the entries written, since gettext refuses two with one key */
} update;

/* ---- Lines as they were written ---- */

static void add_lines(buffer *out, const char *prefix, po_span written) {
    for (size_t done = 0; done < written.count;) {
        const char *at = written.items + done;
        size_t length = strcspn(at, "\n");
        length = length < written.count - done ? length : written.count - done;
        buffer_printf(out, "%s%.*s\n", prefix, (int)length, at);
        done += length + 1;
    }
}

static bool is_of_kind(po_span comment, const char *marks) {
    return comment.count > 1 && strchr(marks, comment.items[1]);
}

/* A "#~" here is of an entry that could not be read. As it is, it would spoil its neighbours. */
static void add_comment(buffer *out, po_span comment) {
    add_lines(out, is_of_kind(comment, "~") ? "# " : "", comment);
}

/* Those that have one of the marks after their "#". */
static void add_marked_comments(buffer *out, const po_entry *entry, const char *marks) {
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        if (is_of_kind(entry->comments.items[i], marks)) {
            add_comment(out, entry->comments.items[i]);
        }
    }
}

static bool is_translators(po_span comment) {
    return !is_of_kind(comment, ".:,=|");
}

static void add_translators_comments(buffer *out, const po_entry *entry) {
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        if (is_translators(entry->comments.items[i])) {
            add_comment(out, entry->comments.items[i]);
        }
    }
}

static void start_entry(update *file) {
    buffer_add_text(&file->out, file->out.size ? "\n" : "");
}

/* ---- Entries that are in use ---- */

static void add_flags(buffer *out, const po_entry *entry, bool is_fuzzy, bool is_python) {
    buffer kept = {0};
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        po_span flags = po_flags_of(entry->comments.items[i]);
        for (po_span flag; po_next_flag(&flags, &flag);) {
            is_python &= !po_span_is(flag, "no-" PYTHON_FORMAT_FLAG);
            if (!po_span_is(flag, "fuzzy") && !po_span_is(flag, PYTHON_FORMAT_FLAG)) {
                buffer_printf(&kept, ", %.*s", (int)flag.count, flag.items);
            }
        }
    }
    if (is_fuzzy || is_python || kept.size) {
        buffer_printf(out, "#%s%s%s\n", is_fuzzy ? ", fuzzy" : "",
                      is_python ? ", " PYTHON_FORMAT_FLAG : "", buffer_text(&kept));
    }
    buffer_free(&kept);
}

/* The source that a fuzzy translation was made for, which a second change does not alter. */
static void add_previous_source(buffer *out, const po_entry *entry, const char *source) {
    size_t before = out->size;
    if (entry->fuzzy) {
        add_marked_comments(out, entry, "|");
    }
    if (out->size == before && strcmp(entry->source, source) != 0) {
        po_add_string(out, "#| ", "msgid", entry->source);
    }
}

/* Keeps the wrapping of a string that is unchanged. */
static void add_string(buffer *out, const char *keyword, const char *text, const char *old_text,
                       po_span written) {
    if (written.count > 0 && strcmp(text, old_text) == 0) {
        add_lines(out, "", written);
    } else {
        po_add_string(out, "", keyword, text);
    }
}

static void add_text(update *file, uint32_t index) {
    static const po_entry untranslated = {"", "", ""};
    const text_site *site = &file->pairs->texts->sites.items[index];
    const char *source = site->text->source;
    const po_entry *entry = matched_entry(file->pairs, index);
    entry = entry ? entry : &untranslated;
    bool is_fuzzy = entry->fuzzy || file->pairs->is_outdated[index];
    buffer *out = &file->out;
    hash_map_add(&file->keys, text_key(site->context, source), 0);
    start_entry(file);
    add_translators_comments(out, entry);
    po_add_guidance(out, file->content, site);
    add_flags(out, entry, is_fuzzy, po_is_python_format(file->content, source));
    if (is_fuzzy) {
        add_previous_source(out, entry, source);
    }
    add_string(out, "msgctxt", site->context, entry->context, entry->written_context);
    add_string(out, "msgid", source, entry->source, entry->written_source);
    add_string(out, "msgstr", entry->translation, entry->translation, entry->written_translation);
}

/* ---- Entries that are not ---- */

static bool holds_work(const po_entry *entry) {
    bool holds = entry->is_obsolete || entry->is_plural || *entry->translation;
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        holds |= is_translators(entry->comments.items[i]);
    }
    return holds;
}

/* It keeps its speaker and its file, by which its line knows it if that comes back. */
static void add_obsolete(update *file, const po_entry *entry) {
    buffer *out = &file->out;
    start_entry(file);
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        po_span comment = entry->comments.items[i];
        if (is_of_kind(comment, "|")) {
            add_lines(out, "#~", (po_span){comment.items + 1, comment.count - 1});
        } else {
            add_comment(out, comment);
        }
    }
    buffer context = {0};
    buffer_add_text(&context, entry->context);
    while (hash_map_find(&file->keys, text_key(buffer_text(&context), entry->source)) != NO_INDEX) {
        buffer_add_char(&context, '~');
    }
    hash_map_add(&file->keys, text_key(buffer_text(&context), entry->source), 0);
    if (context.size == strlen(entry->context)) {
        add_lines(out, "#~ ", entry->written_context);
    } else {
        po_add_string(out, "#~ ", "msgctxt", context.bytes);
    }
    add_lines(out, "#~ ", entry->written_source);
    add_lines(out, "#~ ", entry->written_translation);
    buffer_free(&context);
}

/* ---- A file ---- */

static void add_header(buffer *out, const po_entry *header) {
    for (uint32_t i = 0; i < header->comments.count; i++) {
        add_comment(out, header->comments.items[i]);
    }
    add_lines(out, "", header->written_source);
    add_lines(out, "", header->written_translation);
}

/* A header may name any charset while its file is all ASCII, which the new texts may end. */
static void mend_charset(buffer *text) {
    size_t length;
    const char *charset = po_find_foreign_charset(text, &length);
    if (charset) {
        buffer mended = {0};
        buffer_add(&mended, text->bytes, (size_t)(charset - text->bytes));
        buffer_printf(&mended, "UTF-8%s", charset + length);
        buffer_free(text);
        *text = mended;
    }
}

/* For each text, the file of its entry. One without goes with the text before it. */
static uint32_t *choose_files(const matching *pairs, arena *pool) {
    uint32_t *files = ARENA_NEW(pool, uint32_t, pairs->texts->sites.count);
    uint32_t file = pairs->locale->files.items[0].file;
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        const po_entry *entry = matched_entry(pairs, i);
        files[i] = file = entry ? entry->at.file : file;
    }
    return files;
}

static bool *find_entries_in_use(const matching *pairs, const catalog_file *old, arena *pool) {
    bool *in_use = ARENA_NEW(pool, bool, old->parsed.entries.count);
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        const po_entry *entry = matched_entry(pairs, i);
        if (entry && entry->at.file == old->file) {
            in_use[entry - old->parsed.entries.items] = true;
        }
    }
    return in_use;
}

static void write_file(update *file, const catalog_file *old, const uint32_t *files, arena *pool) {
    const po_file *parsed = &old->parsed;
    if (parsed->header.translation) {
        add_header(&file->out, &parsed->header);
    }
    for (uint32_t i = 0; i < file->pairs->texts->sites.count; i++) {
        if (files[i] == old->file) {
            add_text(file, i);
        }
    }
    const bool *in_use = find_entries_in_use(file->pairs, old, pool);
    for (uint32_t i = 0; i < parsed->entries.count; i++) {
        if (!in_use[i] && holds_work(&parsed->entries.items[i])) {
            add_obsolete(file, &parsed->entries.items[i]);
        }
    }
    for (uint32_t i = 0; i < parsed->last_comments.count; i++) {
        if (i == 0) {
            start_entry(file);
        }
        add_comment(&file->out, parsed->last_comments.items[i]);
    }
    mend_charset(&file->out);
}

static void update_locale(const text_index *texts, po_catalog *locale, file_edit_list *edits,
                          diagnostics *log) {
    matching pairs = match_entries(texts, locale);
    match_leftovers(&pairs);
    const uint32_t *files = choose_files(&pairs, &locale->pool);
    for (uint32_t i = 0; i < locale->files.count; i++) {
        update file = {texts->content, &pairs};
        write_file(&file, &locale->files.items[i], files, &locale->pool);
        file_edit edit = {locale->files.items[i].file};
        if (source_read_bytes(texts->content->tree, edit.file, &edit.before, log)) {
            edit_replace(&edit, &file.out);
        }
        LIST_PUSH(*edits, edit);
        buffer_free(&file.out);
        hash_map_free(&file.keys);
    }
    matching_free(&pairs);
}

void plan_po_updates(const model *content, file_edit_list *edits, diagnostics *log) {
    arena pool = {0};
    catalog_list locales = po_catalogs_find(content->tree, &pool, log);
    text_index texts = text_index_make(content, po_list_texts(content, &pool));
    for (uint32_t i = 0; i < locales.count; i++) {
        if (po_catalog_read(&locales.items[i], content->tree, log)) {
            update_locale(&texts, &locales.items[i], edits, log);
        }
        po_catalog_free(&locales.items[i]);
    }
    text_index_free(&texts);
    LIST_FREE(locales);
    arena_free(&pool);
}
