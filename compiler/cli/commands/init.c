#include "base/characters.h"
#include "cli/new_folder.h"
#include "emit/schema.h"
#include "platform/platform.h"

#include <string.h>
#include <utf8proc.h>

/* From cli/init/embedded. */
extern const unsigned char embedded_init_village_thorp[];
extern const unsigned char embedded_init_talks_thorp[];
extern const unsigned char embedded_init_schedules_csv[];
extern const unsigned char embedded_init_goat_play[];
extern const unsigned char embedded_init_village_json[];
extern const unsigned char embedded_init_talks_json[];
extern const unsigned char embedded_init_settings_json[];

#define ID_MARK "@ID@"

enum { LONGEST_ID = 64 };

typedef struct template_file {
    const char *name;
    const unsigned char *bytes;
} template_file;

/* Each project starts with the two files that a writer edits first. */
static const template_file life_sim[] = {
    {"village.thorp", embedded_init_village_thorp},
    {"talks.thorp", embedded_init_talks_thorp},
    {"schedules.csv", embedded_init_schedules_csv},
    {"tests/goat.play", embedded_init_goat_play},
    {".vscode/settings.json", embedded_init_settings_json},
    {0},
};

static const template_file all_json[] = {
    {"village.json", embedded_init_village_json},
    {"talks.json", embedded_init_talks_json},
    {".vscode/settings.json", embedded_init_settings_json},
    {0},
};

/* Leaves alone a file that is there already, such as the editor's settings. */
static bool write_new(const char *root, const char *name, const buffer *text) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", root, name);
    make_folders_above(&path);
    file_status found;
    bool written =
        platform_stat(path.bytes, &found) || write_output(NULL, path.bytes, text) == EXIT_DONE;
    buffer_free(&path);
    return written;
}

static bool write_template(const char *root, const template_file *file, const char *id) {
    const char *template = (const char *)file->bytes;
    const char *mark = strstr(template, ID_MARK);
    buffer text = {0};
    if (mark) {
        buffer_printf(&text, "%.*s%s", (int)(mark - template), template, id);
    }
    buffer_add_text(&text, mark ? mark + strlen(ID_MARK) : template);
    bool written = write_new(root, file->name, &text);
    buffer_free(&text);
    return written;
}

/* The schema for any project, which stays right when the game declares databases of its own. */
static bool write_schema(const char *root) {
    model plain;
    model_init(&plain, NULL);
    buffer schema = {0};
    emit_schema(&plain, &schema);
    bool written = write_new(root, ".thorp/schema.json", &schema);
    buffer_free(&schema);
    model_free(&plain);
    return written;
}

/* Letters, their accents, and digits. */
static bool suits_an_id(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

/* The words of the last name in the path that has any, joined by hyphens. */
static void choose_id(const char *root, buffer *id) {
    buffer path = {0};
    platform_absolute_path(root, &path);
    const char *cursor = buffer_text(&path);
    bool starts_name = true;
    bool starts_word = true;
    for (const char *end = cursor + path.size; cursor < end;) {
        int32_t character = next_character(&cursor, end);
        if (!suits_an_id(character)) {
            starts_name |= character == '/';
            starts_word = true;
        } else if (starts_name || id->size < LONGEST_ID) {
            buffer_truncate(id, starts_name ? 0 : id->size);
            buffer_add_text(id, starts_word && !starts_name ? "-" : "");
            add_character(id, character);
            starts_name = starts_word = false;
        }
    }
    buffer_add_text(id, id->size ? "" : "village");
    buffer_free(&path);
}

static void show_next_steps(const char *root, const template_file *files) {
    const char *quote = strpbrk(root, " '&()#;") ? "\"" : "";
    printf("Started a project in %s. Edit %s and %s there, and try:\n", root, files[0].name,
           files[1].name);
    printf("  thorp play %s%s%s\n", quote, root, quote);
    printf("  thorp check %s%s%s\n", quote, root, quote);
    printf("  thorp bake %s%s%s -o game.pack\n", quote, root, quote);
}

static exit_status run_init(const invocation *call) {
    const char *root = call->operands[0];
    if (!*root) {
        return fail_usage(call, "init needs the name of a folder");
    }
    if (expect_empty_folder(root, "start a project in") != EXIT_DONE) {
        return EXIT_FAULT;
    }
    const template_file *files = option_given(call, "all-json") ? all_json : life_sim;
    buffer id = {0};
    choose_id(root, &id);
    bool written = write_schema(root);
    for (const template_file *file = files; written && file->name; file++) {
        written = write_template(root, file, id.bytes);
    }
    buffer_free(&id);
    if (written) {
        show_next_steps(root, files);
    }
    return written ? EXIT_DONE : EXIT_FAULT;
}

static const flag options[] = {
    {"all-json", NULL, "start a plainer village, written in JSON alone"},
    {0},
};

const command command_init = {
    .name = "init",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a small, commented project",
    .details =
        "DIR must be new or empty. It gets a village with seasons and phases, talk in a script,\n"
        "schedules in a sheet, a story test, and a JSON Schema for editors.\n",
    .example = "thorp init my-village\nthorp test my-village\nthorp play my-village\n",
    .options = options,
    .run = run_init,
};
