/* What needs a speaker or an open conversation, where there can be none. */
#include "model/whole/checks.h"

#include "format/quantities.h"
#include "model/fields.h"

/* Where an entry or an effect is read. */
typedef struct setting {
    const model *content;
    const unfolded *conditions;
    diagnostics *log;
    speaker_case speaker;
    uint32_t speakerless; /* as in a listing */
    /* If no conversation is open there, one of these says why. */
    const char *read_for_the_board; /* such as "a destination" */
    const record *automatic;
} setting;

/* ---- Reporting ---- */

static diagnostic *report_no_speaker(const setting *here, place at, const char *need) {
    static const char *const reasons[] = {
        [SPEAKER_UNLISTED] = "no opportunity or villager leads to this choice",
        [SPEAKER_NO_VILLAGER] = "this opportunity has no villager",
        [SPEAKER_NOBODY_OFFERS] = "an opportunity without a villager lists this choice",
        [SPEAKER_NOBODY_LEADS] = "an opportunity without a villager leads to this choice",
        [SPEAKER_AUTOMATIC] = "this choice is automatic, without \"forEachVillager\"",
        [SPEAKER_AUTOMATIC_LEADS] =
            "an automatic choice without \"forEachVillager\" leads to this one",
        [SPEAKER_NEVER] = "this record has no speaker",
    };
    diagnostic *entry =
        report(here->log, CODE_NO_SPEAKER, at, "%s, and %s", need, reasons[here->speaker]);
    if (here->speaker == SPEAKER_NOBODY_LEADS || here->speaker == SPEAKER_AUTOMATIC_LEADS) {
        uint32_t owner = here->speaker == SPEAKER_NOBODY_LEADS ? DB_OPPORTUNITIES : DB_CHOICES;
        const record *blamed = model_record(here->content, owner, here->speakerless);
        diagnostic_note(entry, blamed->at, "that is \"%s\"", blamed->id);
    }
    return entry;
}

/* `kind` is "stat" or "choice". */
static diagnostic *report_per_villager(const setting *here, const char *kind,
                                       const reference *mention) {
    buffer need = {0};
    buffer_printf(&need, "the %s \"%s\" is per villager", kind, mention->id);
    diagnostic *entry = report_no_speaker(here, mention->at, need.bytes);
    diagnostic_suggest(entry, "add \"villager\" to say whose it is");
    buffer_free(&need);
    return entry;
}

static void report_entry_without_speaker(const setting *here, const requirement *entry) {
    if (entry->quantity == THORP_QUANTITY_SPEAKERS) {
        report_no_speaker(here, entry->at, "\"speakers\" needs a speaker");
    } else if (entry->quantity == THORP_QUANTITY_STAT) {
        report_per_villager(here, "stat", &entry->stat);
    } else {
        report_per_villager(here, "choice", &entry->choices.items[0]);
    }
}

static diagnostic *report_no_conversation(const setting *here, place at, const char *subject) {
    if (here->read_for_the_board) {
        return report(
            here->log, CODE_NO_CONVERSATION, at,
            "%s needs a conversation, and none is open when the availability of %s is read",
            subject, here->read_for_the_board);
    }
    diagnostic *entry =
        report(here->log, CODE_NO_CONVERSATION, at,
               "%s needs a conversation, and none is open when \"%s\" is made by itself", subject,
               here->automatic->id);
    diagnostic_note(entry, here->automatic->at, "that choice has \"when\"");
    return entry;
}

/* ---- Entries ---- */

static bool lacks_conversation(const setting *here) {
    return here->read_for_the_board || here->automatic;
}

static const char *filter_name(const requirement *entry) {
    return entry->quantity == THORP_QUANTITY_AT ? "\"at\"" : "\"present\"";
}

static bool check_condition(const setting *here, const reference *mention) {
    const unfolded *needs = &here->conditions[mention->index];
    bool no_conversation = needs->needs_conversation && lacks_conversation(here);
    if (!no_conversation && !(needs->needs_speaker && here->speaker != HAS_SPEAKER)) {
        return true;
    }
    buffer subject = {0};
    buffer_printf(&subject, "the condition \"%s\"", mention->id);
    if (no_conversation) {
        diagnostic_note(report_no_conversation(here, mention->at, subject.bytes),
                        needs->needs_conversation->at, "it comes to this %s",
                        filter_name(needs->needs_conversation));
    } else {
        buffer_add_text(&subject, " needs a speaker");
        diagnostic_note(report_no_speaker(here, mention->at, subject.bytes),
                        needs->needs_speaker->at, "it comes to this entry");
    }
    buffer_free(&subject);
    return false;
}

