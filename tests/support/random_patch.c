#include "support/random_patch.h"

#include "support/workshop.h"

typedef enum {
    MONTHS,
    WEEKDAYS,
    PHASES,
    STATS,
    CHOICES,
    VILLAGERS,
    OPPORTUNITIES,
    CONDITIONS,
    SCHEDULES,
    KINDS
} record_kind;

static const char *const kind_names[KINDS] = {"months",        "weekdays",   "phases",
                                              "stats",         "choices",    "villagers",
                                              "opportunities", "conditions", "schedules"};

/* Records refer to each other by number. The last number is for a record that the patch adds. */
enum { RECORDS = 5, NOBODY = -1, RENAMED_BY = 10 };

typedef struct trigger {
    uint32_t choices; /* a bit for each */
    bool needs_all;
} trigger;

/* Each kind reads the members that it has a use for. */
typedef struct sketch {
    int heir; /* itself, the record that it is merged into, or NOBODY if it is absent */
    bool is_renamed;
    uint32_t size; /* a month's days, or a stat's limit */
    bool once;
    bool per_villager;
    bool has_menu;
    trigger enable;
    trigger disable;
} sketch;

typedef struct edition {
    sketch records[KINDS][RECORDS];
    int first[KINDS]; /* the number that is written first; the others follow round */
    bool lacks[KINDS];
} edition;

/* ---- Making it up ---- */

static trigger random_trigger(dice *rng) {
    uint32_t choices = 1U << dice_below(rng, RECORDS);
    choices |= 1U << dice_below(rng, RECORDS);
    bool needs_all = dice_chance(rng, 30);
    return (trigger){dice_chance(rng, 25) ? choices : 0, needs_all};
}

static void revise(dice *rng, sketch *record, uint32_t percent) {
    record->size = dice_chance(rng, percent) ? dice_below(rng, 3) : record->size;
    record->once ^= dice_chance(rng, percent / 2);
    record->per_villager ^= dice_chance(rng, percent / 2);
    record->has_menu ^= dice_chance(rng, percent / 2);
    record->enable = dice_chance(rng, percent) ? random_trigger(rng) : record->enable;
    record->disable = dice_chance(rng, percent) ? random_trigger(rng) : record->disable;
}

static edition first_edition(dice *rng) {
    edition game = {0};
    for (record_kind kind = 0; kind < KINDS; kind++) {
        for (int number = 0; number < RECORDS; number++) {
            game.records[kind][number].heir = number < RECORDS - 1 ? number : NOBODY;
            revise(rng, &game.records[kind][number], 90);
        }
        game.lacks[kind] = kind <= PHASES && dice_chance(rng, 15);
    }
    return game;
}

/* Record 0 always stays, and so can take others in. */
static void edit(dice *rng, edition *game) {
    record_kind kind = (record_kind)dice_below(rng, KINDS + 2);
    kind = kind < KINDS ? kind : CHOICES;
    int number = dice_between(rng, 1, RECORDS - 2);
    sketch *record = &game->records[kind][number];
    switch (dice_below(rng, 9)) {
    case 0: game->records[kind][RECORDS - 1].heir = RECORDS - 1; break;
    case 1: record->heir = NOBODY; break;
    case 2: record->is_renamed = true; break;
    case 3: record->heir = 0; break;
    case 4: game->first[kind] = number; break;
    case 5: game->lacks[dice_below(rng, PHASES + 1)] ^= true; break;
    default: revise(rng, record, 50);
    }
}

/* ---- Writing it, with ' for " ---- */

static void write_id(buffer *json, const edition *game, record_kind kind, int number) {
    int heir = game->records[kind][number].heir;
    heir = heir == NOBODY ? 0 : heir;
    buffer_printf(json, "'r%d'", heir + (game->records[kind][heir].is_renamed ? RENAMED_BY : 0));
}

