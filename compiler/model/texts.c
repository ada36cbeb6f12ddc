#include "model/texts.h"

#include "base/hash.h"
#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

/* ---- Walking ---- */

typedef struct walker {
    const model *content;
    text_visitor *visit;
    void *user;
    buffer context;
    size_t record_end; /* where "database/id/" ends in the context */
    uint32_t file;
} walker;

/* Each of these two visits `text` under the field name that has been added to the context. */
static void visit_spoken(walker *walk, translatable *text, bool is_numbered, const char *speaker) {
    if (text->source && *text->source) {
        text_site site = {buffer_text(&walk->context), is_numbered, speaker, walk->file, text};
        walk->visit(walk->user, &site);
    }
    buffer_truncate(&walk->context, walk->record_end);
}

static void visit_plain(walker *walk, translatable *text) {
    visit_spoken(walk, text, false, NULL);
}

/* A record's own fields if `effect_index` is NO_INDEX, and otherwise an effect's arguments. */
static void walk_properties(walker *walk, property_list properties, field_list fields,
                            uint32_t effect_index) {
    for (uint32_t p = 0; p < properties.count; p++) {
        const property *given = &properties.items[p];
        const field *declared = &fields.items[given->field];
        for (uint32_t v = 0; declared->type == THORP_VALUE_TEXT && v < given->values.count; v++) {
            if (effect_index != NO_INDEX) {
                buffer_printf(&walk->context, "effects[%" PRIu32 "].", effect_index);
            }
            buffer_add_text(&walk->context, declared->name);
            if (declared->is_list) {
                buffer_printf(&walk->context, "[%" PRIu32 "]", v);
            }
            visit_spoken(walk, &given->values.items[v].text,
                         declared->is_list || effect_index != NO_INDEX, NULL);
        }
    }
}

static void walk_effects(walker *walk, const choice *made) {
    for (uint32_t i = 0; i < made->effects.count; i++) {
        const effect *caused = &made->effects.items[i];
        if (caused->kind == THORP_EFFECT_BEHAVIOR) {
            const record *behavior =
                model_record(walk->content, DB_BEHAVIORS, caused->target.index);
            walk_properties(walk, caused->arguments, behavior->as.arguments, i);
        }
    }
}

static void walk_scenario(walker *walk, const scenario *scene) {
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        buffer_printf(&walk->context, "objects.%s", scene->objects.items[i].id);
        visit_plain(walk, &scene->objects.items[i].name);
    }
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        buffer_add_text(&walk->context, "steps.");
        scenario_spell_step(scene, &scene->steps.items[i], &walk->context);
        visit_plain(walk, &scene->steps.items[i].message);
    }
}

static void walk_record(walker *walk, uint32_t database_index, record *item) {
    const database *owner = &walk->content->databases.items[database_index];
    buffer_truncate(&walk->context, 0);
    buffer_printf(&walk->context, "%s/%s/", owner->name, item->id);
    walk->record_end = walk->context.size;
    walk->file = item->at.file;

    buffer_add_text(&walk->context, "name");
    visit_plain(walk, &item->name);
    buffer_add_text(&walk->context, "text");
    visit_plain(walk, &item->text);
    for (uint32_t i = 0; i < item->lines.count; i++) {
        buffer_printf(&walk->context, "lines[%" PRIu32 "]", i);
        visit_spoken(walk, &item->lines.items[i].text, true, item->lines.items[i].speaker.id);
    }
    walk_properties(walk, item->properties, owner->fields, NO_INDEX);
    if (database_index == DB_CHOICES) {
        walk_effects(walk, &item->as.choice);
    } else if (database_index == DB_SCENARIOS) {
        walk_scenario(walk, item->as.scenario);
    }
}

void texts_walk(const model *content, text_visitor *visit, void *user) {
    walker walk = {.content = content, .visit = visit, .user = user};
    for (uint32_t d = 0; d < content->databases.count; d++) {
        for (uint32_t i = 0; i < model_count(content, d); i++) {
            walk_record(&walk, d, model_record(content, d, i));
        }
    }
    buffer_free(&walk.context);
}

uint64_t text_key(const char *context, const char *source) {
    uint64_t both[] = {hash_text(context), hash_text(source)};
    return hash_bytes(both, sizeof both);
}

/* ---- Placeholders ---- */

const char *text_next_placeholder(const char **cursor, size_t *length) {
    const char *brace = strchr(*cursor, '{');
    while (brace) {
        size_t name_length = strcspn(brace + 1, "{}");
        if (name_length > 0 && brace[1 + name_length] == '}') {
            *length = name_length + 2;
            *cursor = brace + *length;
            return brace;
        }
        brace = strchr(brace + (brace[1] == '{' ? 2 : 1), '{');
    }
    return NULL;
}

/* ---- Coverage ---- */

typedef struct coverage {
    const model *content;
    uint32_t total;
    uint32_t *translated; /* for each locale */
} coverage;

/* Whether `locale` is `general`, or a variant of it. */
static bool falls_back_to(const char *locale, const char *general) {
    size_t length = strlen(general);
    return strncmp(locale, general, length) == 0 && strchr("_-@", locale[length]);
}

static void count_text(void *user, const text_site *site) {
    coverage *counts = user;
    const char **locales = counts->content->locales.items;
    counts->total++;
    for (uint32_t i = 0; i < counts->content->locales.count; i++) {
        const translation *found = site->text->translations;
        while (found && !falls_back_to(locales[i], locales[found->locale])) {
            found = found->next;
        }
        counts->translated[i] += found != NULL;
    }
}

void texts_describe_coverage(const model *content, buffer *out) {
    if (content->locales.count == 0) {
        return;
    }
    coverage counts = {content, 0,
                       memory_allocate_zeroed(content->locales.count, sizeof(uint32_t))};
    texts_walk(content, count_text, &counts);
    for (uint32_t i = 0; i < content->locales.count; i++) {
        uint64_t done = counts.translated[i];
        buffer_printf(out, "%s%s ", i ? ", " : "", content->locales.items[i]);
        if (done == counts.total) {
            buffer_add_text(out, "100%");
        } else {
            buffer_printf(out, "%" PRIu64 "%% (%" PRIu64 " of %" PRIu32 ")",
                          done * 100 / counts.total, done, counts.total);
        }
    }
    free(counts.translated);
}
