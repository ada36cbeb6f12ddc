#include "tools/names/rename.h"

#include "base/characters.h"
#include "diagnostics/nearest.h"
#include "model/placeholders.h"
#include "source/loose.h"
#include "tools/failure.h"
#include "tools/names/writing.h"

typedef struct renamer {
    const pipeline *run;
    content_tables tables;
    uint32_t database;
    const char *old_id;
    const char *new_id;
    bool is_in_texts; /* as a placeholder's name */
    bool is_defined;  /* its definition has been found */
    size_t edited;    /* how many marks */
    rename_plan *plan;
} renamer;

/* ---- The two IDs ---- */

static const char *id_at(const void *records, uint32_t index) {
    return ((record *const *)records)[index]->id;
}

const char *rename_obstacle(const model *content, uint32_t database_index, const char *id,
                            buffer *why) {
    const database *table = database_at(content, database_index);
    if (!find_record(content, database_index, id)) {
        const char *meant = nearest_word(id, table->records.items, table->records.count, id_at);
        fail_with(why, "there is no \"%s\" in %s", id, table->name);
        if (meant) {
            fail_with(why, "; did you mean \"%s\"?", meant);
        }
    } else if (place_is_in_base(find_record(content, database_index, id)->at)) {
        fail_with(why, "\"%s\" belongs to the base, which an add-on cannot change", id);
    } else if (database_index == DB_SCENARIOS || database_index == DB_SYMBOLS) {
        fail_with(why,
                  "a scenario is named by its folder, and its objects by its own files; rename "
                  "those, and give the scenario \"formerIds\" in its objects file");
    } else if (database_index == DB_OPPORTUNITY_TYPES &&
               vocabulary_find(&built_in_types, id) != NO_INDEX) {
        fail_with(why, "the type \"%s\" is built in, and keeps its name", id);
    }
    return why->size ? why->bytes : NULL;
}

/* As a file would have it: trimmed and composed. NULL if it can be no ID. */
static const char *read_id(const char *written, rename_plan *plan) {
    buffer mended = {0};
    add_mended(&mended, written);
    source_document document = {diagnostics_create(), &plan->pool};
    const char *id = NULL;
    if (strcmp(buffer_text(&mended), written) != 0) {
        fail_with(&plan->refusal, "an ID must be UTF-8");
    } else if (!loose_id_from(&document, written, mended.size, NOWHERE, &id)) {
        fail_with(&plan->refusal, "%s", diagnostics_settle(document.log).items[0]->message);
    }
    diagnostics_destroy(document.log);
    buffer_free(&mended);
    return id;
}

static bool is_removed(const renamer *job) {
    const project *game = &job->run->content.project;
    const char *name = database_at(&job->run->content, job->database)->name;
    size_t length = strlen(name);
    for (uint32_t i = 0; i < game->removed.count; i++) {
        const char *entry = game->removed.items[i].id;
        if (strncmp(entry, name, length) == 0 && entry[length] == '/' &&
            strcmp(entry + length + 1, job->new_id) == 0) {
            return true;
        }
    }
    return false;
}

static bool new_id_is_free(const renamer *job) {
    const model *content = &job->run->content;
    buffer *why = &job->plan->refusal;
    if (find_record(content, job->database, job->new_id)) {
        return fail_with(why, "there is already a \"%s\" in %s", job->new_id,
                         database_at(content, job->database)->name);
    }
    return !is_removed(job) ||
           fail_with(why, "\"%s\" is in the project's \"removed\", and old saves may hold it",
                     job->new_id);
}

/* Texts must go on meaning what they did. */
static bool new_id_suits_texts(const renamer *job) {
    const model *content = &job->run->content;
    buffer *why = &job->plan->refusal;
    bool hides_stat = job->database == DB_PLACEHOLDERS && find_stat(content, span_of(job->new_id));
    bool is_hidden = job->is_in_texts && find_placeholder(content, span_of(job->new_id));
    if (hides_stat || is_hidden) {
        return fail_with(why, "in texts, \"{%s}\" already has a meaning", job->new_id);
    }
    buffer braced = {0};
    buffer_printf(&braced, "{%s}", job->new_id);
    piece_list pieces = placeholders_in(braced.bytes);
    bool is_name = pieces.count == 1 && pieces.items[0].kind == PIECE_VALUE &&
                   span_is(pieces.items[0].name, job->new_id);
    LIST_FREE(pieces);
    buffer_free(&braced);
    return is_name || !job->is_in_texts ||
           fail_with(why, "texts use it as a placeholder, which cannot be named \"%s\"",
                     job->new_id);
}

