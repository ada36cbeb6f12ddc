/* Writing a save. Numbers take 7 bits a byte, low bits first; a ref is its name's number plus one.
 */
#include "src/pack/find.h"
#include "src/pack/text.h"
#include "src/rules/snapshot.h"
#include "src/rules/state.h"
#include "src/save/version.h"

enum { LONGEST_NUMBER = 5 };

/* Once an allocation has failed, writing does nothing, so the result is checked once at the end. */
typedef struct save_writer {
    const thorp_village *village;
    thorp_result result;
    ARRAY_OF(uint8_t) bytes;
    entry_list facts;
    ARRAY_OF(uint32_t) tables; /* holds the next four */
    uint32_t *codes;           /* by ref; 0 until it is first used */
    id_ref *named;             /* by code */
    uint32_t *expected;        /* by code; see enum slot_detail */
    uint32_t *expected_places; /* the same, for the destinations of schedules */
    uint32_t name_count;
    uint32_t version;
} save_writer;

static void put_bytes(save_writer *writer, const void *bytes, size_t size) {
    if (writer->result == THORP_OK) {
        writer->result = ARRAY_APPEND(&writer->village->allocator, writer->bytes, bytes, size);
    }
}

static void put_number(save_writer *writer, uint32_t number) {
    if (writer->result == THORP_OK &&
        writer->bytes.capacity - writer->bytes.count < LONGEST_NUMBER) {
        writer->result = ARRAY_RESERVE(&writer->village->allocator, writer->bytes, LONGEST_NUMBER);
    }
    if (writer->result != THORP_OK) {
        return;
    }
    for (; number >= 0x80; number >>= 7) {
        ARRAY_PUSH(writer->bytes, (uint8_t)(number | 0x80));
    }
    ARRAY_PUSH(writer->bytes, (uint8_t)number);
}

static void put_text(save_writer *writer, thorp_text text) {
    put_bytes(writer, text.data, (size_t)text.length + 1);
}

static uint32_t code_of(save_writer *writer, id_ref ref) {
    if (ref == NONE) {
        return 0;
    }
    if (writer->codes[ref] == 0) {
        writer->codes[ref] = ++writer->name_count;
        writer->named[writer->name_count] = ref;
    }
    return writer->codes[ref];
}

static void put_ref(save_writer *writer, id_ref ref) {
    put_number(writer, code_of(writer, ref));
}

static void put_entries(save_writer *writer, const entry_list *entries) {
    put_number(writer, entries->count);
    for (uint32_t i = 0; i < entries->count; i++) {
        const save_entry *entry = &entries->items[i];
        const char *letters = th_entry_fields[entry->kind];
        put_number(writer, entry->kind);
        for (int k = 0; letters[k]; k++) {
            uint32_t field = entry->as.fields[k];
            put_number(writer, letters[k] == 'r'   ? code_of(writer, field)
                               : letters[k] == 'i' ? zigzag((int32_t)field)
                                                   : field);
        }
    }
}

/* Whether `code` is a surprise after `after`. Either way it is what is expected from now on. */
static bool surprises(save_writer *writer, uint32_t after, uint32_t code) {
    bool differs = writer->expected[after] != code;
    writer->expected[after] = code;
    return differs;
}

/* Returns the code of its spawnpoint. */
static uint32_t put_slot(save_writer *writer, const board_slot *slot, uint32_t previous) {
    uint32_t spawnpoint = code_of(writer, slot->spawnpoint);
    uint32_t opportunity = code_of(writer, slot->opportunity);
    uint32_t villager = code_of(writer, slot->villager);
    uint32_t details = slot->marks & SLOT_MARKS;
    details |= surprises(writer, previous, spawnpoint) ? DETAIL_SPAWNPOINT : 0U;
    details |= surprises(writer, opportunity, villager) ? DETAIL_VILLAGER : 0U;
    put_number(writer, opportunity << 1 | (details != 0));
    if (details) {
        put_number(writer, details);
    }
    if (details & DETAIL_SPAWNPOINT) {
        put_number(writer, spawnpoint);
    }
    if (details & DETAIL_VILLAGER) {
        put_number(writer, villager);
    }
    return spawnpoint;
}

static void put_scheduled(save_writer *writer, const board_scheduled *scheduled) {
    uint32_t schedule = code_of(writer, scheduled->schedule);
    uint32_t villager = code_of(writer, scheduled->villager);
    uint32_t destination = code_of(writer, scheduled->destination);
    bool differs =
        surprises(writer, schedule, villager) || writer->expected_places[schedule] != destination;
    writer->expected_places[schedule] = destination;
    put_number(writer, schedule << 1 | differs);
    if (differs) {
        put_number(writer, villager);
        put_number(writer, destination);
    }
}

