/* What the random player does in a slot, on a visit, and in the scenarios that those start. */
#include "tools/simulate/playing.h"

enum {
    MAX_RETURNS = 8,  /* to a menu that this conversation has shown; then the player walks off */
    MAX_MENUS = 100,  /* that one conversation follows */
    MAX_SCENARIOS = 8 /* that one choice may lead to, each started by winning the last */
};

/* ---- Scenarios ---- */

/* Returns false if no win is known. */
static bool win_scenario(player *self, const thorp_village_info *status) {
    playthrough *run = &self->run;
    uint32_t scenario_index;
    if (!find_named(run, CATALOG_SCENARIOS, status->scenario, &scenario_index)) {
        return false;
    }
    note(run, SCENARIO_STARTED, scenario_index);
    step_slice win = run->index->wins[scenario_index].moves;
    if (win.count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < win.count; i++) {
        write_move(self, &win.items[i]);
        went_well(run, play_move(run->village, &win.items[i]));
    }
    note(run, SCENARIO_WON, scenario_index);
    uint32_t reward;
    if (status->on_gold && find_named(run, CATALOG_CHOICES, status->on_gold, &reward)) {
        note(run, CHOICE_SEEN, reward);
    }
    count_events(run, true);
    return true;
}

/* Every scenario is left before play goes on, so one that is running and not won has just begun. */
void follow_choices(player *self) {
    playthrough *run = &self->run;
    thorp_village_info status = {0};
    for (int played = 0; went_well(run, thorp_village_describe(run->village, &status)); played++) {
        count_chapter(run, status.chapter);
        if (!status.scenario || run->asked->answers == 0) {
            return;
        }
        if (status.won || played == MAX_SCENARIOS || !win_scenario(self, &status)) {
            write_command(self, "leave");
            went_well(run, thorp_run_leave(run->village));
            return;
        }
    }
}

/* ---- Menus ---- */

static id_slice list_offers(playthrough *run) {
    id_slice offers;
    went_well(run, FETCH(&run->scratch, offers, thorp_slot_list_offers, run->village));
    return offers;
}

static void choose_among(player *self, id_slice offers, bool in_story) {
    playthrough *run = &self->run;
    for (uint32_t i = 0; i < offers.count; i++) {
        uint32_t offered;
        if (!find_named(run, CATALOG_CHOICES, offers.items[i], &offered)) {
            return;
        }
        note(run, CHOICE_SEEN, offered);
    }
    thorp_id choice = offers.items[roll(self, offers.count)];
    write_about(self, "choose", CATALOG_CHOICES, choice);
    went_well(run, thorp_choice_choose(run->village, choice));
    if (count_events(run, in_story).redirected) {
        follow_choices(self);
    }
}

typedef struct menu_trail {
    thorp_id shown[MAX_MENUS];
    uint32_t count;
    uint32_t returns;
} menu_trail;

/* Menus may loop, so patience runs out; but a long way down new ones is followed to its end. */
static bool has_patience_for(menu_trail *trail, thorp_id menu) {
    for (uint32_t i = 0; i < trail->count; i++) {
        if (trail->shown[i] == menu) {
            return ++trail->returns < MAX_RETURNS;
        }
    }
    trail->shown[trail->count++] = menu;
    return trail->count < MAX_MENUS;
}

/* Chooses until the conversation is closed. Returns false if it was live and offered nothing. */
static bool talk(player *self, bool in_story) {
    playthrough *run = &self->run;
    menu_trail trail = {.count = 0};
    thorp_conversation open;
    for (uint32_t made = 0;
         is_playing(self) && thorp_conversation_describe(run->village, &open) == THORP_OK; made++) {
        bool goes_on = open.is_live && has_patience_for(&trail, open.menu);
        id_slice offers = goes_on ? list_offers(run) : (id_slice){0};
        if (offers.count == 0) {
            write_command(self, "close");
            went_well(run, thorp_slot_close(run->village));
            return made > 0 || !goes_on;
        }
        choose_among(self, offers, in_story);
    }
    return true;
}

/* ---- Slots and visits ---- */

static uint32_t slot_flags(playthrough *run, thorp_id spawnpoint) {
    thorp_slot slot = {0};
    went_well(run, thorp_slot_describe(run->village, THORP_TODAY, spawnpoint, &slot));
    return slot.flags;
}

bool open_slot(player *self, thorp_id spawnpoint, uint32_t opportunity) {
    playthrough *run = &self->run;
    if (!(slot_flags(run, spawnpoint) & THORP_SLOT_LIVE)) {
        return false;
    }
    write_about(self, "open", CATALOG_SPAWNPOINTS, spawnpoint);
    went_well(run, thorp_slot_open(run->village, spawnpoint));
    note(run, OPPORTUNITY_OPENED, opportunity);
    if (stops_here(self, STOP_ON_OPENING, opportunity)) {
        return true;
    }
    bool in_story = is_story(run->index, opportunity);
    if (count_events(run, in_story).redirected) {
        follow_choices(self);
    }
    if (!talk(self, in_story)) {
        note(run, OPPORTUNITY_OFFERED_NOTHING, opportunity);
    }
    if (slot_flags(run, spawnpoint) & THORP_SLOT_ANSWERED) {
        count_answer(run, opportunity);
    }
    return true;
}

bool visit_villager(player *self, uint32_t villager) {
    playthrough *run = &self->run;
    thorp_id id = catalog_item(run->index, CATALOG_VILLAGERS, villager);
    thorp_presence where = {0};
    went_well(run, thorp_villager_locate(run->village, id, &where));
    if (!(where.flags & THORP_PRESENCE_LIVE)) {
        return false;
    }
    write_about(self, "visit", CATALOG_VILLAGERS, id);
    went_well(run, thorp_villager_visit(run->village, id));
    note(run, VILLAGER_VISITED, villager);
    if (stops_here(self, STOP_ON_VISITING, villager)) {
        return true;
    }
    event_summary greeting = count_events(run, false);
    if (greeting.redirected) {
        follow_choices(self);
    }
    bool offered = talk(self, false);
    /* A gift that can always be given must not hide that the small talk has run dry. */
    if (run->index->villagers[villager].has_topics ? !greeting.had_topic : !offered) {
        note(run, VILLAGER_SAID_NOTHING, villager);
    }
    return true;
}
