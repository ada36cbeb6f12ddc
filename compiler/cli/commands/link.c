/* thorp link: a game's pack and its add-ons in, one pack out. */
#include "base/json_writer.h"
#include "cli/cli.h"
#include "driver/input.h"
#include "driver/linking.h"
#include "format/add_on.h"

#include <thorp.h>

typedef struct given_pack {
    buffer bytes;
    thorp_pack *pack;
} given_pack;

typedef struct link_job {
    const invocation *call;
    LIST(given_pack) given;
    pack_list packs;          /* those of them that could be opened */
    LIST(const char *) paths; /* of those */
    json_writer json;         /* without a stream unless --json is given */
    output_guard guard;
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

/* As `diff --add-on` names one. Nothing is read from a pack that is not `verified`. */
static void put_pack(json_writer *out, const char *key, const char *path,
                     const thorp_pack *verified) {
    thorp_pack_info info = {0};
    if (verified) {
        thorp_pack_describe(verified, &info);
    }
    put_object(out, key);
    put_string(out, "pack", path);
    put_note_text(out, "id", info.project);
    end_object(out);
}

static void show_note(link_job *job, const thorp_note *note, const char *path) {
    job->has_refusals |= note->is_refusal;
    if (!job->json.stream) {
        bool is_error = note->is_refusal && !option_given(job->call, "skip-refused");
        remark("%s: %s: %s [%s]", path, is_error ? "error" : "warning", note->message.data,
               note_kinds[note->kind]);
        return;
    }
    put_object(&job->json, NULL);
    put_string(&job->json, "kind", note_kinds[note->kind]);
    put_bool(&job->json, "refused", note->is_refusal);
    if (note->kind == THORP_NOTE_DAMAGED) {
        put_pack(&job->json, "addOn", path, NULL);
        put_null(&job->json, "other");
    } else {
        put_pack(&job->json, "addOn", path, job->packs.items[note->add_on]);
        put_pack(&job->json, "other", job->paths.items[note->other], job->packs.items[note->other]);
    }
    put_note_text(&job->json, "database", note->database);
    put_note_text(&job->json, "id", note->item);
    put_note_text(&job->json, "field", note->field);
    put_note_text(&job->json, "message", note->message);
    end_object(&job->json);
}

static void refuse_unopened(link_job *job, const char *path, const char *cause) {
    buffer message = {0};
    buffer_printf(&message, "it cannot be opened: %s", cause);
    thorp_note note = {.kind = THORP_NOTE_DAMAGED,
                       .is_refusal = true,
                       .message = {.data = message.bytes, .length = (uint32_t)message.size}};
    show_note(job, &note, path);
    buffer_free(&message);
}

/* ---- The packs ---- */

/* Returns why it failed, or NULL. The linker verifies it. */
static const char *open_given(link_job *job, const char *path, const thorp_pack **pack) {
    guard_file(&job->guard, path, "it is one of the packs that are being linked");
    given_pack given = {{0}, NULL};
    const char *cause = read_pack_or_save(path, &given.bytes);
    if (!cause) {
        thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_TRUSTED};
        thorp_result result =
            thorp_pack_open_memory(buffer_text(&given.bytes), given.bytes.size, &desc, &given.pack);
        cause = result == THORP_OK ? NULL : thorp_result_text(result);
    }
    LIST_PUSH(job->given, given);
    *pack = given.pack;
    return cause;
}

static void accept_pack(link_job *job, const char *path, const thorp_pack *pack) {
    LIST_PUSH(job->packs, pack);
    LIST_PUSH(job->paths, path);
}

static exit_status open_game(link_job *job, const char *path) {
    const thorp_pack *pack;
    const char *cause = open_given(job, path, &pack);
    if (cause) {
        return fail("cannot open %s: %s", path, cause);
    }
    accept_pack(job, path, pack);
    return is_add_on(pack) ? fail("%s is an add-on; name the game's pack first", path) : EXIT_DONE;
}

static void open_add_on(link_job *job, const char *path) {
    const thorp_pack *pack;
    const char *cause = open_given(job, path, &pack);
    if (cause || !is_add_on(pack)) {
        refuse_unopened(job, path, cause ? cause : "it is a game's pack, and no add-on");
    } else {
        accept_pack(job, path, pack);
    }
}

/* ---- Linking ---- */

static linking link_and_report(link_job *job) {
    put_object(&job->json, NULL);
    put_array(&job->json, "notes");
    for (int operand = 1; operand < job->call->operand_count; operand++) {
        open_add_on(job, job->call->operands[operand]);
    }
    linking done = link_packs(&job->packs, THORP_LINKER_SKIP_REFUSED);
    for (uint32_t i = 0; i < done.notes.count; i++) {
        const thorp_note *note = &done.notes.items[i];
        show_note(job, note, job->paths.items[note->add_on]);
    }
    end_array(&job->json);
    end_object(&job->json);
    if (job->json.stream) {
        json_writer_finish(&job->json);
    }
    return done;
}

static exit_status write_linked(const link_job *job, const linking *done, const char *path) {
    if (done->result != THORP_OK) {
        return fail("cannot link %s: %s", job->call->operands[0], thorp_result_text(done->result));
    }
    if (job->has_refusals && !option_given(job->call, "skip-refused")) {
        return fail("nothing was linked. Leave out what was refused, or give --skip-refused");
    }
    if (!path) {
        return EXIT_DONE;
    }
    buffer bytes = {0};
    add_linked_pack(&bytes, done);
    exit_status status = write_output(&job->guard, path, &bytes);
    buffer_free(&bytes);
    return status;
}

static void job_free(link_job *job) {
    for (uint32_t i = 0; i < job->given.count; i++) {
        thorp_pack_close(job->given.items[i].pack);
        buffer_free(&job->given.items[i].bytes);
    }
    LIST_FREE(job->given);
    LIST_FREE(job->packs);
    LIST_FREE(job->paths);
    json_writer_free(&job->json);
    guard_free(&job->guard);
}

static exit_status run_link(const invocation *call) {
    const char *output = option_text(call, "output");
    if (option_given(call, "json") && output && is_standard_output(output)) {
        return fail_usage(call, "--json and the pack cannot both go to standard output");
    }
    link_job job = {
        .call = call,
        .json = {.stream = option_given(call, "json") ? stdout : NULL, .indented_levels = 2}};
    exit_status status = open_game(&job, call->operands[0]);
    if (status == EXIT_DONE) {
        linking done = link_and_report(&job);
        status = write_linked(&job, &done, output);
        linking_free(&done);
    }
    job_free(&job);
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