/* ---- One file ---- */

/* A record that takes an earlier ID back trades it for the one that it leaves. */
static void keep_former_id(const renamer *job, file_writer *out, const mark *definition) {
    node list = find_member(&definition->holder, "formerIds");
    bool is_traded = false;
    for (cursor at = node_items(&list); !loose_is_blank(&list) && cursor_next(&at);) {
        const char *former;
        if (loose_id(&at.item, &former) && strcmp(former, job->new_id) == 0) {
            write_name(out, &(mark){.start = at.item.token->start, .end = node_end(&at.item)},
                       job->old_id);
            is_traded = true;
        }
    }
    if (!is_traded) {
        write_list_item(out, definition, "formerIds", job->old_id);
    }
}

static void keep_edit(const renamer *job, file_writer *out, uint32_t index) {
    rename_plan *plan = job->plan;
    for (uint32_t i = 0; i < out->splices.count; i++) {
        const char **text = &out->splices.items[i].text;
        *text = arena_copy_text(&plan->pool, *text, strlen(*text));
    }
    file_edit edit = {index};
    if (source_load(&job->run->tree.files.items[index], &edit.before)) {
        edit_splice(&edit, out->splices.items, out->splices.count);
    } else if (!plan->refusal.size) {
        fail_with(&plan->refusal, "%s changed while it was being read; try again",
                  job->run->tree.files.items[index].disk_path);
    }
    LIST_PUSH(plan->edits, edit);
    LIST_PUSH(plan->splices, out->splices);
}

static void leave_cell(const renamer *job, const parsed_file *file, const mark *found) {
    rename_plan *plan = job->plan;
    buffer text = {0};
    buffer_printf(&text, "%s, ", job->run->tree.files.items[file->document.file].disk_path);
    book_name_place(&file->book, found->start, &text);
    buffer_printf(&text, ": change \"%s\" to \"%s\"", job->old_id, job->new_id);
    if (found->role == MARK_DEFINITION) {
        buffer_printf(&text, ", and add \"%s\" to the row's formerIds", job->old_id);
    }
    uint32_t count = plan->by_hand.count;
    if (count == 0 || strcmp(plan->by_hand.items[count - 1], text.bytes) != 0) {
        LIST_PUSH(plan->by_hand, arena_copy_text(&plan->pool, text.bytes, text.size));
    }
    buffer_free(&text);
}

static void rename_mark(renamer *job, file_writer *out, const mark *found) {
    bool defines = found->role == MARK_DEFINITION;
    job->is_in_texts |= found->is_part;
    job->is_defined |= defines;
    if (defines && !has_room_for_fields(out->file, found)) {
        fail_with(&job->plan->refusal,
                  "a sheet's cell has no room for the formerIds of \"%s\"; move its destination to "
                  "JSON or a script first",
                  job->old_id);
    } else if (out->file->format == WRITTEN_AS_WORKBOOK) {
        leave_cell(job, out->file, found);
    } else {
        job->edited++;
        write_name(out, found, job->new_id);
        if (defines) {
            keep_former_id(job, out, found);
        }
    }
}

static void rename_in_file(renamer *job, uint32_t index) {
    file_writer out = {parsed_file_open(&job->run->content, index)};
    mark_list marks = outline_file(&job->tables, out.file);
    for (uint32_t i = 0; i < marks.count; i++) {
        if (mark_names(&marks.items[i], job->database, job->old_id)) {
            rename_mark(job, &out, &marks.items[i]);
        }
    }
    settle_splices(&out);
    if (out.splices.count) {
        keep_edit(job, &out, index);
    }
    LIST_FREE(marks);
    parsed_file_close(out.file);
}

/* ---- Reading the result ---- */

