#include "model/texts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "model/add_on/add_on.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <string.h>

typedef struct walker {
    const model *content;
    text_visitor *visit;
    void *user;
    bool only_braced;
    bool only_translated;
    text_site site; /* all that the next text shares with its neighbours */
    buffer field;
    buffer context;
    buffer tagged_context;
} walker;

/* ---- One text ---- */

static bool is_wanted(const walker *walk, const translatable *text) {
    if (walk->only_translated && !text->translations) {
        return false;
    }
    return text->source && *text->source && (!walk->only_braced || strchr(text->source, '{'));
}

static const char *spell_untagged_context(walker *walk) {
    const text_site *site = &walk->site;
    const char *field_name = buffer_text(&walk->field);
    buffer *out = &walk->context;
    buffer_truncate(out, 0);
    if (site->owner) {
        buffer_printf(out, "%s/%s/", walk->content->databases.items[site->database].name,
                      site->owner->id);
    }
    if (site->owner && site->said) {
        buffer_printf(out, "lines[%td]%s", site->said - site->owner->lines.items,
                      *field_name ? "." : "");
    }
    buffer_add_text(out, field_name);
    return buffer_text(out);
}

/* Visits the text under the name in `field`, which is empty for a line's own. */
static void visit_field(walker *walk, translatable *text) {
    text_site *site = &walk->site;
    site->text = text;
    site->context = site->untagged_context = spell_untagged_context(walk);
    if (site->said && site->said->id) {
        buffer_truncate(&walk->tagged_context, 0);
        buffer_printf(&walk->tagged_context, "lines/%s/%s", site->said->id,
                      walk->field.size ? walk->field.bytes : "text");
        site->context = buffer_text(&walk->tagged_context);
    }
    walk->visit(walk->user, site);
    buffer_truncate(&walk->field, 0);
}

static void visit_named(walker *walk, translatable *text, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void visit_named(walker *walk, translatable *text, const char *format, ...) {
    if (is_wanted(walk, text)) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&walk->field, format, arguments);
        va_end(arguments);
        visit_field(walk, text);
    }
}

/* ---- One record ---- */

/* An effect's arguments, or with NO_INDEX for `effect_index`, a record's or a line's own fields. */
static void walk_properties(walker *walk, property_list properties, field_list fields,
                            uint32_t effect_index) {
    for (uint32_t p = 0; p < properties.count; p++) {
        const property *given = &properties.items[p];
        const field *declared = &fields.items[given->field];
        for (uint32_t v = 0; declared->type == THORP_VALUE_TEXT && v < given->values.count; v++) {
            if (!is_wanted(walk, &given->values.items[v].text)) {
                continue;
            }
            if (effect_index != NO_INDEX) {
                buffer_printf(&walk->field, "effects[%" PRIu32 "].", effect_index);
            }
            buffer_add_text(&walk->field, declared->name);
            if (declared->is_list) {
                buffer_printf(&walk->field, "[%" PRIu32 "]", v);
            }
            walk->site.is_numbered =
                declared->is_list || effect_index != NO_INDEX || walk->site.said;
            visit_field(walk, &given->values.items[v].text);
        }
    }
}

static void walk_lines(walker *walk, const record *item) {
    text_site outside = walk->site;
    for (uint32_t i = 0; i < item->lines.count; i++) {
        line *said = &item->lines.items[i];
        walk->site.said = said;
        walk->site.speaker = said->speaker.id;
        walk->site.at = said->at;
        walk->site.is_numbered = true;
        if (is_wanted(walk, &said->text)) {
            visit_field(walk, &said->text);
        }
        walk_properties(walk, said->properties, line_fields_of(walk->content), NO_INDEX);
    }
    walk->site = outside;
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
    walk->site.is_numbered = false;
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        scenario_object *object = &scene->objects.items[i];
        walk->site.at = object->at;
        visit_named(walk, &object->name, "objects.%s", object->id);
        for (uint32_t k = 0; k < object->states.count; k++) {
            scenario_state *state = &object->states.items[k];
            visit_named(walk, &state->name, "states.%s/%s", object->id, state->id);
        }
    }
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        scenario_step *step = &scene->steps.items[i];
        if (is_wanted(walk, &step->message)) {
            walk->site.at = step->at;
            buffer_add_text(&walk->field, "steps.");
            scenario_spell_step(scene, step, &walk->field);
            visit_field(walk, &step->message);
        }
    }
}

