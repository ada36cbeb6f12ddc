/* Where each opportunity may stand. */
#include "model/add_on/add_on.h"
#include "model/resolve.h"

#include <string.h>

static reference_list spawnpoints_of(const model *content, const reference *destination) {
    return destination->index == NO_INDEX
               ? (reference_list){0}
               : model_record(content, DB_DESTINATIONS, destination->index)->as.spawnpoints;
}

static void assign_destinations(const model *content) {
    for (uint32_t i = 0; i < model_count(content, DB_DESTINATIONS); i++) {
        reference_list list = model_record(content, DB_DESTINATIONS, i)->as.spawnpoints;
        for (uint32_t j = 0; j < list.count; j++) {
            if (list.items[j].index != NO_INDEX) {
                model_record(content, DB_SPAWNPOINTS, list.items[j].index)->as.destination = i;
            }
        }
    }
}

static int compare_by_index(const void *left, const void *right) {
    return compare_indices(&((const reference *)left)->index, &((const reference *)right)->index);
}

static bool is_covered(const model *content, const opportunity *talk, const reference *spawnpoint) {
    if (spawnpoint->index == NO_INDEX) {
        return false;
    }
    reference key = {.index =
                         model_record(content, DB_SPAWNPOINTS, spawnpoint->index)->as.destination};
    reference_list list = talk->written.destinations;
    return bsearch(&key, list.items, list.count, sizeof key, compare_by_index);
}

/* Counts its spawnpoints, and puts them in `out` if that is not NULL. */
static uint32_t list_spawnpoints(const model *content, const opportunity *talk, reference *out) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < talk->written.destinations.count; i++) {
        reference_list there = spawnpoints_of(content, &talk->written.destinations.items[i]);
        if (out && there.count) {
            memcpy(out + count, there.items, there.count * sizeof *out);
        }
        count += there.count;
    }
    for (uint32_t i = 0; i < talk->written.spawnpoints.count; i++) {
        const reference *spawnpoint = &talk->written.spawnpoints.items[i];
        if (!talk->written.destinations.count || !is_covered(content, talk, spawnpoint)) {
            if (out) {
                out[count] = *spawnpoint;
            }
            count++;
        }
    }
    return count;
}

static bool pairs_fit(const resolver *pass) {
    uint64_t pairs = 0;
    for (uint32_t i = 0; i < model_count(pass->content, DB_OPPORTUNITIES); i++) {
        const record *item = model_record(pass->content, DB_OPPORTUNITIES, i);
        pairs += list_spawnpoints(pass->content, item->as.opportunity, NULL);
        if (pairs > MAX_STANDING_PAIRS) {
            diagnostic *entry =
                report(pass->log, CODE_LIMIT, item->at,
                       "with this one, there are more pairs of an opportunity and a "
                       "spawnpoint where it may stand than the limit of %d",
                       MAX_STANDING_PAIRS);
            diagnostic_suggest(entry, "let opportunities stand in fewer places");
            return false;
        }
    }
    return true;
}

static reference_list all_spawnpoints(model *content, const opportunity *talk) {
    if (!talk->written.destinations.count) {
        return talk->written.spawnpoints;
    }
    if (talk->written.destinations.count == 1 && !talk->written.spawnpoints.count) {
        return spawnpoints_of(content, talk->written.destinations.items);
    }
    uint32_t count = list_spawnpoints(content, talk, NULL);
    reference_list all = {ARENA_NEW(&content->pool, reference, count), count};
    list_spawnpoints(content, talk, all.items);
    LIST_SORT(all, compare_by_index);
    return all;
}

static void spell_out_carriers(model *content) {
    for (uint32_t i = 0; i < content->add_on->patches.count; i++) {
        const record_patch *change = content->add_on->patches.items[i];
        for (int step = 0; change->database == DB_OPPORTUNITIES && step < PATCH_STEPS; step++) {
            if (change->carriers[step]) {
                opportunity *talk = change->carriers[step]->as.opportunity;
                talk->spawnpoints = all_spawnpoints(content, talk);
            }
        }
    }
}

void settle_spawnpoints(const resolver *pass) {
    model *content = pass->content;
    assign_destinations(content);
    bool fit = pairs_fit(pass);
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITIES); i++) {
        opportunity *talk = model_record(content, DB_OPPORTUNITIES, i)->as.opportunity;
        talk->spawnpoints = fit ? all_spawnpoints(content, talk) : (reference_list){0};
    }
    if (fit && content->add_on) {
        spell_out_carriers(content);
    }
}
