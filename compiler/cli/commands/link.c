/* thorp link: a game's pack and its add-ons in, one pack out. */
#include "base/json_writer.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "driver/input.h"
#include "format/add_on.h"

#include <thorp.h>

typedef struct given_pack {
    buffer bytes;
    thorp_pack *pack;
} given_pack;

typedef struct link_job {
    const invocation *call;
    LIST(given_pack) packs;
    index_list operands; /* by the linker's position: an add-on that cannot be opened has none */
    json_writer json;    /* without a stream unless --json is given */
    output_guard guard;
    thorp_linker *linker;
    bool has_refusals;
} link_job;

static const char *const note_kinds[] = {
    [THORP_NOTE_FIELD_CONFLICT] = "field-conflict",
    [THORP_NOTE_ASSET_CONFLICT] = "asset-conflict",
    [THORP_NOTE_DAMAGED] = "damaged",
    [THORP_NOTE_MISSING_PACK] = "missing-pack",
    [THORP_NOTE_LISTED_TWICE] = "listed-twice",
    [THORP_NOTE_GONE] = "gone",
    [THORP_NOTE_OTHER_TYPE] = "other-type",
    [THORP_NOTE_DUPLICATE_ID] = "duplicate-id",
    [THORP_NOTE_INVALID] = "invalid",
};

/* ---- Notes ---- */

static void put_note_text(json_writer *out, const char *key, thorp_text text) {
    put_string(out, key, text.length ? text.data : NULL);
}

static void show_note(link_job *job, const thorp_note *note, const char *path, const char *other) {
    job->has_refusals |= note->is_refusal;
    if (!job->json.stream) {
        bool is_error = note->is_refusal && !option_given(job->call, "skip-refused");
        fprintf(stderr, "%s: %s: %s [%s]\n", path, is_error ? "error" : "warning",
                note->message.data, note_kinds[note->kind]);
        return;
    }
    put_object(&job->json, NULL);
    put_string(&job->json, "kind", note_kinds[note->kind]);
    put_bool(&job->json, "refused", note->is_refusal);
    put_string(&job->json, "addOn", path);
    put_string(&job->json, "other", other);
    put_note_text(&job->json, "database", note->database);
    put_note_text(&job->json, "item", note->item);
    put_note_text(&job->json, "field", note->field);
    put_note_text(&job->json, "message", note->message);
    end_object(&job->json);
}

static void show_linkers_notes(link_job *job) {
    uint32_t count = 0;
    thorp_linker_list_notes(job->linker, NULL, 0, &count);
    thorp_note *notes = memory_allocate(count, sizeof *notes);
    thorp_linker_list_notes(job->linker, notes, count, &count);
    char *const *paths = job->call->operands;
    for (uint32_t i = 0; i < count; i++) {
        show_note(job, &notes[i], paths[job->operands.items[notes[i].add_on]],
                  paths[job->operands.items[notes[i].other]]);
    }
    free(notes);
}

static void refuse_unopened(link_job *job, const char *path, const char *cause) {
    buffer message = {0};
    buffer_printf(&message, "it cannot be opened: %s", cause);
    thorp_note note = {.kind = THORP_NOTE_DAMAGED,
                       .is_refusal = true,
                       .message = {.data = message.bytes, .length = (uint32_t)message.size}};
    show_note(job, &note, path, job->call->operands[0]);
    buffer_free(&message);
}

/* ---- The packs ---- */

/* Returns why it failed, or NULL. The linker verifies it. */
static const char *open_given(link_job *job, const char *path) {
    guard_file(&job->guard, path, "it is one of the packs that are being linked");
    LIST_PUSH(job->packs, (given_pack){{0}, NULL});
    given_pack *given = &job->packs.items[job->packs.count - 1];
    const char *cause = read_pack_or_save(path, &given->bytes);
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_TRUSTED};
    thorp_result result =
        thorp_pack_open_memory(buffer_text(&given->bytes), given->bytes.size, &desc, &given->pack);
    return cause ? cause : result == THORP_OK ? NULL : thorp_result_text(result);
}