static void write_choices(buffer *json, const edition *game, const char *key, uint32_t choices) {
    uint32_t heirs = 0;
    for (int number = 0; number < RECORDS; number++) {
        int heir = game->records[CHOICES][number].heir;
        heirs |= heir != NOBODY && (choices >> number & 1) ? 1U << heir : 0;
    }
    buffer_printf(json, ", '%s': [", key);
    for (int number = 0; number < RECORDS; number++) {
        if (heirs >> number & 1) {
            write_id(json, game, CHOICES, number);
            buffer_add_char(json, ',');
        }
    }
    buffer_add_char(json, ']');
}

static void write_enabling(buffer *json, const edition *game, const sketch *record) {
    if (record->enable.choices) {
        write_choices(json, game, "isEnabledBy", record->enable.choices | 1);
        buffer_add_text(json, record->enable.needs_all ? ", 'enableCondition': 'All'" : "");
    }
    if (record->disable.choices & ~1U) {
        write_choices(json, game, "isDisabledBy", record->disable.choices & ~1U);
    }
}

static void write_former_ids(buffer *json, const sketch *records, int number) {
    buffer_add_text(json, ", 'formerIds': [");
    for (int other = 0; other < RECORDS; other++) {
        if (records[other].heir == number && (other != number || records[other].is_renamed)) {
            buffer_printf(json, "'r%d',", other);
        }
    }
    buffer_add_char(json, ']');
}

static void write_fields(buffer *json, const edition *game, record_kind kind, int number) {
    const sketch *record = &game->records[kind][number];
    if (kind >= CHOICES && number > 0) {
        write_enabling(json, game, record);
    }
    if (kind == STATS || kind == CHOICES) {
        buffer_printf(json, ", 'perVillager': %d", record->per_villager);
    }
    if (kind == CHOICES || kind == OPPORTUNITIES) {
        buffer_printf(json, ", 'once': %d", record->once);
    }
    if (kind == VILLAGERS || kind == OPPORTUNITIES || (kind == CHOICES && record->has_menu)) {
        write_choices(json, game, "choices", (1U << RECORDS) - 1);
    }
    if (kind == OPPORTUNITIES || kind == SCHEDULES) {
        buffer_add_text(json, kind == SCHEDULES ? ", 'destination': 'green'"
                                                : ", 'destinations': ['green']");
        buffer_add_text(json, ", 'villager': ");
        write_id(json, game, VILLAGERS, number);
    } else if (kind == MONTHS || kind == STATS) {
        buffer_printf(json, kind == MONTHS ? ", 'days': %d" : ", 'max': %d", (int)record->size + 2);
    }
}

static thorp_pack *bake_edition(const edition *game) {
    buffer json = {0};
    buffer_add_text(&json, "{'project': {'thorp': '1.1'},"
                           "'destinations': [{'id': 'green', 'spawnpoints': ['oak', 'elm']}]");
    for (record_kind kind = 0; kind < KINDS; kind++) {
        buffer_printf(&json, ", '%s': [", kind_names[kind]);
        for (int i = 0; i < RECORDS && !game->lacks[kind]; i++) {
            int number = (game->first[kind] + i) % RECORDS;
            if (game->records[kind][number].heir == number) {
                buffer_add_text(&json, "{'id': ");
                write_id(&json, game, kind, number);
                write_former_ids(&json, game->records[kind], number);
                write_fields(&json, game, kind, number);
                buffer_add_text(&json, "},");
            }
        }
        buffer_add_char(&json, ']');
    }
    buffer_add_char(&json, '}');
    thorp_pack *pack = bake_text(json.bytes);
    buffer_free(&json);
    return pack;
}

patched_game bake_random_patch(dice *rng) {
    edition game = first_edition(rng);
    thorp_pack *before = bake_edition(&game);
    for (int edits = dice_between(rng, 1, 3); edits > 0; edits--) {
        edit(rng, &game);
    }
    return (patched_game){before, bake_edition(&game)};
}
