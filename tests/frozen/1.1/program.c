/* A game written against this release, which calls every function that the release added:
 * program PACK SAVE ADD-ON LINKED-SAVE. It writes cache.pack, and prints what program.txt holds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <thorp.h>

#define MUST(call) must(call, #call)
#define LIST(function, out, ...) MUST(function(__VA_ARGS__, out, ROOM, &count))
#define ID thorp_id_hash

enum { ROOM = 32 };

static thorp_pack *pack;
static thorp_village *village;
static const char *locale = "fr-CA";

static void must(thorp_result result, const char *call) {
    if (result != THORP_OK) {
        fprintf(stderr, "%s: %s\n", call, thorp_result_text(result));
        exit(1);
    }
}

static const char *name(thorp_id database, thorp_id item) {
    thorp_text id = {"-", 1};
    if (item) {
        MUST(thorp_village_read_id(village, database, item, &id));
    }
    return id.data;
}

static void show_ids(const char *label, thorp_id database, const thorp_id *ids, uint32_t count) {
    printf("%s:", label);
    for (uint32_t i = 0; i < count; i++) {
        printf(" %s", name(database, ids[i]));
    }
    printf("\n");
}

static void show_date(const char *label, thorp_date date) {
    thorp_date_info about;
    MUST(thorp_date_describe(pack, &date, &about));
    printf("%s: %s %d of %u in %s, year %d; weekday %u, %u days on\n", label,
           name(THORP_DB_WEEKDAYS, about.weekday_id), date.day, about.days_in_month,
           name(THORP_DB_MONTHS, about.month_id), date.year, about.weekday, about.days_since_epoch);
}

static void show_reasons(const char *label, const thorp_reason *reasons, uint32_t count) {
    printf("%s:", label);
    for (uint32_t i = 0; i < count; i++) {
        printf(" %u/%u %s", thorp_reason_depth(&reasons[i]), reasons[i].kind,
               name(reasons[i].database, reasons[i].item));
    }
    printf("\n");
}

static void start_village(void) {
    thorp_village_desc desc = {.size = sizeof desc, .flags = THORP_VILLAGE_TRANSCRIPT, .seed = "x"};
    thorp_village_destroy(village);
    MUST(thorp_village_create(pack, &desc, &village));
}

/* ---- Reading the pack ---- */

static void read_the_names(void) {
    thorp_text nearest, project, title, state;
    MUST(thorp_pack_find_locale(pack, locale, &nearest));
    MUST(thorp_pack_read_name(pack, locale, &project));
    MUST(thorp_database_read_title(pack, ID("recipes"), locale, &title));
    MUST(thorp_state_read_name(pack, ID("knot"), ID("rope"), ID("tied"), locale, &state));
    printf("%s: %s, %s, %s\n", nearest.data, project.data, title.data, state.data);
}

static void read_the_calendar(void) {
    thorp_calendar calendar;
    thorp_date later;
    MUST(thorp_pack_describe_calendar(pack, &calendar));
    printf("%u months (own: %u), %u weekdays (own: %u), %u phases\n", calendar.month_count,
           calendar.has_own_months, calendar.weekday_count, calendar.has_own_weekdays,
           calendar.phase_count);
    MUST(thorp_date_add_days(pack, &calendar.first_date, 11, &later));
    show_date("the twelfth day", later);
}

static void show_filter(const thorp_filter_value *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        printf(" %u%s", values[i].position, values[i].id ? "*" : "");
    }
}

static void show_clause(uint32_t clause) {
    uint32_t count, parts[ROOM];
    thorp_id items[ROOM];
    thorp_filter_value values[ROOM];
    thorp_requirement about;
    MUST(thorp_clause_describe(pack, clause, &about));
    LIST(thorp_clause_list_items, items, pack, clause);
    printf(" (%u %s, %u items", about.quantity, name(THORP_DB_STATS, about.stat), count);
    for (uint32_t filter = THORP_FILTER_CHAPTER; filter <= THORP_FILTER_PHASE; filter++) {
        LIST(thorp_clause_list_filter, values, pack, clause, filter);
        show_filter(values, count);
    }
    LIST(thorp_clause_list_parts, parts, pack, clause);
    for (uint32_t i = 0; i < count; i++) {
        show_clause(parts[i]);
    }
    printf(")");
}

static void read_the_conditions(void) {
    uint32_t count, of_line, of_effect, clauses[ROOM];
    thorp_filter_value phases[ROOM];
    LIST(thorp_item_list_clauses, clauses, pack, THORP_DB_CONDITIONS, ID("fair"));
    MUST(thorp_line_read_clause(pack, THORP_DB_CHOICES, ID("give.loved"), 1, &of_line));
    MUST(thorp_effect_read_clause(pack, ID("storm"), 0, &of_effect));
    printf("%u clause:", count);
    show_clause(clauses[0]);
    show_clause(of_line);
    show_clause(of_effect);
    LIST(thorp_item_list_filter, phases, pack, THORP_DB_DESTINATIONS, ID("inn"),
         THORP_FILTER_PHASE);
    printf("\nthe inn is open in");
    show_filter(phases, count);
    printf("\n");
}