static void walk_record(walker *walk, uint32_t database_index, record *item) {
    walk->site = (text_site){.database = database_index, .owner = item, .at = item->at};
    if (item->details) {
        visit_named(walk, &item->details->name, "name");
    }
    if (database_index == DB_OPPORTUNITIES) {
        walk->site.speaker = item->as.opportunity->villager.id;
    }
    visit_named(walk, &item->text, "text");
    walk->site.speaker = NULL;
    walk_lines(walk, item);
    walk_properties(walk, details_of(item)->properties,
                    walk->content->databases.items[database_index].fields, NO_INDEX);
    if (database_index == DB_CHOICES) {
        walk_effects(walk, &item->as.choice);
    } else if (database_index == DB_SCENARIOS) {
        walk_scenario(walk, item->as.scenario);
    }
}

/* ---- All records ---- */

static void walk_project_name(walker *walk) {
    const project *game = &walk->content->project;
    walk->site = (text_site){.at = game->at};
    if (game->title) {
        visit_named(walk, game->title, "project/name");
    }
}

static void walk_database_name(walker *walk, uint32_t database_index) {
    database *table = &walk->content->databases.items[database_index];
    walk->site = (text_site){.at = table->title_at};
    if (table->title.source && model_uses_database(walk->content, database_index)) {
        visit_named(walk, &table->title, "databases/%s/name", table->name);
    }
}

static void end_walk(walker *walk) {
    buffer_free(&walk->field);
    buffer_free(&walk->context);
    buffer_free(&walk->tagged_context);
}

static void walk_as_stored(walker *walk) {
    walk_project_name(walk);
    for (uint32_t d = 0; d < walk->content->databases.count; d++) {
        walk_database_name(walk, d);
        for (uint32_t i = 0; i < model_count(walk->content, d); i++) {
            walk_record(walk, d, model_record(walk->content, d, i));
        }
    }
    end_walk(walk);
}

void texts_walk(const model *content, text_visitor *visit, void *user) {
    walk_as_stored(&(walker){content, visit, user});
}

typedef struct shared_walk {
    walker start;
    batch_list batches;
} shared_walk;

static void walk_batch(void *context, size_t index, unsigned worker) {
    (void)worker;
    const shared_walk *shared = context;
    walker walk = shared->start;
    record_batch some = shared->batches.items[index];
    for (uint32_t i = some.first; i < some.end; i++) {
        walk_record(&walk, some.database, model_record(walk.content, some.database, i));
    }
    end_walk(&walk);
}

void texts_walk_braced(const model *content, unsigned threads, text_visitor *visit, void *user) {
    shared_walk shared = {{content, visit, user, .only_braced = true}, model_batches(content)};
    platform_run_parallel(shared.batches.count, threads, walk_batch, &shared);
    LIST_FREE(shared.batches);
    walk_project_name(&shared.start);
    for (uint32_t d = 0; d < content->databases.count; d++) {
        walk_database_name(&shared.start, d);
    }
    end_walk(&shared.start);
}

static void forget_translations(void *user, const text_site *site) {
    (void)user;
    site->text->translations = NULL;
}

void texts_forget_translations(const model *content) {
    walk_as_stored(&(walker){content, forget_translations, .only_translated = true});
}

/* ---- Reading order ---- */