/* A placeholder's database is not compared, since it is unknown while a workbook has the stat. */
static size_t count_new_marks(const renamer *job, const model *edited) {
    content_tables tables = content_tables_make(edited);
    size_t count = 0;
    for (uint32_t i = 0; i < job->plan->edits.count; i++) {
        const char *path = job->run->tree.files.items[job->plan->edits.items[i].file].path;
        const source_file *listed = source_tree_peek(edited->tree, path);
        parsed_file *file =
            parsed_file_open(edited, (uint32_t)(listed - edited->tree->files.items));
        mark_list marks = outline_file(&tables, file);
        for (uint32_t k = 0; k < marks.count; k++) {
            const mark *next = &marks.items[k];
            count += mark_names(next, next->is_part ? next->database : job->database, job->new_id);
        }
        LIST_FREE(marks);
        parsed_file_close(file);
    }
    content_tables_free(&tables);
    return count;
}

static bool lacks_former_id(const renamer *job, const model *edited) {
    const record *item = find_record(edited, job->database, job->new_id);
    for (uint32_t i = 0; item && i < details_of(item)->former_ids.count; i++) {
        if (strcmp(details_of(item)->former_ids.items[i].id, job->old_id) == 0) {
            return false;
        }
    }
    return item != NULL;
}

/* While cells are left to edit by hand, some mentions must go unresolved. */
static bool judge_result(const renamer *job, const pipeline *edited) {
    buffer *why = &job->plan->refusal;
    diagnostic_list errors = diagnostics_settle_errors(edited->log);
    for (uint32_t i = 0; i < errors.count; i++) {
        diagnostic_code code = errors.items[i]->code;
        if (!job->plan->by_hand.count || code == CODE_SYNTAX || code == CODE_BAD_FORMER_ID) {
            return fail_with(why, "the content would have an error: %s", errors.items[i]->message);
        }
    }
    if (count_new_marks(job, &edited->content) < job->edited ||
        lacks_former_id(job, &edited->content)) {
        return fail_with(why,
                         "somewhere \"%s\" or \"%s\" would be read as something else; in a "
                         "sheet, a list is split at commas and a speaker has no space",
                         job->new_id, job->old_id);
    }
    return true;
}

static bool stays_sound(const renamer *job, const pipeline_options *options) {
    rename_plan *plan = job->plan;
    LIST(unsaved_file) files = {0};
    for (uint32_t i = 0; i < options->unsaved.count; i++) {
        LIST_PUSH(files, options->unsaved.items[i]);
    }
    for (uint32_t i = 0; i < plan->edits.count; i++) { /* the later of two counts */
        const file_edit *edit = &plan->edits.items[i];
        LIST_PUSH(files, (unsaved_file){job->run->tree.files.items[edit->file].path,
                                        buffer_text(&edit->after), edit->after.size});
    }
    pipeline_options trial = *options;
    trial.cache = NULL;
    trial.unsaved = (unsaved_list){files.items, files.count};
    pipeline edited;
    pipeline_run(&edited, job->run->tree.root, &trial);
    bool is_sound = judge_result(job, &edited);
    pipeline_free(&edited);
    LIST_FREE(files);
    return is_sound;
}

/* ---- All files ---- */

bool plan_rename(const pipeline *run, const pipeline_options *options, uint32_t database_index,
                 const char *old_id, const char *new_id, rename_plan *plan) {
    *plan = (rename_plan){0};
    renamer job = {run, .database = database_index, .old_id = read_id(old_id, plan), .plan = plan};
    if (!job.old_id || rename_obstacle(&run->content, database_index, job.old_id, &plan->refusal)) {
        return false;
    }
    job.new_id = read_id(new_id, plan);
    if (!job.new_id || !new_id_is_free(&job)) {
        return false;
    }
    job.tables = content_tables_make(&run->content);
    for (uint32_t i = 0; i < run->tree.files.count; i++) {
        if (format_of(&run->tree.files.items[i]) != WRITTEN_AS_OTHER) {
            rename_in_file(&job, i);
        }
    }
    content_tables_free(&job.tables);
    if (!job.is_defined && !plan->refusal.size) {
        fail_with(&plan->refusal, "no file of this folder defines \"%s\"", job.old_id);
    }
    return !plan->refusal.size && new_id_suits_texts(&job) && stays_sound(&job, options);
}

void rename_plan_free(rename_plan *plan) {
    for (uint32_t i = 0; i < plan->splices.count; i++) {
        LIST_FREE(plan->splices.items[i]);
    }
    LIST_FREE(plan->splices);
    LIST_FREE(plan->by_hand);
    edits_free(&plan->edits);
    buffer_free(&plan->refusal);
    arena_free(&plan->pool);
}
