/* A game written against this release: program PACK SAVE. It prints what program.txt holds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <thorp.h>

#define MUST(call) must(call, #call)
#define ID thorp_id_hash

enum { ROOM = 32 };

static thorp_pack *pack;
static thorp_village *village;
static uint32_t count;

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

static void read_the_pack(void) {
    thorp_pack_info about;
    MUST(thorp_pack_describe(pack, &about));
    MUST(thorp_pack_verify_assets(pack));
    printf("%s %s %016" PRIx64 "\n", about.project.data, about.version.data, about.rules_hash);

    thorp_line lines[ROOM];
    MUST(thorp_item_list_lines(pack, THORP_DB_OPPORTUNITIES, ID("plea"), "fr_CA", lines, ROOM,
                               &count));
    for (uint32_t i = 0; i < count; i++) {
        printf("%s: %s\n", name(THORP_DB_VILLAGERS, lines[i].speaker), lines[i].text.data);
    }
    thorp_value value;
    thorp_asset icon;
    MUST(thorp_item_list_values(pack, ID("catches"), ID("hake"), ID("pounds"), NULL, &value, 1,
                                &count));
    printf("%d ounces\n", (int)(value.real * 16));
    MUST(thorp_item_list_values(pack, ID("catches"), ID("hake"), ID("icon"), NULL, &value, 1,
                                &count));
    MUST(thorp_asset_find(pack, value.text.data, &icon));
    printf("%s is a %.3s\n", icon.path.data, (const char *)icon.data + 1);

    thorp_state states[ROOM];
    MUST(thorp_object_list_states(pack, ID("lamp"), ID("wick"), states, ROOM, &count));
    for (uint32_t i = 0; i < count; i++) {
        printf("%s at %" PRIu32 "\n", name(THORP_DB_SYMBOLS, states[i].id), states[i].x);
    }
}

/* Later releases may add kinds, which a game passes over. */
static void take_events(void) {
    thorp_event event;
    while (thorp_event_take(village, &event) == THORP_OK) {
        if (event.kind <= THORP_EVENT_STEP) {
            printf("event %" PRIu32 " %s %" PRId64 "\n", event.kind,
                   name(event.database, event.item), event.value);
        }
        if (event.kind == THORP_EVENT_BEHAVIOR) {
            thorp_value rolled;
            MUST(thorp_event_list_values(pack, &event, ID("count"), NULL, &rolled, 1, &count));
            printf("given %" PRId64 "\n", rolled.integer);
        }
    }
}

static void load(const char *path) {
    thorp_save *save;
    thorp_save_info about;
    MUST(thorp_save_open_path(path, NULL, &save));
    MUST(thorp_save_describe(save, &about));
    printf("saved on day %" PRIu32 " of %s, in %s\n", about.day, about.seed.data,
           about.chapter.data);
    MUST(thorp_village_load(village, save));
    thorp_save_close(save);
    MUST(thorp_village_list_findings(village, NULL, 0, &count));
    printf("%" PRIu32 " findings\n", count);
}

static void finish_the_day(void) {
    thorp_preview preview;
    MUST(thorp_choice_list_previews(village, ID("nod"), &preview, 1, &count));
    printf("trust %" PRId32 " to %" PRId32 "\n", preview.min, preview.max);
    MUST(thorp_choice_choose(village, ID("buy")));
    thorp_hint hint;
    for (MUST(thorp_run_hint(village, 0, &hint)); hint.kind == THORP_HINT_MOVE;
         MUST(thorp_run_hint(village, 0, &hint))) {
        MUST(thorp_run_drag(village, hint.step.actor.object, &hint.step.receiver.object, 1, NULL));
    }
    take_events();
}

static void show_next_day(void) {
    thorp_day_desc morning = {.size = sizeof morning, .date = {2026, 2, 3, 28800000}};
    thorp_day_info day;
    thorp_slot slots[ROOM];
    MUST(thorp_day_generate(village, &morning));
    MUST(thorp_day_describe(village, THORP_TODAY, &day));
    MUST(thorp_day_list_slots(village, THORP_TODAY, slots, ROOM, &count));
    printf("weekday %" PRIu32 ", %s\n", day.weekday, name(THORP_DB_WEATHERS, day.weather));
    for (uint32_t i = 0; i < count; i++) {
        printf("%s: %s\n", name(THORP_DB_SPAWNPOINTS, slots[i].spawnpoint),
               name(THORP_DB_OPPORTUNITIES, slots[i].opportunity));
    }
    thorp_reason reasons[ROOM];
    MUST(thorp_opportunity_list_reasons(village, ID("climb"), reasons, ROOM, &count));
    printf("reason %" PRIu32 ": %s\n", reasons[0].kind, name(THORP_DB_CHOICES, reasons[0].other));
    take_events();
}

static void look_back(void) {
    thorp_replay_report report;
    thorp_village_info state;
    MUST(thorp_village_replay(village, &report));
    MUST(thorp_village_rewind(village, 2));
    MUST(thorp_village_describe(village, &state));
    printf("%" PRIu32 " calls; day 2 began as %016" PRIx64 "\n", report.calls, state.state_hash);
    printf("refused: %d\n", (int)thorp_slot_close(village));
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    thorp_pack_desc pack_desc = {.size = sizeof pack_desc};
    thorp_village_desc village_desc = {.size = sizeof village_desc};
    MUST(thorp_pack_open_path(argv[1], &pack_desc, &pack));
    MUST(thorp_village_create(pack, &village_desc, &village));
    read_the_pack();
    load(argv[2]);
    finish_the_day();
    show_next_day();
    look_back();
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return 0;
}