typedef struct reading {
    walker walk;
    arena *pool;
    site_list sites;
    bool *is_read;      /* for each choice */
    index_list waiting; /* choices, with the next one last */
} reading;

/* An add-on can translate only what it extends. */
static bool is_left_out(const model *content, const text_site *site) {
    if (!text_is_in_base(content, site->text->source)) {
        return false;
    }
    const base_record *owner = base_record_at(content->add_on, site->at);
    return content->add_on->lists_own_texts ||
           (owner && !content->add_on->is_extended[owner->pack]);
}

static void keep_site(void *user, const text_site *site) {
    reading *order = user;
    if (is_left_out(order->walk.content, site)) {
        return;
    }
    text_site kept = *site;
    kept.context = kept.untagged_context =
        arena_copy_text(order->pool, site->context, strlen(site->context));
    if (site->untagged_context != site->context) {
        kept.untagged_context =
            arena_copy_text(order->pool, site->untagged_context, strlen(site->untagged_context));
    }
    LIST_PUSH(order->sites, kept);
}

static void put_next(reading *order, reference_list choices) {
    for (uint32_t i = choices.count; i > 0; i--) {
        LIST_PUSH(order->waiting, choices.items[i - 1].index);
    }
}

/* Topics come before the menu, and outcomes before follow-ups, as they do in play. */
static void read_one(reading *order, uint32_t database_index, record *item) {
    walk_record(&order->walk, database_index, item);
    if (database_index == DB_OPPORTUNITIES) {
        put_next(order, item->as.opportunity->choices);
        put_next(order, item->as.opportunity->topics);
    } else if (database_index == DB_VILLAGERS) {
        put_next(order, item->as.villager.choices);
        put_next(order, item->as.villager.topics);
    } else if (database_index == DB_CHOICES) {
        put_next(order, extras_of(&item->as.choice)->follow_ups);
        put_next(order, extras_of(&item->as.choice)->outcomes);
    }
}

static void read_waiting(reading *order) {
    while (order->waiting.count > 0) {
        uint32_t next = order->waiting.items[--order->waiting.count];
        if (!order->is_read[next]) {
            order->is_read[next] = true;
            read_one(order, DB_CHOICES, model_record(order->walk.content, DB_CHOICES, next));
        }
    }
}

typedef struct written_record {
    place at;
    uint32_t index;
} written_record;

static int compare_written(const void *left, const void *right) {
    const written_record *a = left;
    const written_record *b = right;
    int order = compare_places(a->at, b->at);
    return order ? order : compare_indices(&a->index, &b->index);
}

static void read_as_written(reading *order, uint32_t database_index) {
    const model *content = order->walk.content;
    LIST(written_record) records = {0};
    for (uint32_t i = 0; i < model_count(content, database_index); i++) {
        LIST_PUSH(records, (written_record){model_record(content, database_index, i)->at, i});
    }
    LIST_SORT(records, compare_written);
    for (uint32_t i = 0; i < records.count; i++) {
        uint32_t index = records.items[i].index;
        if (database_index == DB_CHOICES) {
            LIST_PUSH(order->waiting, index);
        } else {
            read_one(order, database_index, model_record(content, database_index, index));
        }
        read_waiting(order);
    }
    LIST_FREE(records);
}

site_list texts_list(const model *content, arena *pool) {
    reading order = {.walk = {content, keep_site, &order}, .pool = pool};
    order.is_read = ARENA_NEW(pool, bool, model_count(content, DB_CHOICES));
    walk_project_name(&order.walk);
    for (uint32_t d = 0; d < content->databases.count; d++) {
        walk_database_name(&order.walk, d);
        read_as_written(&order, d);
    }
    end_walk(&order.walk);
    LIST_FREE(order.waiting);
    return order.sites;
}

uint64_t text_key(const char *context, const char *source) {
    uint64_t both[] = {hash_text(context), hash_text(source)};
    return hash_bytes(both, sizeof both);
}