static exit_status open_game(link_job *job) {
    const char *path = job->call->operands[0];
    const char *cause = open_given(job, path);
    if (cause) {
        return fail("cannot open %s: %s", path, cause);
    }
    thorp_linker_desc desc = {.size = sizeof desc, .flags = THORP_LINKER_SKIP_REFUSED};
    thorp_result result = thorp_linker_create(job->packs.items[0].pack, &desc, &job->linker);
    if (result == THORP_ERROR_ADD_ON) {
        return fail("%s is an add-on; name the game's pack first", path);
    }
    LIST_PUSH(job->operands, 0);
    return result == THORP_OK ? EXIT_DONE : fail("cannot link: %s", thorp_result_text(result));
}

static void open_add_on(link_job *job, uint32_t operand) {
    const char *path = job->call->operands[operand];
    const char *cause = open_given(job, path);
    if (!cause && thorp_linker_add(job->linker, job->packs.items[operand].pack) != THORP_OK) {
        cause = "it is a game's pack, and no add-on";
    }
    if (cause) {
        refuse_unopened(job, path, cause);
    } else {
        LIST_PUSH(job->operands, operand);
    }
}

/* ---- Linking ---- */

static thorp_result link_and_report(link_job *job) {
    put_object(&job->json, NULL);
    put_array(&job->json, "notes");
    for (int operand = 1; operand < job->call->operand_count; operand++) {
        open_add_on(job, (uint32_t)operand);
    }
    thorp_result result = thorp_linker_link(job->linker);
    show_linkers_notes(job);
    end_array(&job->json);
    end_object(&job->json);
    if (job->json.stream) {
        json_writer_finish(&job->json);
    }
    return result;
}

static exit_status write_linked(const link_job *job, const char *path) {
    size_t size = 0;
    buffer bytes = {0};
    thorp_linker_save_memory(job->linker, NULL, 0, &size);
    thorp_linker_save_memory(job->linker, buffer_extend(&bytes, size), size, &size);
    exit_status status = write_output(&job->guard, path, &bytes);
    buffer_free(&bytes);
    return status;
}

static exit_status link_packs(link_job *job) {
    thorp_result result = link_and_report(job);
    if (result != THORP_OK) {
        return fail("cannot link %s: %s", job->call->operands[0], thorp_result_text(result));
    }
    if (job->has_refusals && !option_given(job->call, "skip-refused")) {
        return fail("nothing was linked. Leave out what was refused, or give --skip-refused");
    }
    const char *output = option_text(job->call, "output");
    return output ? write_linked(job, output) : EXIT_DONE;
}

static exit_status run_link(const invocation *call) {
    const char *output = option_text(call, "output");
    if (option_given(call, "json") && output && is_standard_output(output)) {
        return fail_usage(call, "--json and the pack cannot both go to standard output");
    }
    link_job job = {.call = call, .json = {.stream = option_given(call, "json") ? stdout : NULL}};
    exit_status status = open_game(&job);
    status = status == EXIT_DONE ? link_packs(&job) : status;
    thorp_linker_destroy(job.linker);
    for (uint32_t i = 0; i < job.packs.count; i++) {
        thorp_pack_close(job.packs.items[i].pack);
        buffer_free(&job.packs.items[i].bytes);
    }
    LIST_FREE(job.packs);
    LIST_FREE(job.operands);
    json_writer_free(&job.json);
    guard_free(&job.guard);
    return status;
}

static const flag options[] = {
    {"output", "PACK", "write the linked pack; without this, only report", 'o'},
    {"skip-refused", NULL, "link the others if an add-on is refused"},
    {"json", NULL, "print the conflicts and refusals as JSON"},
    {0},
};

const command command_link = {
    .name = "link",
    .operands = "GAME [ADD-ON...]",
    .min_operands = 1,
    .max_operands = 1 + MAX_ADD_ONS,
    .summary = "Link a game's pack and add-ons into one pack to play",
    .details = "Add-ons apply in the order given. Where two set one field, the later wins, with a "
               "warning.\nExits with 1, and writes nothing, if an add-on is refused.\n",
    .example = "thorp link game.pack glassworks.pack fanmod.pack -o all.pack\n",
    .options = options,
    .run = run_link,
};
