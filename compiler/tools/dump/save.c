#include "tools/dump/save.h"

#include "base/json_writer.h"
#include "base/memory.h"
#include "format/save.h"
#include "tools/dump/add_ons.h"
#include "tools/enum_name.h"

static const char *const entry_names[ENTRY_KIND_COUNT] = {
#define ENTRY(kind, name, fields) name,
    SAVE_ENTRIES(ENTRY)
#undef ENTRY
};

static const char *const field_names[][MAX_ENTRY_FIELDS] = {
    [FACT_COUNTS] = {"counter", "choicesMade"},
    [FACT_CHAPTER] = {"chapter", "standsInFor"},
    [FACT_OPEN_SLOT] = {"slot"},
    [FACT_MADE] = {"choice", "count", "number", "day", "date", "time", "earlierNumber",
                   "earlierDay"},
    [FACT_ANSWERED] = {"opportunity", "day"},
    [FACT_STAT] = {"stat", "villager", "value", "valueAtDawn", "changedOnDay"},
    [FACT_SWITCH] = {"item", "enabled"},
    [FACT_RUN] = {"scenario", "onGold", "won", "setAside"},
    [FACT_OBJECT] = {"object", "state"},
    [FACT_LOG] = {"object", "state", "receiver", "receiverState", "type", "matched"},
    [CALL_DAY] = {"date", "time", "weather", "hashBefore", "hashAfter"},
    [CALL_OPEN] = {"spawnpoint"},
    [CALL_CHOOSE] = {"choice"},
    [CALL_MAKE] = {"choice"},
    [CALL_SET_STAT] = {"stat", "villager", "value"},
    [CALL_SET_CHAPTER] = {"chapter"},
    [CALL_ROLL] = {"below"},
    [CALL_START] = {"scenario"},
    [CALL_CLICK] = {"object"},
    [CALL_DRAG] = {"object", "receiver"},
    [CALL_PHASE] = {"phase", "hashBefore", "hashAfter"},
    [CALL_VISIT] = {"villager"},
    [FACT_MONTH] = {"month"},
    [FACT_NEXT_DATE] = {"date"},
    [FACT_BOARD] = {"choicesMadeBefore"},
    [FACT_MADE_AT_BOARD] = {"choice", "count", "number", "day"},
    [FACT_MADE_WITH] = {"choice", "villager", "count", "number", "day", "countAtBoard",
                        "numberAtBoard", "dayAtBoard"},
    [FACT_OPEN_VISIT] = {"villager"},
    [FACT_MENU] = {"place", "choice"},
    [FACT_SAID] = {"event", "item", "villager", "spawnpoint", "value", "textHash"},
    [FACT_LOST_MONTH] = {"number", "month"},
};
_Static_assert(COUNT_OF(field_names) == ENTRY_KIND_COUNT, "a new entry's fields need names");

static const char *const said_events[] = {[THORP_EVENT_OPEN] = "open",
                                          [THORP_EVENT_CHOICE] = "choice",
                                          [THORP_EVENT_VISIT] = "visit",
                                          [THORP_EVENT_LINE] = "line"};

static const char *save_text(const thorp_save *save, uint32_t offset) {
    return save->table.text.items + offset;
}

static void put_ref(json_writer *out, const char *key, const thorp_save *save, id_ref ref) {
    put_string(out, key, ref == NONE ? NULL : save_text(save, save->table.names.items[ref].text));
}

static void put_date(json_writer *out, const char *key, packed_date packed) {
    thorp_date date = unpack_date(packed, 0);
    buffer text = {0};
    buffer_printf(&text, "%04d-%02d-%02d", (int)date.year, (int)date.month, (int)date.day);
    put_string(out, key, packed ? buffer_text(&text) : NULL);
    buffer_free(&text);
}

/* Its ref that can be of several databases, or NONE. */
static id_ref ambiguous_ref(const save_entry *entry) {
    switch (entry->kind) {
    case FACT_SWITCH: return entry->as.switched.item;
    case FACT_MENU: return entry->as.menu.place;
    case FACT_SAID: return entry->as.said.item;
    default: return NONE;
    }
}

static void put_entry(json_writer *out, const thorp_save *save, const save_entry *entry) {
    put_object(out, NULL);
    put_string(out, "kind", entry_names[entry->kind]);
    int first_field = 0;
    if (entry->kind == FACT_SAID) {
        put_string(out, field_names[FACT_SAID][first_field++],
                   ENUM_NAME(said_events, entry->as.said.kind));
    }
    id_ref ref = ambiguous_ref(entry);
    if (ref != NONE) {
        put_string(out, "database", save_text(save, save->table.names.items[ref].database_text));
    }
    for (int i = first_field; th_entry_fields[entry->kind][i]; i++) {
        const char *key = field_names[entry->kind][i];
        uint32_t field = entry->as.fields[i];
        switch (th_entry_fields[entry->kind][i]) {
        case 'r': put_ref(out, key, save, field); break;
        case 'd': put_date(out, key, field); break;
        case 'i': put_integer(out, key, (int32_t)field); break;
        default: put_integer(out, key, field);
        }
    }
    end_object(out);
}

static void put_entries(json_writer *out, const char *key, const thorp_save *save,
                        const entry_list *entries) {
    put_array(out, key);
    for (uint32_t i = 0; i < entries->count; i++) {
        put_entry(out, save, &entries->items[i]);
    }
    end_array(out);
}

