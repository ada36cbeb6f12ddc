#include "tools/play/refusals.h"

#include "tools/play/queries.h"

static const char no_day[] = "no day has begun";

const char *refusal(thorp_result result) {
    return result == THORP_OK ? NULL : thorp_result_text(result);
}

const char *stat_refusal(thorp_result result) {
    return result == THORP_ERROR_VILLAGER ? "name a villager exactly when the stat is per villager"
                                          : refusal(result);
}

const char *conversation_refusal(const game *play, thorp_result result) {
    return result == THORP_ERROR_NOT_OPEN && has_first_rules(play->pack) ? "no slot is open"
                                                                         : refusal(result);
}

const char *phase_refusal(game *play, thorp_id phase, thorp_result result) {
    if (result != THORP_ERROR_PHASE) {
        return refusal(result);
    }
    if (game_status(play).day == 0) {
        return no_day;
    }
    if (!next_phase(play)) {
        return "this is today's last phase; `day` begins the next day";
    }
    return phrase(play, "\"%s\" is not later than \"%s\"", id_of(play, THORP_DB_PHASES, phase),
                  id_of(play, THORP_DB_PHASES, board_of(play, THORP_TODAY).phase));
}

static const char *why_gone(game *play, const thorp_slot *slot) {
    if (slot->flags & THORP_SLOT_ANSWERED) {
        return "has been answered";
    }
    return cast_at(play, THORP_TODAY, slot).count > 0
               ? "is gone: it, its villager or one of its cast is not enabled"
               : "is gone: it or its villager is not enabled";
}

const char *slot_refusal(game *play, thorp_id spawnpoint, thorp_result result) {
    if (result != THORP_ERROR_NOT_LIVE) {
        return refusal(result);
    }
    const char *id = id_of(play, THORP_DB_SPAWNPOINTS, spawnpoint);
    thorp_slot slot;
    if (game_status(play).day == 0) {
        return no_day;
    }
    if (thorp_slot_describe(play->village, THORP_TODAY, spawnpoint, &slot) != THORP_OK) {
        return phrase(play, "the destination of \"%s\" is closed %s", id, for_now(play));
    }
    if (!slot.opportunity) {
        return phrase(play, "nobody is at \"%s\" %s", id, for_now(play));
    }
    return phrase(play, "\"%s\" at \"%s\" %s",
                  id_of(play, THORP_DB_OPPORTUNITIES, slot.opportunity), id, why_gone(play, &slot));
}

const char *visit_refusal(game *play, thorp_id villager, thorp_result result) {
    const char *id = id_of(play, THORP_DB_VILLAGERS, villager);
    switch (result) {
    case THORP_ERROR_AWAY:
        return game_status(play).day ? phrase(play, "\"%s\" is away %s", id, for_now(play))
                                     : no_day;
    case THORP_ERROR_NOT_LIVE: return phrase(play, "\"%s\" is gone: they are not enabled", id);
    default: return refusal(result);
    }
}

/* The first obstacle, with the first few of its parts. */
static const char *with_obstacle(game *play, const char *fault, thorp_id choice) {
    enum { MOST_SENTENCES = 4 };
    explanation why = explain(play, THORP_DB_CHOICES, choice, 0);
    outline rows = outline_of(play, &why);
    for (uint32_t i = 0; i < rows.count && i < MOST_SENTENCES; i++) {
        if (i > 0 && rows.items[i].depth == 0) {
            break;
        }
        fault = phrase(play, "%s%s %s", fault, i == 0 ? "." : "", rows.items[i].text);
    }
    return fault;
}

static const char *menu_owner(game *play, const thorp_conversation *talk) {
    if (talk->menu) {
        return phrase(play, "the menu after \"%s\"", id_of(play, THORP_DB_CHOICES, talk->menu));
    }
    return phrase(play, "\"%s\"",
                  talk->spawnpoint ? id_of(play, THORP_DB_OPPORTUNITIES, talk->opportunity)
                                   : id_of(play, THORP_DB_VILLAGERS, talk->villager));
}

const char *choice_refusal(game *play, thorp_id choice, thorp_result result) {
    thorp_conversation talk = open_conversation(play);
    if (result == THORP_ERROR_NOT_LIVE) {
        return talk.spawnpoint ? slot_refusal(play, talk.spawnpoint, result)
                               : visit_refusal(play, talk.villager, result);
    }
    if (result != THORP_ERROR_NOT_OFFERED) {
        return conversation_refusal(play, result);
    }
    const char *fault = phrase(play, "%s does not offer \"%s\"", menu_owner(play, &talk),
                               id_of(play, THORP_DB_CHOICES, choice));
    return with_obstacle(play, fault, choice);
}
