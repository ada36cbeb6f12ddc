/* Reading a save, without a pack. It mirrors write.c, and trusts nothing that it reads. */
#include "src/base/api.h"
#include "src/pack/container.h"
#include "src/platform/allocator.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/save/version.h"

/* After the first fault every number reads as 0, so all loops end, and the result is checked once.
 */
typedef struct save_reader {
    thorp_save *save;
    thorp_result result;
    const uint8_t *next;
    const uint8_t *end;
    ARRAY_OF(uint32_t) expected; /* by code; see enum slot_detail */
    uint32_t *expected_places;   /* the second half of that */
} save_reader;

static bool succeeds(save_reader *reader, thorp_result result) {
    if (reader->result == THORP_OK && result != THORP_OK) {
        reader->result = result;
        reader->next = reader->end;
    }
    return reader->result == THORP_OK;
}

static bool is_sound(save_reader *reader, bool condition) {
    return succeeds(reader, th_need(condition, THORP_ERROR_DAMAGED));
}

static uint32_t take_number(save_reader *reader) {
    uint32_t number = 0;
    for (unsigned shift = 0; reader->next < reader->end && shift < 32; shift += 7) {
        uint8_t byte = *reader->next++;
        number |= (uint32_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    is_sound(reader, false);
    return 0;
}

static uint32_t take_at_most(save_reader *reader, size_t limit) {
    uint32_t number = take_number(reader);
    return number <= limit || is_sound(reader, false) ? number : 0;
}

/* Takes the length of a list and makes room for it. Each item takes a byte at least, so a save can
 * ask for no more memory than is in proportion to its size. */
static uint32_t take_length(save_reader *reader, void *array, size_t item_size) {
    uint32_t count = take_at_most(reader, (size_t)(reader->end - reader->next));
    return succeeds(reader, th_array_reserve(&reader->save->allocator, array, item_size, count))
               ? count
               : 0;
}

#define TAKE_LENGTH(reader, array) take_length(reader, &(array), sizeof *(array).items)

static uint32_t take_code(save_reader *reader) {
    return take_at_most(reader, reader->save->table.names.count);
}

static id_ref take_ref(save_reader *reader) {
    return take_code(reader) - 1;
}

static packed_date take_date(save_reader *reader) {
    packed_date date = take_number(reader);
    is_sound(reader, th_save_holds_date(reader->save->format_version, date));
    return date;
}

static uint64_t take_hash(save_reader *reader) {
    uint64_t hash = 0;
    if (is_sound(reader, (size_t)(reader->end - reader->next) >= sizeof hash)) {
        memcpy(&hash, reader->next, sizeof hash);
        reader->next += sizeof hash;
    }
    return hash;
}

/* Copies text to the name table, and returns its offset there. Offset 0 is the empty text. */
static uint32_t keep_text(save_reader *reader, const void *text, size_t size) {
    thorp_save *save = reader->save;
    uint32_t offset = save->table.text.count;
    return succeeds(reader, ARRAY_APPEND(&save->allocator, save->table.text, text, size)) ? offset
                                                                                          : 0;
}

static uint32_t take_text(save_reader *reader) {
    const uint8_t *start = reader->next;
    while (reader->next < reader->end && *reader->next) {
        reader->next++;
    }
    if (!is_sound(reader, reader->next < reader->end)) {
        return 0;
    }
    reader->next++;
    return keep_text(reader, start, (size_t)(reader->next - start));
}

static void take_names(save_reader *reader) {
    name_table *table = &reader->save->table;
    uint32_t built_in[NUMBERED_DATABASES];
    for (int i = 0; i < NUMBERED_DATABASES; i++) {
        built_in[i] = keep_text(reader, th_database_names[i], strlen(th_database_names[i]) + 1);
    }
    for (uint32_t left = TAKE_LENGTH(reader, table->names); left > 0; left--) {
        uint32_t database = take_at_most(reader, NUMBERED_DATABASES);
        id_name entry = {.database_text = database ? built_in[database - 1] : take_text(reader)};
        entry.text = take_text(reader);
        entry.database = thorp_id_hash(table->text.items + entry.database_text);
        entry.hash = thorp_id_hash(table->text.items + entry.text);
        ARRAY_PUSH(table->names, entry);
    }
    size_t codes = (size_t)table->names.count + 1;
    if (succeeds(reader, ARRAY_RESERVE(&reader->save->allocator, reader->expected, 2 * codes))) {
        memset(reader->expected.items, 0, 2 * codes * sizeof(uint32_t));
        reader->expected_places = reader->expected.items + codes;
    }
}

static uint32_t take_field(save_reader *reader, char letter) {
    switch (letter) {
    case 'r': return take_ref(reader);
    case 'd': return take_date(reader);
    case 'i': return (uint32_t)unzigzag(take_number(reader));
    default: return take_number(reader);
    }
}

static void take_entries(save_reader *reader, entry_list *entries) {
    uint32_t kinds = reader->save->format_version > 1 ? ENTRY_KIND_COUNT : FIRST_ENTRY_OF_VERSION_2;
    for (uint32_t left = TAKE_LENGTH(reader, *entries); left > 0; left--) {
        save_entry entry = {.kind = (entry_kind)take_at_most(reader, kinds - 1)};
        const char *letters = th_entry_fields[entry.kind];
        for (int k = 0; letters[k]; k++) {
            entry.as.fields[k] = take_field(reader, letters[k]);
        }
        is_sound(reader, entry.kind != FACT_LOG || entry.as.log.type <= THORP_STEP_GOLD);
        ARRAY_PUSH(*entries, entry);
    }
}

/* Returns the code of its spawnpoint. */
static uint32_t take_slot(save_reader *reader, board_record *board, uint32_t previous) {
    uint32_t *expected = reader->expected.items;
    uint32_t head = take_at_most(reader, (size_t)reader->save->table.names.count * 2 + 1);
    uint32_t details = head & 1 ? take_number(reader) : 0;
    uint32_t opportunity = head >> 1;
    if (details & DETAIL_SPAWNPOINT) {
        expected[previous] = take_code(reader);
    }
    uint32_t spawnpoint = expected[previous];
    if (details & DETAIL_VILLAGER) {
        expected[opportunity] = take_code(reader);
    }
    ARRAY_PUSH(board->slots, (board_slot){spawnpoint - 1, expected[opportunity] - 1,
                                          opportunity - 1, details & SLOT_MARKS});
    return spawnpoint;
}

static void take_destinations(save_reader *reader, board_record *board) {
    uint32_t destination_count = TAKE_LENGTH(reader, board->destinations);
    uint32_t slot_count = TAKE_LENGTH(reader, board->slots);
    for (uint32_t i = 0; i < destination_count; i++) {
        uint32_t previous = take_code(reader);
        uint32_t housed = take_at_most(reader, slot_count - board->slots.count);
        ARRAY_PUSH(board->destinations,
                   (board_destination){previous - 1, housed, board->slots.count});
        for (; housed > 0; housed--) {
            previous = take_slot(reader, board, previous);
        }
    }
    is_sound(reader, board->slots.count == slot_count);
}

static board_scheduled take_scheduled(save_reader *reader) {
    uint32_t head = take_at_most(reader, (size_t)reader->save->table.names.count * 2 + 1);
    uint32_t schedule = head >> 1;
    if (head & 1) {
        reader->expected.items[schedule] = take_code(reader);
        reader->expected_places[schedule] = take_code(reader);
    }
    return (board_scheduled){reader->expected.items[schedule] - 1, schedule - 1,
                             reader->expected_places[schedule] - 1};
}

static void take_time_and_presence(save_reader *reader, board_record *board) {
    board->position = take_at_most(reader, INT32_MAX);
    board->month = take_ref(reader);
    board->phase = take_ref(reader);
    for (uint32_t left = TAKE_LENGTH(reader, board->cast), previous = 0; left > 0; left--) {
        uint32_t slot = take_number(reader);
        if (is_sound(reader, slot >= previous && slot < board->slots.count)) {
            ARRAY_PUSH(board->cast, (board_role){slot, take_ref(reader)});
        }
        previous = slot;
    }
    for (uint32_t left = TAKE_LENGTH(reader, board->scheduled); left > 0; left--) {
        ARRAY_PUSH(board->scheduled, take_scheduled(reader));
    }
}

static void take_board(save_reader *reader, board_record *board) {
    board->number = take_at_most(reader, INT32_MAX);
    board->date = take_date(reader);
    board->time = take_number(reader);
    board->weather = take_ref(reader);
    board->chapter = take_ref(reader);
    take_destinations(reader, board);
    is_sound(reader,
             board->number ? board->date != 0 : board->date == 0 && board->destinations.count == 0);
    for (uint32_t left = TAKE_LENGTH(reader, board->answers); left > 0; left--) {
        uint32_t slot = take_number(reader);
        if (is_sound(reader, slot < board->slots.count)) {
            board->slots.items[slot].marks += SLOT_ONE_ANSWER;
            ARRAY_PUSH(board->answers, (board_answer){slot, take_ref(reader)});
        }
    }
    board->month = board->phase = NONE;
    if (reader->save->format_version > 1) {
        take_time_and_presence(reader, board);
    }
}

static void take_history(save_reader *reader) {
    board_list *history = &reader->save->history;
    for (uint32_t i = 0, count = TAKE_LENGTH(reader, *history); i < count; i++) {
        ARRAY_PUSH(*history, (board_record){0});
        take_board(reader, &history->items[i]);
        const board_record *board = &history->items[i];
        is_sound(reader, i == 0 ? board->number > 0 : board_follows(board - 1, board));
    }
}

static void take_snapshot(save_reader *reader) {
    reader->save->state_hash = take_hash(reader);
    for (int i = 0; i < SAVE_TEXT_COUNT; i++) {
        reader->save->texts[i] = take_text(reader);
    }
    take_entries(reader, &reader->save->facts);
}

static void take_journal(save_reader *reader) {
    stretch_list *journal = &reader->save->journal;
    for (uint32_t i = 0, count = TAKE_LENGTH(reader, *journal); i < count; i++) {
        ARRAY_PUSH(*journal, (journal_stretch){0});
        journal_stretch *stretch = &journal->items[i];
        stretch->rules_hash = take_hash(reader);
        stretch->end_hash = take_hash(reader);
        take_entries(reader, &stretch->start.facts);
        take_board(reader, &stretch->start.board);
        take_entries(reader, &stretch->calls);
    }
}

/* Each is followed by the call of a day, which checks it against the recorded state hash. */
static void take_checkpoint(save_reader *reader, journal_stretch *stretch, uint32_t earliest) {
    uint32_t calls = take_number(reader);
    is_sound(reader, calls >= earliest && calls < stretch->calls.count &&
                         stretch->calls.items[calls].kind == CALL_DAY);
    journal_checkpoint *checkpoint = &stretch->checkpoints.items[stretch->checkpoints.count++];
    *checkpoint = (journal_checkpoint){.calls_before = calls};
    take_entries(reader, &checkpoint->facts);
    take_board(reader, &checkpoint->board);
}

static void take_checkpoints(save_reader *reader) {
    for (uint32_t i = 0; i < reader->save->journal.count; i++) {
        journal_stretch *stretch = &reader->save->journal.items[i];
        for (uint32_t k = 0, count = TAKE_LENGTH(reader, stretch->checkpoints); k < count; k++) {
            take_checkpoint(reader, stretch,
                            k ? stretch->checkpoints.items[k - 1].calls_before + 1 : 1);
        }
    }
}

static void take_add_ons(save_reader *reader) {
    for (uint32_t left = TAKE_LENGTH(reader, reader->save->add_on_texts); left > 0; left--) {
        uint32_t text = take_text(reader);
        ARRAY_PUSH(reader->save->add_on_texts, text);
    }
}

static void take_section(save_reader *reader, const uint8_t *file, const section_entry *section,
                         void (*take_contents)(save_reader *)) {
    if (is_sound(reader, section->width == 8)) {
        reader->next = file + section->offset;
        reader->end = reader->next + section->count;
        take_contents(reader);
        is_sound(reader, reader->next == reader->end);
    }
}

static thorp_result read_save(thorp_save *save, const uint8_t *file, size_t size) {
    static const container_kind kind = {SAVE_MAGIC, SAVE_VERSION, SAVE_SECTION_COUNT};
    file_header header;
    section_entry sections[SAVE_SECTION_COUNT];
    TRY(th_container_read(file, size, &kind, true, &header, sections));
    save->format_version = header.format_version;
    save->rules_hash = header.rules_hash;
    save_reader reader = {.save = save};
    keep_text(&reader, "", 1);
    take_section(&reader, file, &sections[SAVE_NAMES], take_names);
    take_section(&reader, file, &sections[SAVE_HISTORY], take_history);
    take_section(&reader, file, &sections[SAVE_SNAPSHOT], take_snapshot);
    take_section(&reader, file, &sections[SAVE_JOURNAL], take_journal);
    if (sections[SAVE_CHECKPOINTS].offset != 0) {
        take_section(&reader, file, &sections[SAVE_CHECKPOINTS], take_checkpoints);
    }
    if (sections[SAVE_ADD_ONS].offset != 0) {
        take_section(&reader, file, &sections[SAVE_ADD_ONS], take_add_ons);
    }
    ARRAY_RELEASE(&save->allocator, reader.expected);
    return reader.result;
}

thorp_result thorp_save_open_memory(const void *data, size_t size, const thorp_allocator *allocator,
                                    thorp_save **save) {
    TRY(th_need((data || size == 0) && save, THORP_ERROR_ARGUMENT));
    thorp_allocator chosen;
    TRY(th_allocator_choose(allocator, &chosen));
    thorp_save *opened = th_allocate(&chosen, sizeof *opened);
    TRY(th_need(opened != NULL, THORP_ERROR_MEMORY));
    *opened = (thorp_save){.allocator = chosen};
    thorp_result result = read_save(opened, data, size);
    if (result != THORP_OK) {
        thorp_save_close(opened);
        return result;
    }
    *save = opened;
    return THORP_OK;
}

thorp_result thorp_save_open_path(const char *path, const thorp_allocator *allocator,
                                  thorp_save **save) {
    TRY(th_need(path && save, THORP_ERROR_ARGUMENT));
    file_mapping file;
    TRY(th_platform_map_path(path, &file));
    thorp_result result = thorp_save_open_memory(file.bytes, file.size, allocator, save);
    th_platform_unmap(&file);
    return result;
}

void thorp_save_close(thorp_save *save) {
    if (!save) {
        return;
    }
    thorp_allocator allocator = save->allocator;
    ARRAY_RELEASE(&allocator, save->table.names);
    ARRAY_RELEASE(&allocator, save->table.text);
    ARRAY_RELEASE(&allocator, save->add_on_texts);
    ARRAY_RELEASE(&allocator, save->facts);
    th_boards_release(&allocator, &save->history);
    th_journal_release(&allocator, &save->journal);
    th_release(&allocator, save, sizeof *save);
}

static thorp_text name_text(const thorp_save *save, id_ref ref) {
    return th_text(ref == NONE ? "" : save->table.text.items + save->table.names.items[ref].text);
}

static id_ref saved_chapter(const thorp_save *save) {
    for (uint32_t i = 0; i < save->facts.count; i++) {
        const save_entry *fact = &save->facts.items[i];
        if (fact->kind == FACT_CHAPTER && fact->as.chapter.chapter != NONE) {
            return fact->as.chapter.chapter;
        }
    }
    return NONE;
}

thorp_result thorp_save_describe(const thorp_save *save, thorp_save_info *info) {
    TRY(th_need(save && info, THORP_ERROR_ARGUMENT));
    const char *text = save->table.text.items;
    const board_record *today = th_newest_board(&save->history);
    info->rules_hash = save->rules_hash;
    info->format_version = save->format_version;
    info->day = today->number;
    info->date = unpack_date(today->date, today->time);
    info->project = th_text(text + save->texts[SAVE_PROJECT]);
    info->version = th_text(text + save->texts[SAVE_PROJECT_VERSION]);
    info->seed = th_text(text + save->texts[SAVE_SEED]);
    info->chapter = name_text(save, saved_chapter(save));
    return THORP_OK;
}

thorp_result thorp_save_describe_time(const thorp_save *save, thorp_save_time *time) {
    TRY(th_need(save && time, THORP_ERROR_ARGUMENT));
    const board_record *newest = th_newest_board(&save->history);
    *time = (thorp_save_time){name_text(save, newest->month), name_text(save, newest->phase)};
    return THORP_OK;
}

thorp_result thorp_save_list_add_ons(const thorp_save *save, thorp_add_on *out, uint32_t capacity,
                                     uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(save != NULL, THORP_ERROR_ARGUMENT));
    const char *text = save->table.text.items;
    const uint32_t *offsets = save->add_on_texts.items;
    for (uint32_t i = 0; i + 1 < save->add_on_texts.count; i += 2) {
        th_list_add(&list,
                    &(thorp_add_on){th_text(text + offsets[i]), th_text(text + offsets[i + 1])});
    }
    return th_list_finish(&list);
}