static void put_slot(json_writer *out, const thorp_save *save, const board_record *board,
                     uint32_t index) {
    const board_slot *slot = &board->slots.items[index];
    put_object(out, NULL);
    put_ref(out, "spawnpoint", save, slot->spawnpoint);
    put_ref(out, "villager", save, slot->villager);
    put_ref(out, "opportunity", save, slot->opportunity);
    put_bool(out, "opened", slot->marks & THORP_SLOT_OPENED);
    put_bool(out, "answered", slot->marks & THORP_SLOT_ANSWERED);
    put_array(out, "choices");
    for (uint32_t i = 0; slot->marks >= SLOT_ONE_ANSWER && i < board->answers.count; i++) {
        if (board->answers.items[i].slot == index) {
            put_ref(out, NULL, save, board->answers.items[i].choice);
        }
    }
    end_array(out);
    put_array(out, "cast");
    for (uint32_t i = 0; i < board->cast.count; i++) {
        if (board->cast.items[i].slot == index) {
            put_ref(out, NULL, save, board->cast.items[i].villager);
        }
    }
    end_array(out);
    end_object(out);
}

static void put_schedules(json_writer *out, const thorp_save *save, const board_record *board) {
    put_array(out, "schedules");
    for (uint32_t i = 0; i < board->scheduled.count; i++) {
        const board_scheduled *followed = &board->scheduled.items[i];
        put_object(out, NULL);
        put_ref(out, "villager", save, followed->villager);
        put_ref(out, "schedule", save, followed->schedule);
        put_ref(out, "destination", save, followed->destination);
        end_object(out);
    }
    end_array(out);
}

static void put_board(json_writer *out, const char *key, const thorp_save *save,
                      const board_record *board) {
    put_object(out, key);
    put_integer(out, "number", board->number);
    put_date(out, "date", board->date);
    put_integer(out, "time", board->time);
    put_ref(out, "month", save, board->month);
    put_ref(out, "phase", save, board->phase);
    put_ref(out, "weather", save, board->weather);
    put_ref(out, "chapter", save, board->chapter);
    put_array(out, "destinations");
    for (uint32_t i = 0, slot = 0; i < board->destinations.count; i++) {
        put_object(out, NULL);
        put_ref(out, "id", save, board->destinations.items[i].destination);
        put_array(out, "slots");
        for (uint32_t end = slot + board->destinations.items[i].slot_count; slot < end; slot++) {
            put_slot(out, save, board, slot);
        }
        end_array(out);
        end_object(out);
    }
    end_array(out);
    put_schedules(out, save, board);
    end_object(out);
}

/* What they hold follows from the calls before them. */
static void put_checkpoints(json_writer *out, const journal_stretch *stretch) {
    put_array(out, "checkpoints");
    for (uint32_t i = 0; i < stretch->checkpoints.count; i++) {
        put_object(out, NULL);
        put_integer(out, "day", stretch->checkpoints.items[i].board.number);
        put_integer(out, "callsBefore", stretch->checkpoints.items[i].calls_before);
        end_object(out);
    }
    end_array(out);
}

static void put_journal(json_writer *out, const thorp_save *save) {
    put_array(out, "journal");
    for (uint32_t i = 0; i < save->journal.count; i++) {
        const journal_stretch *stretch = &save->journal.items[i];
        put_object(out, NULL);
        put_hash(out, "rulesHash", stretch->rules_hash);
        put_hash(out, "endHash",
                 i + 1 < save->journal.count ? stretch->end_hash : save->state_hash);
        put_entries(out, "snapshot", save, &stretch->start.facts);
        put_board(out, "today", save, &stretch->start.board);
        put_entries(out, "calls", save, &stretch->calls);
        put_checkpoints(out, stretch);
        end_object(out);
    }
    end_array(out);
}

static void put_names(json_writer *out, const thorp_save *save) {
    put_array(out, "ids");
    for (uint32_t i = 0; i < save->table.names.count; i++) {
        const id_name *name = &save->table.names.items[i];
        put_object(out, NULL);
        put_string(out, "database", save_text(save, name->database_text));
        put_string(out, "id", save_text(save, name->text));
        put_hash(out, "hash", name->hash);
        end_object(out);
    }
    end_array(out);
}

static void put_summary(json_writer *out, const thorp_save *save) {
    thorp_save_info info;
    thorp_save_describe(save, &info);
    put_string(out, "kind", "save");
    put_integer(out, "formatVersion", info.format_version);
    put_hash(out, "rulesHash", info.rules_hash);
    put_hash(out, "stateHash", save->state_hash);
    put_string(out, "project", info.project.length ? info.project.data : NULL);
    put_string(out, "version", info.version.length ? info.version.data : NULL);
    put_string(out, "seed", info.seed.data);
    put_integer(out, "day", info.day);
    thorp_save_time time;
    thorp_save_describe_time(save, &time);
    put_date(out, "date", pack_date(info.date));
    put_string(out, "month", time.month.length ? time.month.data : NULL);
    put_string(out, "phase", time.phase.length ? time.phase.data : NULL);
    arena pool = {0};
    add_on_slice add_ons;
    FETCH(&pool, add_ons, thorp_save_list_add_ons, save);
    put_add_ons(out, add_ons);
    arena_free(&pool);
}

void dump_save(FILE *stream, const thorp_save *save) {
    json_writer out = {.stream = stream, .indented_levels = 2};
    put_object(&out, NULL);
    put_summary(&out, save);
    put_entries(&out, "snapshot", save, &save->facts);
    put_array(&out, "history");
    for (uint32_t i = 0; i < save->history.count; i++) {
        put_board(&out, NULL, save, &save->history.items[i]);
    }
    end_array(&out);
    out.indented_levels = 4; /* a line for each call */
    put_journal(&out, save);
    out.indented_levels = 2;
    put_names(&out, save);
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}