static void read_a_choice(const char *id) {
    uint32_t count, story, then;
    thorp_choice_info about;
    thorp_cost costs[ROOM];
    thorp_id outcomes[ROOM];
    MUST(thorp_choice_describe(pack, ID(id), &about));
    MUST(thorp_choice_read_then(pack, ID(id), &then));
    MUST(thorp_item_read_story_flags(pack, THORP_DB_CHOICES, ID(id), &story));
    printf("%s: flags %u, when %u, priority %d, cooldown %u, then %u, story %u", id, about.flags,
           about.when, about.priority, about.cooldown, then, story);
    LIST(thorp_choice_list_costs, costs, pack, ID(id));
    for (uint32_t i = 0; i < count; i++) {
        printf(", %d %s", costs[i].amount, name(THORP_DB_STATS, costs[i].stat));
    }
    LIST(thorp_item_list_links, outcomes, pack, THORP_DB_CHOICES, ID(id), THORP_LINK_OUTCOMES);
    show_ids(", outcomes", THORP_DB_CHOICES, outcomes, count);
}

static void read_the_schedules(thorp_id villager) {
    uint32_t count;
    thorp_id schedules[ROOM];
    LIST(thorp_item_list_links, schedules, pack, THORP_DB_VILLAGERS, villager,
         THORP_LINK_SCHEDULES);
    for (uint32_t i = 0; i < count; i++) {
        thorp_schedule_info about;
        MUST(thorp_schedule_describe(pack, schedules[i], &about));
        printf("%s: %s at %s, priority %d\n", name(THORP_DB_SCHEDULES, schedules[i]),
               name(THORP_DB_VILLAGERS, about.villager),
               name(THORP_DB_DESTINATIONS, about.destination), about.priority);
    }
}

static void read_the_pack(void) {
    const char *choices[] = {"give",        "give.again",    "drift", "letter", "rent",
                             "quarrel.pay", "quarrel.other", "storm", "sail"};
    read_the_names();
    read_the_calendar();
    read_the_conditions();
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        read_a_choice(choices[i]);
    }
    read_the_schedules(ID("jory"));
}

/* ---- What is said ---- */

static void show_line_fields(thorp_id database, thorp_id item, uint32_t line) {
    uint32_t count;
    thorp_field fields[ROOM];
    thorp_text id;
    MUST(thorp_line_read_id(pack, database, item, line, &id));
    printf(" [%s]", id.data);
    LIST(thorp_pack_list_line_fields, fields, pack);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t found;
        thorp_value value;
        MUST(thorp_line_list_values(pack, database, item, line, fields[i].id, locale, &value, 1,
                                    &found));
        if (found) {
            printf(" %s=%s", fields[i].name.data, value.text.data);
        }
    }
    printf("\n");
}

static void say(thorp_id database, thorp_id item, uint32_t line) {
    const thorp_placeholder values[] = {{.name = "player", .text = "Zoé"},
                                        {.name = "gender", .text = "f"},
                                        {.name = "count", .number = 0}};
    uint32_t count;
    thorp_line lines[ROOM];
    char shown[200];
    size_t size;
    LIST(thorp_item_list_lines, lines, pack, database, item, locale);
    MUST(thorp_village_format_text(village, lines[line].text.data, locale, lines[line].speaker,
                                   values, 3, shown, sizeof shown, &size));
    printf("%s: %s", name(THORP_DB_VILLAGERS, lines[line].speaker), shown);
    show_line_fields(database, item, line);
}

/* Later releases may add kinds, which a game passes over. */
static void show_event(const thorp_event *event) {
    if (event->kind == THORP_EVENT_LINE) {
        say(event->database, event->item, (uint32_t)event->value);
    } else if (event->kind < THORP_EVENT_LINE) {
        printf("event %u %s %s %" PRId64 "\n", event->kind, name(event->database, event->item),
               name(THORP_DB_VILLAGERS, event->villager), event->value);
    }
}

static void take_events(void) {
    for (thorp_event event; thorp_event_take(village, &event) == THORP_OK;) {
        show_event(&event);
    }
}

static void format_the_games_own_text(void) {
    const char *text = "{n, plural, =0 {none} one {# a} few {# b} other {# c}} {{x} {absent}";
    const thorp_placeholder value = {.name = "n", .number = 22};
    char shown[40];
    size_t size;
    MUST(thorp_text_format(NULL, text, "pl", &value, 1, shown, sizeof shown, &size));
    printf("%s, %d bytes\n", shown, (int)size);
}

