/* Who lists each choice. Topics, outcomes and follow-ups count as listed by whoever reaches them.
 */
#include "model/add_on/add_on.h"
#include "model/whole/checks.h"

#include "base/memory.h"

typedef struct lister {
    const model *content;
    listing *listings;
    index_list waiting;   /* choices whose listing has yet to be passed on */
    bool lists_are_whole; /* after a fault, a choice that seems unlisted may not be */
} lister;

/* ---- Speakers ---- */

speaker_case speaker_of_opportunity(const opportunity *talk) {
    return talk->villager.id || talk->faulty ? HAS_SPEAKER : SPEAKER_NO_VILLAGER;
}

/* A listing without a speaker outweighs any with one, so each choice changes at most twice. */
static void list_choice(lister *pass, uint32_t index, speaker_case speaker, uint32_t blamed) {
    listing *known = &pass->listings[index];
    if (known->speaker == SPEAKER_UNLISTED ||
        (known->speaker == HAS_SPEAKER && speaker != HAS_SPEAKER)) {
        known->speaker = speaker;
        known->speakerless = blamed;
        LIST_PUSH(pass->waiting, index);
    }
}

static void list_all(lister *pass, reference_list choices, speaker_case speaker, uint32_t blamed) {
    for (uint32_t i = 0; i < choices.count; i++) {
        if (choices.items[i].index == NO_INDEX) {
            pass->lists_are_whole = false;
        } else {
            list_choice(pass, choices.items[i].index, speaker, blamed);
        }
    }
}

static void list_first_choices(lister *pass) {
    const model *content = pass->content;
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITIES); i++) {
        const opportunity *talk = model_record(content, DB_OPPORTUNITIES, i)->as.opportunity;
        speaker_case speaker =
            speaker_of_opportunity(talk) == HAS_SPEAKER ? HAS_SPEAKER : SPEAKER_NOBODY_OFFERS;
        pass->lists_are_whole &= !talk->faulty;
        list_all(pass, talk->choices, speaker, i);
        list_all(pass, talk->topics, speaker, i);
    }
    for (uint32_t i = 0; i < model_count(content, DB_VILLAGERS); i++) {
        const villager_talk *talk = &model_record(content, DB_VILLAGERS, i)->as.villager;
        list_all(pass, talk->choices, HAS_SPEAKER, NO_INDEX);
        list_all(pass, talk->topics, HAS_SPEAKER, NO_INDEX);
    }
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        const choice_extras *extras = extras_at(pass->content, i);
        if (extras->faulty || extras->for_each_villager) {
            list_choice(pass, i, HAS_SPEAKER, NO_INDEX);
        } else if (extras->when) {
            list_choice(pass, i, SPEAKER_AUTOMATIC, i);
        }
    }
}

static speaker_case passed_on(speaker_case speaker) {
    switch (speaker) {
    case SPEAKER_NOBODY_OFFERS: return SPEAKER_NOBODY_LEADS;
    case SPEAKER_AUTOMATIC: return SPEAKER_AUTOMATIC_LEADS;
    default: return speaker;
    }
}

static void list_reached_choices(lister *pass) {
    while (pass->waiting.count) {
        uint32_t index = pass->waiting.items[--pass->waiting.count];
        const choice_extras *extras = extras_at(pass->content, index);
        listing from = pass->listings[index];
        list_all(pass, extras->follow_ups, passed_on(from.speaker), from.speakerless);
        list_all(pass, extras->outcomes, passed_on(from.speaker), from.speakerless);
    }
}

/* A choice that a patch leaves unlisted stays valid, with all that it leads to. */
static void list_taken_out(lister *pass, const add_on *extra) {
    for (uint32_t i = 0; i < extra->taken_out.count; i++) {
        if (extra->taken_out.items[i].index != NO_INDEX) {
            list_choice(pass, extra->taken_out.items[i].index, HAS_SPEAKER, NO_INDEX);
        }
    }
}

/* ---- What happens by itself ---- */

static void mark_automatic_choices(lister *pass) {
    for (uint32_t i = 0; i < model_count(pass->content, DB_CHOICES); i++) {
        if (extras_at(pass->content, i)->when) {
            pass->listings[i].automatic = i;
            LIST_PUSH(pass->waiting, i);
        }
    }
    while (pass->waiting.count) {
        uint32_t index = pass->waiting.items[--pass->waiting.count];
        reference_list outcomes = extras_at(pass->content, index)->outcomes;
        for (uint32_t i = 0; i < outcomes.count; i++) {
            uint32_t outcome = outcomes.items[i].index;
            if (outcome != NO_INDEX && pass->listings[outcome].automatic == NO_INDEX) {
                pass->listings[outcome].automatic = pass->listings[index].automatic;
                LIST_PUSH(pass->waiting, outcome);
            }
        }
    }
}

listing *find_listings(const model *content, bool is_whole) {
    uint32_t count = model_count(content, DB_CHOICES);
    lister pass = {content, memory_allocate(count, sizeof(listing)), .lists_are_whole = is_whole};
    for (uint32_t i = 0; i < count; i++) {
        pass.listings[i] = (listing){SPEAKER_UNLISTED, NO_INDEX, NO_INDEX};
    }
    list_first_choices(&pass);
    if (content->add_on) {
        list_taken_out(&pass, content->add_on);
    }
    list_reached_choices(&pass);
    mark_automatic_choices(&pass);
    for (uint32_t i = 0; !pass.lists_are_whole && i < count; i++) {
        if (pass.listings[i].speaker == SPEAKER_UNLISTED) {
            pass.listings[i].speaker = HAS_SPEAKER;
        }
    }
    LIST_FREE(pass.waiting);
    return pass.listings;
}
