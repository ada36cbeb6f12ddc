/* A village's life: its memory, its first state and its end. */
#include "src/rules/village.h"

#include "src/pack/find.h"
#include "src/platform/allocator.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/menus.h"
#include "src/rules/requirements.h"

enum {
    UUID_LENGTH = 36,
    KNOWN_VILLAGE_FLAGS =
        THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL | THORP_VILLAGE_TRANSCRIPT
};

/* Hands out parts of one block. With no block yet, it only measures. */
typedef struct block_carver {
    uint8_t *block;
    uint64_t used;
} block_carver;

static void *carve(block_carver *carver, uint64_t count, size_t item_size) {
    void *part = carver->block ? carver->block + carver->used : NULL;
    carver->used += (count * item_size + 7) / 8 * 8;
    return part;
}

#define CARVE(carver, array, count) ((array) = carve(carver, count, sizeof *(array)))

/* Returns how much of the block, from its start, must be zeroed. The rest is written before it is
 * read, and leaving it untouched spares a large village most of its page faults. */
static uint64_t carve_block(thorp_village *village, block_carver *carver) {
    const uint32_t *n = village->pack->extents;
    uint32_t row_words = village->pack->row_words;
    scratch_memory *scratch = &village->scratch;
    seating *seats = &scratch->seats;
    uint32_t posts = n[N_POSTS] + 1; /* SEAT_POST may name one more */
    CARVE(carver, village->countdowns, n[N_COUNTDOWNS]);
    CARVE(carver, village->made_rows, n[N_CHOICES]);
    CARVE(carver, village->ever_made, words_for_bits(n[N_CHOICES]));
    CARVE(carver, village->answered_on, n[N_OPPORTUNITIES]);
    CARVE(carver, village->spent, words_for_bits(n[N_OPPORTUNITIES]));
    CARVE(carver, village->cooling, words_for_bits(n[N_OPPORTUNITIES]));
    CARVE(carver, village->run.states, n[N_OBJECTS]);
    CARVE(carver, seats->counted, n[N_BENCHES]);
    CARVE(carver, seats->guest_counts, posts);
    CARVE(carver, seats->counted_rows, posts);
    CARVE(carver, seats->live_rows, posts);
    uint64_t zeroed = carver->used;
    CARVE(carver, village->enabled, row_words);
    CARVE(carver, village->enabled_at_dawn, row_words);
    CARVE(carver, village->enabled_at_board, row_words);
    CARVE(carver, village->first_stat_cells, n[N_STATS]);
    CARVE(carver, village->stat_cells, village->stat_cell_count);
    CARVE(carver, village->slot_at, n[N_SPAWNPOINTS]);
    CARVE(carver, village->places, n[N_VILLAGERS]);
    CARVE(carver, village->menus, (uint64_t)n[N_SPAWNPOINTS] + n[N_VILLAGERS]);
    CARVE(carver, village->visited, words_for_bits(n[N_VILLAGERS]));
    CARVE(carver, village->run.outcome_states, n[N_OBJECTS]);
    seats->available = CARVE(carver, scratch->available, row_words);
    CARVE(carver, seats->live, n[N_BENCHES]);
    CARVE(carver, seats->details, n[N_SEATS]);
    CARVE(carver, seats->tournament_words, th_tournament_words(posts));
    CARVE(carver, scratch->contenders, (uint64_t)n[N_OPPORTUNITIES] + n[N_TOPICS] + n[N_OUTCOMES]);
    CARVE(carver, scratch->villagers, n[N_VILLAGERS]);
    CARVE(carver, scratch->effects, words_for_bits(n[N_EFFECTS]));
    CARVE(carver, scratch->frames, scratch->frame_count);
    CARVE(carver, village->made, n[N_CHOICES]);
    CARVE(carver, village->made_at_board, n[N_CHOICES]);
    return zeroed;
}