/* Returns false if it has refused the entry itself. */
/* NOLINTNEXTLINE(misc-no-recursion): a requirement nests no deeper than its file. */
static bool check_entry(const setting *here, const requirement *entry) {
    if (quantity_has_parts(entry->quantity)) {
        for (uint32_t i = 0; i < entry->parts.count; i++) {
            const requirement *part = &entry->parts.items[i];
            if (!check_entry(here, part) && is_part_of_filters(part, entry)) {
                return false;
            }
        }
    } else if (condition_named_by(entry) != NO_INDEX) {
        return check_condition(here, &entry->named.items[0]);
    } else if (here->speaker != HAS_SPEAKER && entry_needs_speaker(here->content, entry)) {
        report_entry_without_speaker(here, entry);
        return false;
    } else if (lacks_conversation(here) && entry_needs_conversation(entry)) {
        report_no_conversation(here, entry->at, filter_name(entry));
        return false;
    }
    return true;
}

/* ---- Records ---- */

static void check_lines(const setting *here, const record *item) {
    for (uint32_t i = 0; i < item->lines.count; i++) {
        const line *said = &item->lines.items[i];
        if (said->requirement) {
            setting spoken = *here;
            spoken.read_for_the_board = NULL;
            if (said->speaker.id || said->requirement->faulty) {
                spoken.speaker = HAS_SPEAKER;
            }
            check_entry(&spoken, said->requirement);
        }
    }
}

static void check_effects(const setting *here, const choice *answer) {
    uint32_t first_cost = answer->effects.count - extras_of(answer)->cost_count;
    for (uint32_t i = 0; i < answer->effects.count; i++) {
        const effect *next = &answer->effects.items[i];
        if (next->requirement) {
            check_entry(here, next->requirement);
        }
        bool is_on_stat = next->kind == THORP_EFFECT_ADD || next->kind == THORP_EFFECT_SET;
        if (here->speaker == HAS_SPEAKER || !is_on_stat || next->faulty ||
            !stat_needs_speaker(here->content, &next->target, &next->villager)) {
            continue;
        }
        diagnostic *entry = report_per_villager(here, "stat", &next->target);
        if (i >= first_cost) {
            diagnostic_suggest(entry, "a cost is the speaker's; for another's stat, write a "
                                      "requirement and an effect that name the \"villager\"");
        }
    }
}

static void check_record(const setting *here, uint32_t database_index, const record *item) {
    requirement_list entries = written_requirements(database_index, item);
    for (uint32_t i = 0; i < entries.count; i++) {
        check_entry(here, &entries.items[i]);
    }
    check_lines(here, item);
    if (database_index == DB_CHOICES) {
        check_effects(here, &item->as.choice);
    }
}

static void check_choices(setting here, const listing *listings) {
    const model *content = here.content;
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        uint32_t automatic = listings[i].automatic;
        here.speaker = listings[i].speaker;
        here.speakerless = listings[i].speakerless;
        here.automatic =
            automatic == NO_INDEX ? NULL : model_record(content, DB_CHOICES, automatic);
        if (here.speaker != HAS_SPEAKER || here.automatic) {
            check_record(&here, DB_CHOICES, model_record(content, DB_CHOICES, i));
        }
    }
}

static void check_database(setting here, uint32_t index) {
    bool is_villagers_own = index == DB_VILLAGERS || index == DB_SCHEDULES;
    here.speaker = is_villagers_own ? HAS_SPEAKER : SPEAKER_NEVER;
    if (is_villagers_own || index == DB_DESTINATIONS || index == DB_OPPORTUNITIES) {
        here.read_for_the_board = database_specs[index].table.owner;
    }
    for (uint32_t i = 0; i < model_count(here.content, index); i++) {
        const record *item = model_record(here.content, index, i);
        if (index == DB_OPPORTUNITIES) {
            here.speaker = speaker_of_opportunity(item->as.opportunity);
        }
        check_record(&here, index, item);
    }
}

/* A condition is checked wherever it is used. */
void check_speakers(const model *content, const unfolded *conditions, const listing *listings,
                    diagnostics *log) {
    const setting anywhere = {content, conditions, log};
    check_choices(anywhere, listings);
    for (uint32_t index = 0; index < content->databases.count; index++) {
        if (index != DB_CHOICES && index != DB_CONDITIONS) {
            check_database(anywhere, index);
        }
    }
}
