/* Conversations: opening and visiting, menus, and the lines that are said. */
#include "support/plain.h"

bool plain_live(const plain_village *village, const plain_slot *slot) {
    if (!slot || slot->opportunity == NO_INDEX || slot->answered) {
        return false;
    }
    uint32_t villager = plain_villager_of(village, slot->opportunity);
    reference_list cast = plain_details(village, slot->opportunity)->cast;
    bool live = plain_enabled(village, DB_OPPORTUNITIES, slot->opportunity) &&
                (villager == NO_INDEX || plain_enabled(village, DB_VILLAGERS, villager));
    for (uint32_t i = 0; i < cast.count; i++) {
        live = live && plain_enabled(village, DB_VILLAGERS, cast.items[i].index);
    }
    return live;
}

bool plain_is_talking(const plain_village *village) {
    const plain_conversation *open = &village->open;
    return open->slot ? plain_live(village, open->slot)
                      : open->menu && plain_enabled(village, DB_VILLAGERS, open->speaker);
}

void plain_close(plain_village *village) {
    village->open = plain_outside(NO_INDEX);
}

/* ---- What is said ---- */

static void say(plain_village *village, const plain_conversation *within, thorp_event *event,
                bool is_kept) {
    event->spawnpoint =
        plain_id(village, DB_SPAWNPOINTS, within->slot ? within->slot->spawnpoint : NO_INDEX);
    if (is_kept && village->keeps_transcript) {
        LIST_PUSH(village->transcript, *event);
    }
}

void plain_announce(plain_village *village, const plain_conversation *within, uint32_t kind,
                    uint32_t in, uint32_t item, enum thorp_cause cause) {
    const record *about = plain_record(village, in, item);
    thorp_event *event = plain_report(village, kind, in, item);
    event->choice = in == DB_CHOICES ? about->hash : 0;
    event->villager = plain_id(village, DB_VILLAGERS, within->speaker);
    event->value = cause;
    say(village, within, event, within->menu || about->lines.count > 0);

    bool says_lines = in == DB_CHOICES || (within->slot && within->menu->owner == NO_INDEX);
    for (uint32_t i = 0; says_lines && village->keeps_transcript && i < about->lines.count; i++) {
        const line *words = &about->lines.items[i];
        uint32_t own = words->speaker.id ? words->speaker.index : NO_INDEX;
        if (plain_holds(village, words->requirement, own == NO_INDEX ? within->speaker : own)) {
            event = plain_report(village, THORP_EVENT_LINE, in, item);
            event->villager = plain_id(village, DB_VILLAGERS, own);
            event->value = i;
            say(village, within, event, true);
        }
    }
}

/* ---- Menus ---- */

/* The top menu and the topics of the open conversation. */
static villager_talk repertoire(const plain_village *village) {
    if (!village->open.slot) {
        return plain_record(village, DB_VILLAGERS, village->open.speaker)->as.villager;
    }
    const opportunity *rules = plain_details(village, village->open.slot->opportunity);
    return (villager_talk){rules->choices, rules->topics};
}

reference_list plain_list_menu(const plain_village *village) {
    uint32_t owner = village->open.menu->owner;
    return owner == NO_INDEX ? repertoire(village).choices
                             : plain_extras(village, owner)->follow_ups;
}

thorp_result plain_check_offered(const plain_village *village, uint32_t chosen) {
    if (!village->open.menu) {
        return THORP_ERROR_NOT_OPEN;
    }
    if (!plain_is_talking(village)) {
        return THORP_ERROR_NOT_LIVE;
    }
    return plain_lists(plain_list_menu(village), chosen) &&
                   plain_available(village, DB_CHOICES, chosen)
               ? THORP_OK
               : THORP_ERROR_NOT_OFFERED;
}

static bool offers_anything(const plain_village *village) {
    reference_list listed = plain_list_menu(village);
    bool any = false;
    for (uint32_t i = 0; i < listed.count; i++) {
        any = any || plain_available(village, DB_CHOICES, listed.items[i].index);
    }
    return any;
}

