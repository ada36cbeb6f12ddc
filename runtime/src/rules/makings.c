#include "src/rules/makings.h"

#include "src/base/hash.h"
#include "src/pack/records.h"
#include "src/rules/history.h"

static const making never;

/* ---- Records by speaker ---- */

/* The bucket that holds their record, or else the empty one where it belongs. */
static uint32_t *find_bucket(const speaker_records *table, id_ref choice, id_ref speaker) {
    uint32_t bucket = first_bucket(th_mix((uint64_t)choice << 32 | speaker), table->buckets.count);
    for (uint32_t found; (found = table->buckets.items[bucket]) != 0;) {
        const made_with_fact *record = &table->records.items[found - 1];
        if (record->choice == choice && record->speaker == speaker) {
            break;
        }
        bucket = bucket + 1 < table->buckets.count ? bucket + 1 : 0;
    }
    return &table->buckets.items[bucket];
}

/* At least half of the buckets stay empty. */
thorp_result th_reserve_speaker_records(thorp_village *village, uint32_t extra) {
    speaker_records *table = &village->made_with;
    TRY(ARRAY_RESERVE(&village->allocator, table->records, extra));
    uint64_t wanted = 2 * (uint64_t)table->records.capacity;
    if (wanted <= table->buckets.count) {
        return THORP_OK;
    }
    TRY(th_need(wanted <= INT32_MAX, THORP_ERROR_MEMORY));
    TRY(ARRAY_RESERVE(&village->allocator, table->buckets, (size_t)wanted - table->buckets.count));
    table->buckets.count = (uint32_t)wanted;
    memset(table->buckets.items, 0, table->buckets.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < table->records.count; i++) {
        *find_bucket(table, table->records.items[i].choice, table->records.items[i].speaker) =
            i + 1;
    }
    return THORP_OK;
}

/* Like a made fact's, its hash leaves out what only explains the board. */
static uint64_t hash_made_with(const made_with_fact *record) {
    return th_hash(record, offsetof(made_with_fact, at_board));
}

void th_put_made_with(thorp_village *village, const made_with_fact *record) {
    speaker_records *table = &village->made_with;
    uint32_t *bucket = find_bucket(table, record->choice, record->speaker);
    if (*bucket == 0) {
        *bucket = ++table->records.count;
    } else {
        village->ledger -= hash_made_with(&table->records.items[*bucket - 1]);
    }
    table->records.items[*bucket - 1] = *record;
    village->ledger += hash_made_with(record);
}

/* ---- Reading ---- */

bool th_is_since_board(const thorp_village *village, making last) {
    return last.day == th_board(village)->number && last.number > village->choices_before_board;
}

making th_last_making(const thorp_village *village, uint32_t choice, as_of when) {
    if (!th_bit(village->ever_made, choice)) {
        return never;
    }
    uint32_t row = village->made_rows[choice];
    const made_fact *made = &village->made[row - 1];
    making last = {made->count, made->number, made->day};
    if (when == AS_OF_DAWN && made->day == th_board(village)->number) {
        return (making){made->earlier_number != 0, made->earlier_number, made->earlier_day};
    }
    return when == AS_OF_BOARD && th_is_since_board(village, last) ? village->made_at_board[row - 1]
                                                                   : last;
}

making th_last_making_with(const thorp_village *village, uint32_t choice, uint32_t speaker,
                           as_of when) {
    const thorp_pack *pack = village->pack;
    const speaker_records *table = &village->made_with;
    if (speaker == NONE || !th_choice_is(pack, choice, THORP_CHOICE_PER_VILLAGER)) {
        return th_last_making(village, choice, when);
    }
    uint32_t found = table->records.count == 0
                         ? 0
                         : *find_bucket(table, th_item(pack, DB_CHOICES, choice),
                                        th_item(pack, DB_VILLAGERS, speaker));
    if (found == 0) {
        return never;
    }
    const made_with_fact *record = &table->records.items[found - 1];
    return when == AS_OF_BOARD && th_is_since_board(village, record->last) ? record->at_board
                                                                           : record->last;
}

