#include "base/characters.h"
#include "cli/new_folder.h"
#include "emit/forms.h"
#include "emit/schema.h"
#include "platform/platform.h"

#include <string.h>
#include <utf8proc.h>

/* From cli/init/embedded. */
extern const unsigned char embedded_init_village_json[];
extern const unsigned char embedded_init_talks_json[];
extern const unsigned char embedded_init_settings_json[];

#define ID_MARK "@ID@"

enum { LONGEST_ID = 64 };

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

/* The templates are JSON, and one whose name is a script's is converted. */
static bool write_template(const char *root, const char *name, const unsigned char *bytes,
                           const char *id) {
    const char *template = (const char *)bytes;
    const char *mark = strstr(template, ID_MARK);
    buffer text = {0};
    if (mark) {
        buffer_printf(&text, "%.*s%s", (int)(mark - template), template, id);
    }
    buffer_add_text(&text, mark ? mark + strlen(ID_MARK) : template);
    buffer script = {0};
    bool is_script = path_is_script(name) && json_to_script(&text, &script);
    bool written = write_new(root, name, is_script ? &script : &text);
    buffer_free(&script);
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

static void show_next_steps(const char *root, const char *village, const char *talks) {
    const char *quote = strpbrk(root, " '&()#;") ? "\"" : "";
    printf("Started a project in %s. Edit %s and %s there, and try:\n", root, village, talks);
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
    bool in_scripts = option_given(call, "scripts");
    const char *village = in_scripts ? "village.thorp" : "village.json";
    const char *talks = in_scripts ? "talks.thorp" : "talks.json";
    buffer id = {0};
    choose_id(root, &id);
    bool written =
        write_schema(root) &&
        write_template(root, ".vscode/settings.json", embedded_init_settings_json, id.bytes) &&
        write_template(root, village, embedded_init_village_json, id.bytes) &&
        write_template(root, talks, embedded_init_talks_json, id.bytes);
    buffer_free(&id);
    if (written) {
        show_next_steps(root, village, talks);
    }
    return written ? EXIT_DONE : EXIT_FAULT;
}

static const flag options[] = {
    {"scripts", NULL, "write it in scripts, and not in JSON"},
    {0},
};

const command command_init = {
    .name = "init",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a small, commented project",
    .details =
        "DIR must be new or empty. It also gets a JSON Schema, so that editors complete and\n"
        "check the fields.\n",
    .example = "thorp init my-village\nthorp play my-village\n",
    .options = options,
    .run = run_init,
};