/* ---- Playing ---- */

static void show_add_ons(const char *label, const thorp_add_on *add_ons, uint32_t count) {
    printf("%s:", label);
    for (uint32_t i = 0; i < count; i++) {
        printf(" %s %s", add_ons[i].project.data, add_ons[i].version.data);
    }
    printf("\n");
}

static void load(const char *path) {
    uint32_t count;
    thorp_save *save;
    thorp_save_time time;
    thorp_add_on add_ons[ROOM];
    thorp_event said[ROOM];
    MUST(thorp_save_open_path(path, NULL, &save));
    MUST(thorp_save_describe_time(save, &time));
    printf("saved in %s, %s\n", time.month.data, time.phase.data);
    LIST(thorp_save_list_add_ons, add_ons, save);
    show_add_ons("saved with", add_ons, count);
    MUST(thorp_village_load(village, save));
    thorp_save_close(save);
    LIST(thorp_village_list_transcript, said, village);
    for (uint32_t i = 0; i < count; i++) {
        show_event(&said[i]);
    }
}

static void show_conversation(void) {
    uint32_t count;
    thorp_id choices[ROOM];
    thorp_conversation open;
    take_events();
    MUST(thorp_conversation_describe(village, &open));
    printf("with %s at %s, %s, in %s, after %s; live: %u\n",
           name(THORP_DB_VILLAGERS, open.villager), name(THORP_DB_DESTINATIONS, open.destination),
           name(THORP_DB_SPAWNPOINTS, open.spawnpoint),
           name(THORP_DB_OPPORTUNITIES, open.opportunity), name(THORP_DB_CHOICES, open.menu),
           open.is_live);
    LIST(thorp_conversation_list_menu, choices, village);
    show_ids("menu", THORP_DB_CHOICES, choices, count);
    LIST(thorp_slot_list_offers, choices, village);
    show_ids("offers", THORP_DB_CHOICES, choices, count);
}

static void finish_the_quarrel(void) {
    uint32_t count;
    thorp_id cast[ROOM];
    LIST(thorp_slot_list_cast, cast, village, THORP_TODAY, ID("steps"));
    show_ids("cast", THORP_DB_VILLAGERS, cast, count);
    show_conversation();
    MUST(thorp_choice_choose(village, ID("quarrel.pay")));
    take_events();
}

static void bring_a_gift(const char *villager) {
    uint32_t count;
    thorp_reason reasons[ROOM];
    thorp_choice_record record;
    LIST(thorp_item_list_obstacles_with, reasons, village, THORP_DB_CHOICES, ID("give"),
         ID(villager));
    show_reasons("against a gift", reasons, count);
    MUST(thorp_villager_visit(village, ID(villager)));
    show_conversation();
    printf("giving: %d\n", thorp_choice_choose(village, ID("give")));
    take_events();
    MUST(thorp_choice_read_speaker_record(village, ID("give"), ID(villager), &record));
    printf("%u gifts, the last as choice %u on day %u\n", record.count, record.number, record.day);
}

static void show_board(uint32_t day) {
    uint32_t count;
    thorp_board board;
    thorp_presence present[ROOM];
    MUST(thorp_day_describe_board(village, day, &board));
    printf("%s of %s in %s:", name(THORP_DB_PHASES, board.phase),
           name(THORP_DB_WEEKDAYS, board.weekday_id), name(THORP_DB_MONTHS, board.month_id));
    LIST(thorp_day_list_present, present, village, day);
    for (uint32_t i = 0; i < count; i++) {
        printf(" %s at %s (%s, %s, %u)", name(THORP_DB_VILLAGERS, present[i].villager),
               name(THORP_DB_DESTINATIONS, present[i].destination),
               name(THORP_DB_SPAWNPOINTS, present[i].spawnpoint),
               name(THORP_DB_SCHEDULES, present[i].schedule), present[i].flags);
    }
    printf("\n");
}

static void look_for(const char *villager) {
    uint32_t count;
    thorp_presence where;
    thorp_reason reasons[ROOM];
    MUST(thorp_villager_locate(village, ID(villager), &where));
    printf("%s is at %s\n", villager, name(THORP_DB_DESTINATIONS, where.destination));
    LIST(thorp_villager_list_reasons, reasons, village, ID(villager));
    show_reasons("because", reasons, count);
    LIST(thorp_item_list_obstacles_with, reasons, village, THORP_DB_CONDITIONS, ID("friend"),
         ID(villager));
    show_reasons("against friendship", reasons, count);
}