static void put_time_and_presence(save_writer *writer, const board_record *board) {
    put_number(writer, board->position);
    put_ref(writer, board->month);
    put_ref(writer, board->phase);
    put_number(writer, board->cast.count);
    for (uint32_t i = 0; i < board->cast.count; i++) {
        put_number(writer, board->cast.items[i].slot);
        put_ref(writer, board->cast.items[i].villager);
    }
    put_number(writer, board->scheduled.count);
    for (uint32_t i = 0; i < board->scheduled.count; i++) {
        put_scheduled(writer, &board->scheduled.items[i]);
    }
}

static void put_board(save_writer *writer, const board_record *board) {
    put_number(writer, board->number);
    put_number(writer, board->date);
    put_number(writer, board->time);
    put_ref(writer, board->weather);
    put_ref(writer, board->chapter);
    put_number(writer, board->destinations.count);
    put_number(writer, board->slots.count);
    for (uint32_t i = 0, slot = 0; i < board->destinations.count; i++) {
        uint32_t previous = code_of(writer, board->destinations.items[i].destination);
        put_number(writer, previous);
        put_number(writer, board->destinations.items[i].slot_count);
        for (uint32_t end = slot + board->destinations.items[i].slot_count; slot < end; slot++) {
            previous = put_slot(writer, &board->slots.items[slot], previous);
        }
    }
    put_number(writer, board->answers.count);
    for (uint32_t i = 0; i < board->answers.count; i++) {
        put_number(writer, board->answers.items[i].slot);
        put_ref(writer, board->answers.items[i].choice);
    }
    if (writer->version > 1) {
        put_time_and_presence(writer, board);
    }
}

static void put_history(save_writer *writer) {
    const board_list *history = &writer->village->history;
    put_number(writer, history->count);
    for (uint32_t i = 0; i < history->count; i++) {
        put_board(writer, &history->items[i]);
    }
}

static void put_snapshot(save_writer *writer) {
    const thorp_village *village = writer->village;
    uint64_t state_hash = th_state_hash(village);
    put_bytes(writer, &state_hash, sizeof state_hash);
    put_text(writer, th_string(village->pack, PROJECT_TEXT, PROJECT_ID));
    put_text(writer, th_string(village->pack, PROJECT_TEXT, PROJECT_VERSION));
    put_text(writer, th_text(village->seed.items));
    put_entries(writer, &writer->facts);
}

static void put_journal(save_writer *writer) {
    const stretch_list *journal = &writer->village->journal;
    put_number(writer, journal->count);
    for (uint32_t i = 0; i < journal->count; i++) {
        const journal_stretch *stretch = &journal->items[i];
        put_bytes(writer, &stretch->rules_hash, sizeof stretch->rules_hash);
        put_bytes(writer, &stretch->end_hash, sizeof stretch->end_hash);
        put_entries(writer, &stretch->start.facts);
        put_board(writer, &stretch->start.board);
        put_entries(writer, &stretch->calls);
    }
}

static void put_checkpoints(save_writer *writer) {
    const stretch_list *journal = &writer->village->journal;
    for (uint32_t i = 0; i < journal->count; i++) {
        put_number(writer, journal->items[i].checkpoints.count);
        for (uint32_t k = 0; k < journal->items[i].checkpoints.count; k++) {
            const journal_checkpoint *checkpoint = &journal->items[i].checkpoints.items[k];
            put_number(writer, checkpoint->calls_before);
            put_entries(writer, &checkpoint->facts);
            put_board(writer, &checkpoint->board);
        }
    }
}

/* One of the twelve numbered databases is its number plus one. Any other is 0, and then its name.
 */
static void put_database(save_writer *writer, id_ref ref) {
    const thorp_village *village = writer->village;
    const id_name *dormant = th_dormant_name(village, ref);
    uint32_t database = NONE;
    if (!dormant) {
        database = th_database_of(village->pack, ref);
    } else if (th_find_database(village->pack, dormant->database, &database) != THORP_OK) {
        database = NONE;
    }
    put_number(writer, database < NUMBERED_DATABASES ? database + 1 : 0);
    if (database >= NUMBERED_DATABASES) {
        put_text(writer, dormant ? th_text(village->dormant.text.items + dormant->database_text)
                                 : th_string(village->pack, DATABASE_NAME, database));
    }
}

static void put_names(save_writer *writer) {
    put_number(writer, writer->name_count);
    for (uint32_t code = 1; code <= writer->name_count; code++) {
        put_database(writer, writer->named[code]);
        put_text(writer, th_ref_text(writer->village, writer->named[code]));
    }
}

static void put_add_ons(save_writer *writer) {
    const thorp_pack *pack = writer->village->pack;
    put_number(writer, 2 * pack->extents[N_ADD_ONS]);
    for (uint32_t row = 0; row < pack->extents[N_ADD_ONS]; row++) {
        put_text(writer, th_string(pack, ADD_ON_ID, row));
        put_text(writer, th_string(pack, ADD_ON_VERSION, row));
    }
}