int64_t th_rests_until(const thorp_village *village, uint32_t choice, uint32_t speaker) {
    uint32_t flags = th_cell(village->pack, CHOICE_FLAGS, choice);
    bool lacks_its_speaker = speaker == NONE && (flags & THORP_CHOICE_PER_VILLAGER);
    if (!(flags & (THORP_CHOICE_ONCE | THORP_CHOICE_COOLDOWN)) || lacks_its_speaker) {
        return -1;
    }
    making last = th_last_making_with(village, choice, speaker, AS_OF_NOW);
    if (last.number == 0) {
        return -1;
    }
    return flags & THORP_CHOICE_ONCE
               ? INT64_MAX
               : (int64_t)last.day + th_cell(village->pack, CHOICE_COOLDOWN, choice);
}

/* ---- Recording ---- */

void th_put_made(thorp_village *village, const made_fact *record, making at_board) {
    uint32_t choice = th_index(village->pack, DB_CHOICES, record->choice);
    uint32_t *row = &village->made_rows[choice];
    if (*row == 0) {
        th_bit_set(village->ever_made, choice, true);
        *row = ++village->made_count;
    } else {
        village->ledger -= th_hash(&village->made[*row - 1], sizeof *record);
    }
    village->made[*row - 1] = *record;
    village->made_at_board[*row - 1] = at_board;
    village->ledger += th_hash(record, sizeof *record);
}

void th_record_making(thorp_village *village, uint32_t choice, uint32_t speaker) {
    const thorp_pack *pack = village->pack;
    const board_record *today = th_board(village);
    making earlier = th_last_making(village, choice, AS_OF_DAWN);
    made_fact record = {
        .choice = th_item(pack, DB_CHOICES, choice),
        .count = th_last_making(village, choice, AS_OF_NOW).count + 1,
        .number = ++village->counts.choices_made,
        .day = today->number,
        .date = today->date,
        .time = today->time,
        .earlier_number = earlier.number,
        .earlier_day = earlier.day,
    };
    th_put_made(village, &record, th_last_making(village, choice, AS_OF_BOARD));
    if (speaker != NONE && th_choice_is(pack, choice, THORP_CHOICE_PER_VILLAGER)) {
        uint32_t count = th_last_making_with(village, choice, speaker, AS_OF_NOW).count + 1;
        th_put_made_with(
            village, &(made_with_fact){record.choice,
                                       th_item(pack, DB_VILLAGERS, speaker),
                                       {count, record.number, record.day},
                                       th_last_making_with(village, choice, speaker, AS_OF_BOARD)});
    }
}

thorp_result thorp_choice_read_record(const thorp_village *village, thorp_id choice,
                                      thorp_choice_record *record) {
    TRY(th_need(record != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    TRY(th_village_find(village, DB_CHOICES, choice, &index));
    uint32_t row = village->made_rows[index];
    made_fact made = row ? village->made[row - 1] : (made_fact){0};
    *record =
        (thorp_choice_record){made.count, made.number, made.day, unpack_date(made.date, made.time)};
    return THORP_OK;
}

thorp_result thorp_choice_read_speaker_record(const thorp_village *village, thorp_id choice,
                                              thorp_id villager, thorp_choice_record *record) {
    TRY(th_need(record != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    uint32_t speaker;
    TRY(th_village_find(village, DB_CHOICES, choice, &index));
    TRY(th_need(villager && th_choice_is(village->pack, index, THORP_CHOICE_PER_VILLAGER),
                THORP_ERROR_VILLAGER));
    TRY(th_village_find(village, DB_VILLAGERS, villager, &speaker));
    making last = th_last_making_with(village, index, speaker, AS_OF_NOW);
    *record = (thorp_choice_record){.count = last.count, .number = last.number, .day = last.day};
    return THORP_OK;
}
