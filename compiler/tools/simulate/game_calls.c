/* What the content says that the game does by itself. */
#include "tools/simulate/playing.h"

enum {
    BOARDS_TO_A_SETTING = 4, /* of each stat, on average */
    BOARDS_TO_A_MAKING = 10,
    WIDEST_EVEN_RANGE = 1000
};

/* Any value of a narrow stat. Of a wide one, values near the start are likelier than far ones. */
static int64_t roll_value(player *self, const thorp_stat_info *stat) {
    int64_t range = (int64_t)stat->max - stat->min;
    if (range <= WIDEST_EVEN_RANGE) {
        return (int64_t)stat->min + roll(self, (uint32_t)range + 1);
    }
    uint32_t reach = 4U << roll(self, 16);
    return (int64_t)stat->start - reach + roll(self, 2 * reach + 1);
}

static void set_stat(player *self, uint32_t stat) {
    playthrough *run = &self->run;
    const catalog *index = run->index;
    uint32_t villager = NO_INDEX;
    if (index->stats[stat].per_villager) {
        uint32_t villagers = catalog_count(index, CATALOG_VILLAGERS);
        if (villagers == 0) {
            return;
        }
        villager = roll(self, villagers);
    }
    int64_t number = roll_value(self, &index->stats[stat]);
    write_setting(self, stat, number, villager);
    thorp_id whose = villager == NO_INDEX ? 0 : catalog_item(index, CATALOG_VILLAGERS, villager);
    went_well(run, thorp_stat_set(run->village, catalog_item(index, CATALOG_STATS, stat), whose,
                                  number, NULL));
    count_events(run, false);
}

static void make_choice(player *self, uint32_t choice) {
    playthrough *run = &self->run;
    thorp_id id = catalog_item(run->index, CATALOG_CHOICES, choice);
    write_about(self, "make", CATALOG_CHOICES, id);
    went_well(run, thorp_choice_make(run->village, id));
    note(run, CHOICE_SEEN, choice);
    if (count_events(run, false).redirected) {
        follow_choices(self);
    }
}

void act_for_the_game(player *self) {
    const catalog *index = self->run.index;
    for (uint32_t i = 0; i < index->set_by_game.count && is_playing(self); i++) {
        if (roll(self, BOARDS_TO_A_SETTING) == 0) {
            set_stat(self, index->set_by_game.items[i]);
        }
    }
    for (uint32_t i = 0; i < index->made_by_game.count && is_playing(self); i++) {
        if (roll(self, BOARDS_TO_A_MAKING) == 0) {
            make_choice(self, index->made_by_game.items[i]);
        }
    }
}
