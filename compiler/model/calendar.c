#include "model/calendar.h"

#include "base/hash.h"
#include "source/loose.h"

#include <inttypes.h>

void calendar_fields_add(calendar_fields *fields, const node *member, calendar_target target) {
    document_copy_member(&fields->written, member);
    LIST_PUSH(fields->targets, target);
}

void calendar_fields_free(calendar_fields *fields) {
    document_free(&fields->written);
    LIST_FREE(fields->targets);
}

static uint32_t month_count(const model *content) {
    return model_filter_size(content, FILTER_MONTH);
}

static bool has_own_values(const model *content, filter_kind filter) {
    uint32_t database_index = th_filters[filter].database;
    return database_index != DB_NONE && model_count(content, database_index) > 0;
}

/* After a fault, what seems wrong in a field may be right in the calendar that was meant. Months
 * that were not read would have had the word `days`. */
static bool calendar_is_known(const model *content, filter_kind filter) {
    if (filter == FILTER_MONTH) {
        return month_count(content) <= MAX_MONTHS &&
               !unread_may_define(&content->unread, DB_MONTHS, "days");
    }
    return model_filter_size(content, filter) <= MAX_WEEKDAYS;
}

/* ---- Filters ---- */

static bool read_position(const node *item, uint32_t count, uint32_t *index) {
    int64_t number = 1;
    bool valid = loose_integer(item, 1, count, &number);
    *index = (uint32_t)number - 1;
    return valid;
}

static bool read_own_day(const resolver *pass, filter_kind filter, const node *item,
                         uint32_t *index) {
    size_t length;
    const char *text = node_text(item, &length);
    if (filter == FILTER_MONTH && text && loose_is_number(text)) {
        return read_position(item, month_count(pass->content), index);
    }
    reference mention = {.at = node_place(item)};
    if (!loose_id(item, &mention.id)) {
        return false;
    }
    resolve_reference(pass, th_filters[filter].database, &mention);
    *index = mention.index;
    return mention.index != NO_INDEX;
}

static bool read_usual_day(const model *content, filter_kind filter, const node *item,
                           uint32_t *index) {
    const field_spec *spec = filter_field(filter);
    size_t length;
    const char *text = node_text(item, &length);
    if (!spec->words || (spec->max && text && strpbrk(text, "0123456789"))) {
        return read_position(item, (uint32_t)spec->max, index);
    }
    if (text && unread_may_define(&content->unread, spec->database, text)) {
        return false;
    }
    return loose_word(item, spec->words, index);
}

/* Gives a bit for each value. */
static uint32_t read_days(const resolver *pass, filter_kind filter, const node *list) {
    _Static_assert(MAX_WEEKDAYS <= 32 && MAX_MONTH_DAYS <= 32, "each value needs a bit");
    bool is_own = has_own_values(pass->content, filter);
    uint32_t named = 0;
    for (cursor at = node_items(list); cursor_next(&at);) {
        uint32_t index;
        if (is_own ? read_own_day(pass, filter, &at.item, &index)
                   : read_usual_day(pass->content, filter, &at.item, &index)) {
            named |= 1U << index;
        }
    }
    return named;
}

static reference_list list_days(model *content, filter_kind filter, uint32_t named, place at) {
    bool is_own = has_own_values(content, filter);
    reference days[32];
    uint32_t count = 0;
    for (uint32_t index = 0; named; index++, named >>= 1) {
        if (named & 1) {
            const char *id =
                is_own ? model_record(content, th_filters[filter].database, index)->id : NULL;
            days[count++] = (reference){id, at, index};
        }
    }
    return (reference_list){arena_copy(&content->pool, days, count * sizeof *days), count};
}

/* Filters with the same days share one list, but in an add-on, whose checks point at each. */
typedef struct day_lists {
    LIST(reference_list) lists;
    hash_map by_days;
} day_lists;

static reference_list share_days(model *content, day_lists *known, filter_kind filter,
                                 uint32_t named, place at) {
    if (content->add_on) {
        return list_days(content, filter, named, at);
    }
    const uint32_t key[] = {filter, named};
    uint32_t index = hash_map_add(&known->by_days, hash_bytes(key, sizeof key), known->lists.count);
    if (index == known->lists.count) {
        LIST_PUSH(known->lists, list_days(content, filter, named, NOWHERE));
    }
    return known->lists.items[index];
}

/* ---- Weathers ---- */

void fill_month_weights(uint32_t *weights, uint32_t weight) {
    for (uint32_t month = 0; month < MAX_MONTHS; month++) {
        weights[month] = weight;
    }
}

static void report_list_length(const resolver *pass, const node *list, uint32_t length) {
    if (has_own_values(pass->content, FILTER_MONTH)) {
        report(pass->log, CODE_WRONG_TYPE, node_place(list),
               "a list of weights has %" PRIu32 ", one for each month, and this has %" PRIu32,
               month_count(pass->content), length);
    } else {
        report(pass->log, CODE_WRONG_TYPE, node_place(list),
               "a list of weights has twelve, one for each month, and this has %" PRIu32, length);
    }
}

