#include "tools/story/story_test.h"

#include "base/characters.h"
#include "platform/platform.h"
#include "tools/play/expectations.h"
#include "tools/play/seeds.h"
#include "tools/play/session.h"
#include "tools/play/words.h"

#include <errno.h>
#include <string.h>

typedef struct command_line {
    uint32_t number;
    const char *text;
} command_line;

typedef LIST(command_line) command_list;

bool is_story_test(const char *path) {
    static const char folder[] = "tests/";
    const char *ending = strrchr(path, '.');
    return strncmp(path, folder, sizeof folder - 1) == 0 && ending &&
           same_in_any_case(ending, ".play");
}

static const char *keep(story_result *result, const char *text) {
    return arena_copy_text(&result->pool, text, strlen(text));
}

/* ---- Reading ---- */

static bool read_commands(story_result *result, command_list *commands, buffer *error) {
    file_status found;
    if (platform_stat(result->path, &found) && found.kind == FILE_FOLDER) {
        return fail_with(error, "cannot read %s: it is a folder", result->path);
    }
    FILE *stream = platform_open(result->path, "rb");
    if (!stream) {
        return fail_with(error, "cannot read %s: %s", result->path, strerror(errno));
    }
    script input;
    bool is_read = script_open(&input, result->path, stream, true, error);
    const char *line = NULL;
    const char *fault = NULL;
    for (uint32_t number = 1; is_read && (line = script_next_line(&input, &fault)); number++) {
        if (!is_blank(line) && !is_comment(line)) {
            LIST_PUSH(*commands, (command_line){number, keep(result, line + strspn(line, " \t"))});
        }
    }
    script_close(&input);
    fclose(stream);
    return is_read;
}

/* A first command that is malformed names none, and fails when it is played. */
static text_slice named_seeds(game *play, const command_list *commands) {
    text_slice words;
    return commands->count > 0 && !split_words(play, commands->items[0].text, &words)
               ? seeds_of_command(play, words)
               : (text_slice){0};
}

/* ---- Playing ---- */

/* The commands of story tests explain themselves, but those of plain play do not. */
static void explain_refusal(console *ui, text_slice words) {
    if (words.count != 2) {
        return;
    }
    const char *name = words.items[0];
    thorp_id item = word_id(&ui->play, words.items[1]);
    thorp_slot slot;
    if (strcmp(name, "choose") == 0 || strcmp(name, "preview") == 0) {
        add_why(ui, THORP_DB_CHOICES, item);
    } else if (strcmp(name, "visit") == 0) {
        add_why(ui, THORP_DB_VILLAGERS, item);
    } else if (strcmp(name, "open") == 0 &&
               thorp_slot_describe(ui->play.village, THORP_TODAY, item, &slot) == THORP_OK) {
        add_why(ui, THORP_DB_OPPORTUNITIES, slot.opportunity);
    }
}

static void add_failure(story_result *result, story_failure failure) {
    outline why = {ARENA_NEW(&result->pool, outline_row, failure.why.count), failure.why.count};
    for (uint32_t i = 0; i < why.count; i++) {
        const outline_row *row = &failure.why.items[i];
        why.items[i] = (outline_row){keep(result, row->text), row->depth};
    }
    failure.why = why;
    failure.seed = failure.seed ? keep(result, failure.seed) : NULL;
    failure.message = keep(result, failure.message);
    LIST_PUSH(result->failures, failure);
}

/* The answers are those for people, so that a menu's numbers work, but nobody is shown them.
 * `named_seed` is one that the first command names, or NULL. */
static void play_with_seed(story_result *result, const thorp_pack *pack,
                           const command_list *commands, const char *named_seed) {
    const char *seed = named_seed ? named_seed : DEFAULT_SEED;
    uint32_t first = named_seed ? 1 : 0;
    console ui = session_open((game){.pack = pack}, &text_view, NULL, false);
    ui.script_path = result->path;
    thorp_result begun = begin_anew(&ui.play, seed, 0);
    if (begun != THORP_OK) {
        add_failure(result, (story_failure){.message = thorp_result_text(begun)});
        session_close(&ui);
        return;
    }
    ui.has_begun = first > 0;
    played_line taken = {0};
    for (uint32_t i = first; i < commands->count && !taken.fault && !taken.quits; i++) {
        const command_line *line = &commands->items[i];
        page_flush(&ui.text);
        arena_reset(&ui.play.scratch);
        taken = session_attempt(&ui, line->text);
        if (taken.fault) {
            explain_refusal(&ui, taken.words);
            add_failure(result,
                        (story_failure){line->number, seed, line->text, taken.fault, ui.why});
        }
    }
    thorp_village_destroy(ui.play.village);
    session_close(&ui);
}

story_result play_story_test(const thorp_pack *pack, const char *path) {
    story_result result = {.path = path};
    command_list commands = {0};
    buffer error = {0};
    game reader = {.pack = pack};
    if (read_commands(&result, &commands, &error)) {
        text_slice seeds = named_seeds(&reader, &commands);
        result.seed_count = seeds.count ? seeds.count : 1;
        for (uint32_t i = 0; i < result.seed_count; i++) {
            play_with_seed(&result, pack, &commands, seeds.count ? seeds.items[i] : NULL);
        }
    } else {
        add_failure(&result, (story_failure){.message = buffer_text(&error)});
    }
    arena_free(&reader.scratch);
    buffer_free(&error);
    LIST_FREE(commands);
    return result;
}

void story_result_free(story_result *result) {
    LIST_FREE(result->failures);
    arena_free(&result->pool);
}
