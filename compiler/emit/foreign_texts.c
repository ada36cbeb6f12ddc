/* Finds an add-on's translations of its base's texts, and names each as th_foreign_text_key asks.
 */
#include "base/hash.h"
#include "emit/add_on_part.h"
#include "format/pack.h"
#include "model/add_on/mentions.h"

typedef struct text_finder {
    const model *content;
    foreign_text_list found;
    uint32_t database;
    uint32_t owner;
    hash_map alike;     /* from the key of the owner's first such text to an index into `earlier` */
    index_list earlier; /* how many of them have come */
} text_finder;

static void visit(text_finder *finder, const translatable *text, text_kind kind,
                  const char *speaker) {
    if (!text->source || !*text->source) {
        return;
    }
    uint64_t text_hash = hash_text(text->source);
    uint64_t speaker_hash = speaker ? hash_text(speaker) : 0;
    uint32_t group =
        hash_map_add(&finder->alike, th_foreign_text_key(kind, text_hash, speaker_hash, 0),
                     finder->earlier.count);
    if (group == finder->earlier.count) {
        LIST_PUSH(finder->earlier, 0);
    }
    uint64_t key =
        th_foreign_text_key(kind, text_hash, speaker_hash, finder->earlier.items[group]++);
    for (const translation *next = text->translations; next; next = next->next) {
        if (text_is_in_base(finder->content, text->source) &&
            !text_is_in_base(finder->content, next->text)) {
            LIST_PUSH(finder->found, (foreign_text){key, finder->database, finder->owner,
                                                    next->locale, next->text});
        }
    }
}

static void visit_properties(text_finder *finder, field_list fields, property_list properties) {
    for (uint32_t i = 0; i < properties.count; i++) {
        const property *given = &properties.items[i];
        bool is_text = fields.items[given->field].type == THORP_VALUE_TEXT;
        for (uint32_t k = 0; is_text && k < given->values.count; k++) {
            visit(finder, &given->values.items[k].text, TEXT_OF_VALUE, NULL);
        }
    }
}

static void visit_arguments(text_finder *finder, const choice *answer) {
    for (uint32_t i = 0; i < answer->effects.count; i++) {
        const effect *call = &answer->effects.items[i];
        if (call->kind == THORP_EFFECT_BEHAVIOR) {
            const record *behavior =
                model_record(finder->content, DB_BEHAVIORS, call->target.index);
            visit_properties(finder, behavior->as.arguments, call->arguments);
        }
    }
}

static void visit_scenario(text_finder *finder, const scenario *scene) {
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        const scenario_object *object = &scene->objects.items[i];
        visit(finder, &object->name, TEXT_OF_OBJECT, NULL);
        for (uint32_t k = 0; k < object->states.count; k++) {
            visit(finder, &object->states.items[k].name, TEXT_OF_STATE, NULL);
        }
    }
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        visit(finder, &scene->steps.items[i].message, TEXT_OF_STEP, NULL);
    }
}

static void begin_owner(text_finder *finder, uint32_t database_index, uint32_t index) {
    hash_map_free(&finder->alike);
    finder->earlier.count = 0;
    finder->database = database_index;
    finder->owner = index;
}

static void visit_record(text_finder *finder, const record *item) {
    const model *content = finder->content;
    visit(finder, &details_of(item)->name, TEXT_OF_NAME, NULL);
    visit(finder, &item->text, TEXT_OF_ITEM, NULL);
    visit_properties(finder, content->databases.items[finder->database].fields,
                     details_of(item)->properties);
    if (finder->database == DB_CHOICES) {
        visit_arguments(finder, &item->as.choice);
    } else if (finder->database == DB_SCENARIOS) {
        visit_scenario(finder, item->as.scenario);
    }
    for (uint32_t i = 0; i < item->lines.count; i++) {
        const line *said = &item->lines.items[i];
        visit(finder, &said->text, TEXT_OF_LINE, said->speaker.id);
        visit_properties(finder, line_fields_of(content), said->properties);
    }
}

foreign_text_list find_foreign_texts(const model *whole) {
    text_finder finder = {whole};
    if (whole->add_on->own_locale_count == 0) {
        return finder.found;
    }
    begin_owner(&finder, NO_INDEX, NO_INDEX);
    visit(&finder, whole->project.title, TEXT_OF_TITLE, NULL);
    for (uint32_t d = 0; d < whole->add_on->base_database_count; d++) {
        visit(&finder, &whole->databases.items[d].title, TEXT_OF_TITLE, NULL);
    }
    for (uint32_t d = 0; d < whole->databases.count; d++) {
        for (uint32_t i = 0; i < model_count(whole, d); i++) {
            const record *item = model_record(whole, d, i);
            if (place_is_in_base(item->at) && is_within_reach(whole, d, i)) {
                begin_owner(&finder, d, i);
                visit_record(&finder, item);
            }
        }
    }
    hash_map_free(&finder.alike);
    LIST_FREE(finder.earlier);
    return finder.found;
}
