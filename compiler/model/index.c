#include "model/index.h"

#include "base/hash.h"
#include "model/add_on/add_on.h"
#include "model/fields.h"
#include "model/sort.h"
#include "platform/platform.h"
#include "source/spelling.h"

#include <inttypes.h>
#include <string.h>

/* A record that was dropped for the sake of an earlier one. */
typedef struct clash {
    const record *dropped;
    const record *kept;
} clash;

typedef LIST(clash) clash_list;

typedef struct indexer {
    model *content;
    diagnostics *log;
    clash_list *clashes; /* for each database */
} indexer;

/* ---- Hashes ---- */

/* Built-in names are written nowhere. */
static void note_other(diagnostic *entry, place at, const char *id) {
    if (at.file != NO_INDEX || place_is_in_base(at)) {
        diagnostic_note(entry, at, "\"%s\" is here", id);
    }
}

void report_collision(diagnostics *log, const char *name, place at, const char *other,
                      place other_at) {
    diagnostic *entry =
        report(log, CODE_HASH_COLLISION, at, "\"%s\" and \"%s\" have the same hash", name, other);
    note_other(entry, other_at, other);
    diagnostic_suggest(entry, "rename one of them");
}

void check_hash_is_usable(diagnostics *log, const char *name, uint64_t hash, place at) {
    if (hash == 0) {
        diagnostic *entry = report(log, CODE_HASH_COLLISION, at,
                                   "\"%s\" has the hash 0, which stands for no ID at all", name);
        diagnostic_suggest(entry, "rename it");
    }
}

static void fill_map(database *table, clash_list *clashes, diagnostics *log) {
    record **records = table->records.items;
    uint32_t kept = 0;
    hash_map_reserve(&table->by_hash, table->records.count);
    for (uint32_t i = 0; i < table->records.count; i++) {
        record *next = records[i];
        uint32_t first = hash_map_add(&table->by_hash, next->hash, kept);
        if (first == kept) {
            check_hash_is_usable(log, next->id, next->hash, next->at);
            records[kept++] = next;
        } else {
            LIST_PUSH(*clashes, (clash){next, records[first]});
        }
    }
    table->records.count = kept;
}

/* ---- IDs that are easily confused ---- */

static bool is_lower_ascii(const char *id) {
    while (*id && !(*id & 0x80) && (*id < 'A' || *id > 'Z')) {
        id++;
    }
    return !*id;
}

static void check_letter_case(const database *table, diagnostics *log) {
    hash_map folded = {0};
    for (uint32_t i = 0; i < table->records.count; i++) {
        const record *next = table->records.items[i];
        uint64_t hash = is_lower_ascii(next->id) ? next->hash : caseless_hash(next->id);
        if (hash == next->hash) {
            continue;
        }
        uint32_t twin = hash_map_find(&table->by_hash, hash);
        twin = twin != NO_INDEX ? twin : hash_map_add(&folded, hash, i);
        if (twin != i) {
            const record *other = table->records.items[twin];
            const record *later = compare_places(next->at, other->at) > 0 ? next : other;
            const record *earlier = later == next ? other : next;
            diagnostic *entry = report(log, CODE_SIMILAR_IDS, later->at,
                                       "\"%s\" and \"%s\" in %s differ only in letter case",
                                       later->id, earlier->id, table->name);
            note_other(entry, earlier->at, earlier->id);
        }
    }
    hash_map_free(&folded);
}

/* ---- Former IDs ---- */

static void report_former_id(diagnostics *log, const former_id *former, former_id rival,
                             const char *why) {
    if (strcmp(former->id, rival.id) != 0) {
        report_collision(log, former->id, former->at, rival.id, rival.at);
        return;
    }
    diagnostic *entry =
        report(log, CODE_BAD_FORMER_ID, former->at, "the former ID \"%s\" %s", former->id, why);
    note_other(entry, rival.at, rival.id);
}

static void check_former_ids(const database *table, diagnostics *log) {
    LIST(former_id) all = {0};
    hash_map by_hash = {0};
    for (uint32_t i = 0; i < table->records.count; i++) {
        const record *owner = table->records.items[i];
        for (uint32_t j = 0; j < details_of(owner)->former_ids.count; j++) {
            const former_id *former = &details_of(owner)->former_ids.items[j];
            uint64_t hash = hash_text(former->id);
            uint32_t live = hash_map_find(&table->by_hash, hash);
            uint32_t first = hash_map_add(&by_hash, hash, all.count);
            LIST_PUSH(all, *former);
            check_hash_is_usable(log, former->id, hash, former->at);
            if (live != NO_INDEX) {
                const record *user = table->records.items[live];
                report_former_id(log, former, (former_id){user->id, user->at}, "is still in use");
            } else if (first + 1 < all.count) {
                report_former_id(log, former, all.items[first], "belongs to two records");
            }
        }
    }
    LIST_FREE(all);
    hash_map_free(&by_hash);
}

/* ---- One database ---- */