static bool read_weights_in_order(const resolver *pass, const node *item, uint32_t *weights) {
    cursor at = node_items(item);
    if (at.kind == NODE_LIST && at.count != month_count(pass->content)) {
        report_list_length(pass, item, at.count);
        return false;
    }
    bool valid = true;
    while (cursor_next(&at)) {
        valid &= loose_thousandths(&at.item, MAX_WEIGHT, &weights[at.index]);
    }
    if (at.kind != NODE_LIST) {
        fill_month_weights(weights, weights[0]);
    }
    return valid;
}

/* Like loose_fields, but for the IDs of the content's own months, with `default` after them. A
 * month's ID comes before any other meaning of a key. */
static bool gather_own_months(const resolver *pass, const node *object, node *found) {
    const model *content = pass->content;
    bool valid = true;
    for (cursor at = node_members(object); cursor_next(&at);) {
        reference month = {.at = node_key_place(&at.item)};
        if (!loose_key_id(&at.item, &month.id)) {
            valid = false;
            continue;
        }
        uint32_t index = model_find(content, DB_MONTHS, month.id);
        if (index == NO_INDEX && is_note_key(at.item.key)) {
            continue;
        }
        if (index == NO_INDEX && spelling_matches(month.id, "default")) {
            index = month_count(content);
        }
        if (index == NO_INDEX) {
            resolve_reference(pass, DB_MONTHS, &month);
            valid = false;
        } else if (node_present(&found[index])) {
            loose_key_twice(&found[index], &at.item);
            valid = false;
        } else {
            found[index] = at.item;
        }
    }
    return valid;
}

static bool read_weight_if_given(const node *item, uint32_t *weight) {
    return !node_present(item) || loose_is_blank(item) ||
           loose_thousandths(item, MAX_WEIGHT, weight);
}

static bool read_weights_by_month(const resolver *pass, const node *object, uint32_t *weights) {
    node found[MAX_MONTHS + 1] = {0};
    bool valid = has_own_values(pass->content, FILTER_MONTH)
                     ? gather_own_months(pass, object, found)
                     : loose_fields(object, &month_weight_words, CODE_UNKNOWN_FIELD,
                                    "a weight, whose keys are months and \"default\"", found);
    uint32_t count = month_count(pass->content);
    uint32_t others = 0;
    valid &= read_weight_if_given(&found[count], &others);
    fill_month_weights(weights, others);
    for (uint32_t month = 0; month < count; month++) {
        valid &= read_weight_if_given(&found[month], &weights[month]);
    }
    return valid;
}

/* Faulty weights count as the default, so that no month seems to lack a weather. */
static void read_weights(const resolver *pass, const node *item, uint32_t *weights) {
    bool valid = node_kind_of(item) == NODE_OBJECT ? read_weights_by_month(pass, item, weights)
                                                   : read_weights_in_order(pass, item, weights);
    if (!valid) {
        fill_month_weights(weights, DEFAULT_WEIGHT);
    }
}

static void add_month_name(const model *content, uint32_t month, buffer *out) {
    if (has_own_values(content, FILTER_MONTH)) {
        buffer_printf(out, "\"%s\"", model_record(content, DB_MONTHS, month)->id);
    } else {
        const char *name = vocabulary_word(&month_words, month)->name;
        buffer_printf(out, "%c%s", name[0] - 'a' + 'A', name + 1);
    }
}

void check_months_have_weather(const resolver *pass) {
    const model *content = pass->content;
    uint32_t count = model_count(content, DB_WEATHERS);
    if (!count || !calendar_is_known(content, FILTER_MONTH)) {
        return;
    }
    buffer months = {0};
    for (uint32_t month = 0; month < month_count(content); month++) {
        uint32_t any = 0;
        for (uint32_t i = 0; i < count; i++) {
            any |= model_record(content, DB_WEATHERS, i)->as.month_weights[month];
        }
        if (!any) {
            buffer_add_text(&months, months.size ? ", " : "");
            add_month_name(content, month, &months);
        }
    }
    if (months.size) {
        diagnostic *entry =
            report(pass->log, CODE_MONTH_WITHOUT_WEATHER, model_record(content, DB_WEATHERS, 0)->at,
                   "no weather has a weight above 0 in %s", months.bytes);
        diagnostic_suggest(entry, "give one a weight there; in an object of weights, a month that "
                                  "is left out has \"default\", or else 0");
    }
    buffer_free(&months);
}

/* ---- Both ---- */

static void resolve_fields_of_file(const resolver *pass, calendar_fields *fields,
                                   day_lists *known) {
    model *content = pass->content;
    fields->written.log = pass->log;
    fields->written.pool = &content->pool;
    for (cursor at = copied_members(&fields->written, fields->targets.count); cursor_next(&at);) {
        const calendar_target *target = &fields->targets.items[at.index];
        if (target->days) {
            filter_kind filter = target->filter;
            uint32_t named =
                calendar_is_known(content, filter) ? read_days(pass, filter, &at.item) : 0;
            *target->days = share_days(content, known, filter, named, node_place(&at.item));
        } else if (calendar_is_known(content, FILTER_MONTH)) {
            read_weights(pass, &at.item, target->weights);
        }
    }
}

void resolve_calendar_fields(const resolver *pass) {
    model *content = pass->content;
    day_lists known = {0};
    for (uint32_t i = 0; i < content->calendar_fields.count; i++) {
        resolve_fields_of_file(pass, content->calendar_fields.items[i], &known);
    }
    LIST_FREE(known.lists);
    hash_map_free(&known.by_days);
}