static section_entry put_section(save_writer *writer, uint32_t tag) {
    static void (*const contents[SAVE_SECTION_COUNT])(save_writer *) = {
        put_history, put_snapshot, put_journal, put_names, put_add_ons, put_checkpoints};
    static const uint64_t zeroes[2];
    section_entry section = {.tag = tag,
                             .flags = tag <= SAVE_NAMES ? SECTION_REQUIRED : 0,
                             .width = 8,
                             .offset = writer->bytes.count};
    contents[tag](writer);
    section.count = writer->bytes.count - section.offset;
    put_bytes(writer, zeroes, (size_t)section_size(&section) - section.count);
    return section;
}

/* Lists the sections in the order in which they are written: the names after all that uses them. */
static uint32_t list_sections(const thorp_village *village, uint32_t tags[SAVE_SECTION_COUNT]) {
    bool has_checkpoints = false;
    for (uint32_t i = 0; i < village->journal.count; i++) {
        has_checkpoints |= village->journal.items[i].checkpoints.count > 0;
    }
    uint32_t count = 0;
    tags[count++] = SAVE_HISTORY;
    tags[count++] = SAVE_SNAPSHOT;
    tags[count++] = SAVE_JOURNAL;
    if (has_checkpoints) {
        tags[count++] = SAVE_CHECKPOINTS;
    }
    tags[count++] = SAVE_NAMES;
    if (village->pack->extents[N_ADD_ONS] > 0) {
        tags[count++] = SAVE_ADD_ONS;
    }
    return count;
}

static thorp_result make_tables(save_writer *writer) {
    const thorp_village *village = writer->village;
    uint64_t each = (uint64_t)village->pack->extents[N_ITEMS] + village->dormant.names.count + 1;
    TRY(th_need(each <= INT32_MAX / 4, THORP_ERROR_LIMIT));
    TRY(ARRAY_RESERVE(&village->allocator, writer->tables, 4 * (size_t)each));
    writer->codes = memset(writer->tables.items, 0, 3 * (size_t)each * sizeof(uint32_t));
    writer->expected = writer->codes + each;
    writer->expected_places = writer->expected + each;
    writer->named = writer->expected_places + each;
    return THORP_OK;
}

static thorp_result write_save(save_writer *writer) {
    TRY(make_tables(writer));
    TRY(th_snapshot_take(writer->village, FOR_ANY_RULES, &writer->facts));
    writer->version = th_save_version(writer->village, &writer->facts);
    uint32_t tags[SAVE_SECTION_COUNT];
    struct {
        file_header header;
        section_entry directory[SAVE_SECTION_COUNT];
    } front = {.header = {.format_version = writer->version,
                          .rules_version = writer->village->pack->header.rules_version,
                          .rules_hash = writer->village->pack->header.rules_hash,
                          .section_count = list_sections(writer->village, tags)}};
    memcpy(front.header.magic, SAVE_MAGIC, MAGIC_SIZE);
    size_t front_size = (size_t)directory_end(front.header.section_count);
    put_bytes(writer, &front, front_size);
    for (uint32_t i = 0; i < front.header.section_count; i++) {
        front.directory[i] = put_section(writer, tags[i]);
    }
    TRY(writer->result);
    front.header.size = writer->bytes.count;
    memcpy(writer->bytes.items, &front, front_size);
    th_container_seal(writer->bytes.items);
    return THORP_OK;
}

static void release_writer(save_writer *writer) {
    const thorp_allocator *allocator = &writer->village->allocator;
    ARRAY_RELEASE(allocator, writer->bytes);
    ARRAY_RELEASE(allocator, writer->facts);
    ARRAY_RELEASE(allocator, writer->tables);
}

thorp_result thorp_village_save_memory(const thorp_village *village, void *out, size_t capacity,
                                       size_t *size) {
    TRY(th_need(village && size && (out || capacity == 0), THORP_ERROR_ARGUMENT));
    save_writer writer = {.village = village};
    thorp_result result = write_save(&writer);
    if (result == THORP_OK) {
        *size = writer.bytes.count;
        result = th_need(!out || *size <= capacity, THORP_ERROR_CAPACITY);
    }
    if (result == THORP_OK && out) {
        memcpy(out, writer.bytes.items, *size);
    }
    release_writer(&writer);
    return result;
}

thorp_result thorp_village_save_path(const thorp_village *village, const char *path) {
    TRY(th_need(village && path, THORP_ERROR_ARGUMENT));
    save_writer writer = {.village = village};
    thorp_result result = write_save(&writer);
    if (result == THORP_OK) {
        result =
            th_platform_write_file(path, writer.bytes.items, writer.bytes.count, WRITE_DURABLY);
    }
    release_writer(&writer);
    return result;
}