static void finish_the_day(void) {
    uint32_t count;
    thorp_board boards[ROOM];
    thorp_date next;
    MUST(thorp_phase_advance(village, ID("evening")));
    printf("after the evening: %d\n", thorp_phase_advance(village, 0));
    printf("visiting the pedlar: %d\n", thorp_villager_visit(village, ID("pedlar")));
    take_events();
    look_for("maren");
    look_for("pedlar");
    LIST(thorp_day_list_boards, boards, village, THORP_TODAY);
    for (uint32_t i = 0; i < count; i++) {
        show_board(boards[i].key);
    }
    MUST(thorp_village_read_next_date(village, &next));
    show_date("tomorrow", next);
    MUST(thorp_day_generate(village, NULL));
    take_events();
}

static void look_back(void) {
    thorp_replay_report report;
    thorp_village_info state;
    MUST(thorp_village_replay(village, &report));
    MUST(thorp_village_describe(village, &state));
    printf("%u calls led to %016" PRIx64 "\n", report.calls, state.state_hash);
}

/* ---- Add-ons ---- */

static void show_notes(const thorp_linker *linker) {
    uint32_t count;
    thorp_note notes[ROOM];
    LIST(thorp_linker_list_notes, notes, linker);
    for (uint32_t i = 0; i < count; i++) {
        printf("note %u on pack %u and pack %u, about %s; refused: %u\n", notes[i].kind,
               notes[i].add_on, notes[i].other, notes[i].item.data, notes[i].is_refusal);
    }
}

static void keep_in_a_cache(const thorp_linker *linker) {
    size_t size;
    uint32_t of_cache, of_game;
    thorp_pack *cached;
    thorp_pack_info about;
    MUST(thorp_linker_save_memory(linker, NULL, 0, &size));
    MUST(thorp_linker_save_path(linker, "cache.pack"));
    MUST(thorp_pack_open_path("cache.pack", NULL, &cached));
    MUST(thorp_pack_describe(cached, &about));
    MUST(thorp_linker_check_cache(linker, cached, &of_cache));
    MUST(thorp_linker_check_cache(linker, pack, &of_game));
    printf("the cache is whole: %d, and current: %u; the game's pack: %u; rules %016" PRIx64 "\n",
           about.size == size, of_cache, of_game, about.rules_hash);
    thorp_pack_close(cached);
}

/* The add-on is given twice, so that one is refused. */
static thorp_pack *link_with(const char *path) {
    uint32_t count;
    thorp_pack *add_on, *linked;
    thorp_text extended[ROOM];
    thorp_linker *linker;
    thorp_linker_desc desc = {.size = sizeof desc, .flags = THORP_LINKER_SKIP_REFUSED};
    MUST(thorp_pack_open_path(path, NULL, &add_on));
    LIST(thorp_pack_list_extended, extended, add_on);
    printf("it extends %u: %s\n", count, extended[0].data);
    MUST(thorp_linker_create(pack, &desc, &linker));
    printf("adding the game: %d\n", thorp_linker_add(linker, pack));
    MUST(thorp_linker_add(linker, add_on));
    MUST(thorp_linker_add(linker, add_on));
    printf("before linking: %d\n", thorp_linker_open_pack(linker, &linked));
    MUST(thorp_linker_link(linker));
    show_notes(linker);
    keep_in_a_cache(linker);
    MUST(thorp_linker_open_pack(linker, &linked));
    thorp_linker_destroy(linker);
    thorp_pack_close(add_on);
    return linked;
}

static void read_the_linked_pack(void) {
    const thorp_placeholder value = {.name = "count", .number = 3};
    uint32_t count;
    thorp_add_on add_ons[ROOM];
    thorp_line lines[ROOM];
    thorp_text source;
    char shown[200];
    size_t size;
    LIST(thorp_pack_list_add_ons, add_ons, pack);
    show_add_ons("linked with", add_ons, count);
    MUST(thorp_asset_read_add_on(pack, "voices/maren.txt", &source));
    printf("the voice is from %s\n", source.data);
    read_the_names();
    read_a_choice("storm");
    LIST(thorp_item_list_lines, lines, pack, THORP_DB_CHOICES, ID("maren.nets"), locale);
    MUST(
        thorp_text_format(pack, lines[0].text.data, locale, &value, 1, shown, sizeof shown, &size));
    printf("%s\n", shown);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        return 2;
    }
    MUST(thorp_pack_open_path(argv[1], NULL, &pack));
    start_village();
    read_the_pack();
    format_the_games_own_text();
    say(THORP_DB_CHOICES, ID("maren.nets"), 0);
    load(argv[2]);
    finish_the_quarrel();
    bring_a_gift("jory");
    bring_a_gift("maren");
    finish_the_day();
    look_back();

    load(argv[4]); /* without its add-on */
    show_board(THORP_TODAY);

    thorp_pack *game = pack;
    pack = link_with(argv[3]);
    locale = "pl";
    start_village();
    thorp_pack_close(game);
    read_the_linked_pack();
    load(argv[4]);
    bring_a_gift("ines");
    look_back();
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return 0;
}