static void check_record_limit(const database *table, uint32_t index, diagnostics *log) {
    bool has_own_limit = index < BUILT_IN_DATABASES && database_specs[index].limit;
    uint32_t limit = has_own_limit ? database_specs[index].limit : MAX_RECORDS;
    if (table->records.count > limit) {
        report(log, CODE_LIMIT, table->records.items[limit]->at,
               "\"%s\" has %" PRIu32 " records, and its limit is %" PRIu32, table->name,
               table->records.count, limit);
    }
}

static const record *first_written(const database *table) {
    uint32_t index = 0;
    while (place_is_in_base(table->records.items[index]->at)) {
        index++;
    }
    return table->records.items[index];
}

static void check_are_together(const database *table, diagnostic_code code, diagnostics *log) {
    for (uint32_t i = 1; i < table->records.count; i++) {
        const record *next = table->records.items[i];
        place before = table->records.items[i - 1]->at;
        if (next->at.file != before.file && !place_is_in_base(before)) {
            diagnostic *entry =
                report(log, code, next->at, "%s are in more than one file, so they have no order",
                       table->name);
            diagnostic_note(entry, first_written(table)->at, "others are here");
            diagnostic_suggest(entry, "move them all into one file");
        }
    }
}

static void index_database(void *context, size_t position, unsigned worker) {
    (void)worker;
    const indexer *pass = context;
    uint32_t index = (uint32_t)position;
    database *table = &pass->content->databases.items[index];
    bool is_ordered = index < BUILT_IN_DATABASES && database_specs[index].is_ordered;
    if (!is_ordered) {
        sort_records(table->records.items, table->records.count);
    }
    fill_map(table, &pass->clashes[index], pass->log);
    check_record_limit(table, index, pass->log);
    check_former_ids(table, pass->log);
    if (is_ordered) {
        check_are_together(table, index == DB_CHAPTERS ? CODE_SPLIT_CHAPTERS : CODE_SPLIT_CALENDAR,
                           pass->log);
    }
    if (index != DB_SYMBOLS) {
        check_letter_case(table, pass->log);
    }
}

/* ---- Clashes ---- */

static uint64_t place_key(place at) {
    return hash_bytes(&at, sizeof at);
}

static void add_places(hash_map *places, reference_list list) {
    for (uint32_t i = 0; i < list.count; i++) {
        hash_map_add(places, place_key(list.items[i].at), 0);
    }
}

static void add_inner_places(hash_map *places, uint32_t index, const record *parent) {
    if (index == DB_OPPORTUNITIES) {
        add_places(places, parent->as.opportunity->choices);
        add_places(places, parent->as.opportunity->topics);
    } else if (index == DB_VILLAGERS) {
        add_places(places, parent->as.villager.choices);
        add_places(places, parent->as.villager.topics);
    } else if (index == DB_CHOICES) {
        add_places(places, extras_of(&parent->as.choice)->follow_ups);
        add_places(places, extras_of(&parent->as.choice)->outcomes);
    } else if (index == DB_DESTINATIONS) {
        add_places(places, parent->as.spawnpoints);
    }
}

/* A record that was pasted twice brings its inner records twice, which is the same mistake. */
static hash_map places_inside_repeats(const clash_list *clashes) {
    hash_map inner = {0};
    for (uint32_t index = 0; index < BUILT_IN_DATABASES; index++) {
        for (uint32_t i = 0; i < clashes[index].count; i++) {
            add_inner_places(&inner, index, clashes[index].items[i].dropped);
        }
    }
    return inner;
}

static void report_clash(const indexer *pass, uint32_t index, clash pair, const hash_map *inner) {
    const record *dropped = pair.dropped;
    if (strcmp(dropped->id, pair.kept->id) != 0) {
        report_collision(pass->log, dropped->id, dropped->at, pair.kept->id, pair.kept->at);
        unread_add_text(&pass->content->unread, dropped->id, strlen(dropped->id));
    } else if (index != DB_SYMBOLS && hash_map_find(inner, place_key(dropped->at)) == NO_INDEX) {
        diagnostic *entry =
            report(pass->log, CODE_DUPLICATE_ID, dropped->at, "\"%s\" is defined twice in %s",
                   dropped->id, pass->content->databases.items[index].name);
        diagnostic_note(entry, pair.kept->at, "it is first defined here");
        if (place_is_in_base(pair.kept->at)) {
            diagnostic_suggest(entry, "choose another ID, or change that record in \"patches\"");
        } else if (index == DB_CHOICES) {
            diagnostic_suggest(entry,
                               "rename one, or define it once and list only its ID elsewhere");
        }
    }
}

bool index_databases(model *content, unsigned threads, diagnostics *log) {
    uint32_t count = content->databases.count;
    indexer pass = {content, log, memory_allocate_zeroed(count, sizeof(clash_list))};
    platform_run_parallel(count, threads, index_database, &pass);
    hash_map inner = places_inside_repeats(pass.clashes);
    bool all_kept = true;
    for (uint32_t index = 0; index < count; index++) {
        for (uint32_t i = 0; i < pass.clashes[index].count; i++) {
            report_clash(&pass, index, pass.clashes[index].items[i], &inner);
            all_kept &= index == DB_SYMBOLS;
        }
        LIST_FREE(pass.clashes[index]);
    }
    hash_map_free(&inner);
    free(pass.clashes);
    return all_kept;
}