static void follow_then(plain_village *village, enum thorp_then then) {
    plain_slot *slot = village->open.slot;
    if (then != THORP_THEN_STAY) {
        village->open.menu->owner = NO_INDEX;
    }
    if (then == THORP_THEN_END && slot) {
        slot->answered = true;
        village->answered_on[slot->opportunity] = village->day;
    }
    if (then == THORP_THEN_END || then == THORP_THEN_DEFER) {
        plain_close(village);
    }
}

/* Takes a choice, and gives the last of it and its outcomes that says what follows, or NO_INDEX. */
static uint32_t take(plain_village *village, uint32_t chosen, enum thorp_cause cause) {
    index_list made = plain_take(village, chosen, &village->open, cause);
    uint32_t decider = NO_INDEX;
    for (uint32_t i = 0; i < made.count; i++) {
        bool has_then = plain_record(village, DB_CHOICES, made.items[i])->as.choice.has_then;
        if (plain_extras(village, made.items[i])->follow_ups.count > 0 ||
            (has_then && cause != THORP_CAUSE_TOPIC)) {
            decider = made.items[i];
        }
        if (village->open.slot) {
            LIST_PUSH(village->open.slot->made, made.items[i]);
        }
    }
    LIST_FREE(made);
    return decider;
}

thorp_result plain_choose(plain_village *village, uint32_t chosen) {
    thorp_result result = plain_check_offered(village, chosen);
    if (result != THORP_OK) {
        return result;
    }
    uint32_t decider = take(village, chosen, THORP_CAUSE_CALL);
    if (decider == NO_INDEX) {
        follow_then(village, THORP_THEN_END);
    } else if (plain_extras(village, decider)->follow_ups.count > 0) {
        village->open.menu->owner = decider;
    } else {
        follow_then(village, plain_record(village, DB_CHOICES, decider)->as.choice.then);
    }
    return THORP_OK;
}

/* ---- Opening ---- */

static void begin(plain_village *village, plain_conversation talk) {
    village->open = talk;
    if (!offers_anything(village)) {
        talk.menu->owner = NO_INDEX;
    }
    if (talk.slot) {
        plain_announce(village, &talk, THORP_EVENT_OPEN, DB_OPPORTUNITIES, talk.slot->opportunity,
                       THORP_CAUSE_CALL);
    } else {
        plain_announce(village, &talk, THORP_EVENT_VISIT, DB_VILLAGERS, talk.speaker,
                       THORP_CAUSE_CALL);
    }
    uint32_t topic = talk.menu->opened ? NO_INDEX
                                       : plain_pick(village, repertoire(village).topics,
                                                    talk.speaker, THORP_CAUSE_TOPIC);
    talk.menu->opened = true;
    if (topic != NO_INDEX) {
        talk.menu->owner = take(village, topic, THORP_CAUSE_TOPIC);
    }
    if (talk.slot && repertoire(village).choices.count == 0 && talk.menu->owner == NO_INDEX) {
        follow_then(village, THORP_THEN_END);
    }
}

thorp_result plain_open(plain_village *village, uint32_t spawnpoint) {
    plain_slot *slot = plain_slot_at(village, spawnpoint);
    if (!plain_live(village, slot)) {
        return THORP_ERROR_NOT_LIVE;
    }
    begin(village,
          (plain_conversation){&slot->menu, slot, plain_villager_of(village, slot->opportunity),
                               plain_record(village, DB_SPAWNPOINTS, spawnpoint)->as.destination});
    return THORP_OK;
}

thorp_result plain_visit(plain_village *village, uint32_t villager) {
    plain_place *where = village->day ? &plain_newest(village)->places.items[villager] : NULL;
    if (!where || where->destination == NO_INDEX) {
        return THORP_ERROR_AWAY;
    }
    if (!plain_enabled(village, DB_VILLAGERS, villager)) {
        return THORP_ERROR_NOT_LIVE;
    }
    begin(village, (plain_conversation){&where->menu, NULL, villager, where->destination});
    return THORP_OK;
}