static uint32_t cells_of_stat(const thorp_pack *pack, uint32_t stat) {
    return th_stat_limits(pack, stat)->per_villager ? pack->extents[N_VILLAGERS] : 1;
}

static thorp_result allocate_block(thorp_village *village) {
    const thorp_pack *pack = village->pack;
    uint64_t stat_cell_count = 0;
    for (uint32_t stat = 0; stat < pack->extents[N_STATS]; stat++) {
        stat_cell_count += cells_of_stat(pack, stat);
    }
    TRY(th_need(stat_cell_count <= MAX_STAT_VALUES, THORP_ERROR_LIMIT));
    village->stat_cell_count = (uint32_t)stat_cell_count;
    village->scratch.frame_count = th_most_clause_frames(pack);
    block_carver carver = {0};
    uint64_t zeroed = carve_block(village, &carver);
    village->block = th_allocate(&village->allocator, carver.used);
    TRY(th_need(village->block != NULL, THORP_ERROR_MEMORY));
    village->block_size = (size_t)carver.used;
    memset(village->block, 0, (size_t)zeroed);
    carve_block(village, &(block_carver){village->block, 0});
    return THORP_OK;
}

static void set_first_state(thorp_village *village) {
    const thorp_pack *pack = village->pack;
    size_t row_size = pack->row_words * sizeof(uint64_t);
    memcpy(village->enabled, th_row(pack, ROW_STARTS_ENABLED), row_size);
    memcpy(village->enabled_at_dawn, village->enabled, row_size);
    memcpy(village->enabled_at_board, village->enabled, row_size);
    memset(village->places, 0xFF, pack->extents[N_VILLAGERS] * sizeof(uint32_t));
    memset(village->slot_at, 0xFF, pack->extents[N_SPAWNPOINTS] * sizeof(uint32_t));
    uint32_t cell = 0;
    for (uint32_t stat = 0; stat < pack->extents[N_STATS]; stat++) {
        village->first_stat_cells[stat] = cell;
        int32_t start = th_stat_limits(pack, stat)->start;
        for (uint32_t left = cells_of_stat(pack, stat); left > 0; left--) {
            village->stat_cells[cell++] = (stat_value){start, start, 0};
        }
    }
    village->chapter = (chapter_fact){th_item(pack, DB_CHAPTERS, 0), NONE};
    th_forget_conversations(village);
    village->run.scenario = village->run.outcome_scenario = NONE;
    village->run.on_gold = NONE;
}

static thorp_result start_up(thorp_village *village, const char *seed) {
    TRY(ARRAY_APPEND(&village->allocator, village->seed, seed, strlen(seed) + 1));
    village->seed_hash = thorp_id_hash(seed);
    TRY(allocate_block(village));
    set_first_state(village);
    TRY(th_events_preallocate(village));
    return th_journal_begin(village, 0);
}

/* A random UUID of version 4. */
static thorp_result make_uuid(char text[UUID_LENGTH + 1]) {
    uint8_t bytes[ENTROPY_BYTES];
    TRY(th_platform_entropy(bytes));
    bytes[6] = (bytes[6] & 0x0F) | 0x40;
    bytes[8] = (bytes[8] & 0x3F) | 0x80;
    for (int i = 0; i < ENTROPY_BYTES; i++) {
        if (i == 4 || i == 6 || i == 8 || i == 10) {
            *text++ = '-';
        }
        *text++ = "0123456789abcdef"[bytes[i] >> 4];
        *text++ = "0123456789abcdef"[bytes[i] & 0x0F];
    }
    *text = '\0';
    return THORP_OK;
}

thorp_result thorp_village_create(const thorp_pack *pack, const thorp_village_desc *desc,
                                  thorp_village **village) {
    thorp_village_desc options;
    TRY(th_desc_read(desc, &options, sizeof options, KNOWN_VILLAGE_FLAGS));
    TRY(th_need(pack && village && options.counter < COUNTER_LIMIT, THORP_ERROR_ARGUMENT));
    TRY(th_need(pack->extents[N_EXTENDED_PROJECTS] == 0, THORP_ERROR_ADD_ON));
    TRY(th_need(options.reserved == 0, THORP_ERROR_NEWER));
    thorp_allocator allocator;
    TRY(th_allocator_choose(options.allocator, &allocator));
    char uuid[UUID_LENGTH + 1];
    if (!options.seed) {
        TRY(make_uuid(uuid));
    }
    thorp_village *fresh = th_allocate(&allocator, sizeof *fresh);
    TRY(th_need(fresh != NULL, THORP_ERROR_MEMORY));
    *fresh = (thorp_village){
        .pack = pack,
        .allocator = allocator,
        .flags = options.flags,
        .history_days = options.history_days,
        .journal_days = options.journal_days,
        .counts.counter = options.counter,
    };
    thorp_result result = start_up(fresh, options.seed ? options.seed : uuid);
    if (result != THORP_OK) {
        thorp_village_destroy(fresh);
        return result;
    }
    *village = fresh;
    return THORP_OK;
}

thorp_result th_village_like(const thorp_village *model, const char *seed, uint32_t more_flags,
                             thorp_village **village) {
    thorp_village_desc desc = {
        .size = sizeof desc,
        .flags = model->flags | more_flags,
        .seed = seed,
        .history_days = model->history_days,
        .journal_days = model->journal_days,
        .allocator = &model->allocator,
    };
    return thorp_village_create(model->pack, &desc, village);
}

void thorp_village_destroy(thorp_village *village) {
    if (!village) {
        return;
    }
    thorp_allocator allocator = village->allocator;
    th_boards_release(&allocator, &village->history);
    th_board_release(&allocator, &village->spare_board);
    th_journal_release(&allocator, &village->journal);
    ARRAY_RELEASE(&allocator, village->seed);
    ARRAY_RELEASE(&allocator, village->run.log);
    ARRAY_RELEASE(&allocator, village->events);
    ARRAY_RELEASE(&allocator, village->transcript);
    ARRAY_RELEASE(&allocator, village->made_with.records);
    ARRAY_RELEASE(&allocator, village->made_with.buckets);
    ARRAY_RELEASE(&allocator, village->dormant.names);
    ARRAY_RELEASE(&allocator, village->dormant.text);
    ARRAY_RELEASE(&allocator, village->dormant_facts);
    ARRAY_RELEASE(&allocator, village->lost_run);
    ARRAY_RELEASE(&allocator, village->findings);
    th_release(&allocator, village->block, village->block_size);
    th_release(&allocator, village, sizeof *village);
}

void th_village_replace(thorp_village *village, thorp_village *fresh) {
    thorp_village old = *village;
    *village = *fresh;
    *fresh = old;
    thorp_village_destroy(fresh);
}

thorp_result th_village_find(const thorp_village *village, enum database_index database,
                             thorp_id hash, uint32_t *index) {
    return th_find_index(village ? village->pack : NULL, database, hash, index);
}

thorp_result th_prepare(thorp_village *village, size_t event_count) {
    TRY(th_events_reserve(village, event_count));
    return th_journal_reserve(village);
}

thorp_result th_prepare_work(thorp_village *village, size_t event_count, const workload *work) {
    bool keeps_transcript = village->flags & THORP_VILLAGE_TRANSCRIPT;
    uint64_t events = event_count + work->events + (keeps_transcript ? work->lines : 0);
    TRY(th_need(work->makings <= UINT32_MAX - village->counts.choices_made && events <= INT32_MAX,
                THORP_ERROR_LIMIT));
    TRY(ARRAY_RESERVE(&village->allocator, village->transcript,
                      keeps_transcript ? (size_t)events : 0));
    TRY(th_reserve_speaker_records(
        village, th_has_section(village->pack, CHOICE_FLAGS) ? (uint32_t)work->makings : 0));
    return th_prepare(village, (size_t)events);
}
