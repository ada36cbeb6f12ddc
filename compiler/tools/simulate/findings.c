#include "tools/simulate/findings.h"

#include "base/shell_word.h"
#include "platform/platform.h"
#include "tools/keep_text.h"
#include "tools/simulate/candidates.h"

#include <inttypes.h>
#include <stdio.h>

const finding_kind_info finding_kinds[FINDING_KIND_COUNT] = {
    [FINDING_SEARCH_GAVE_UP] = {"search-gave-up", "The search for a win gave up",
                                "The player left these scenarios unwon, so the figures miss all "
                                "that follows a win, and a stall may be no fault of the story.",
                                CATALOG_SCENARIOS, .stop = STOP_IN_EVENING},
    [FINDING_STALL] = {"stall", "The story stalls",
                       "Nothing new happened in the story from there to the end of the run. If "
                       "that is an ending, name its choice in project.endings or with --ending.",
                       CATALOG_CHAPTERS, CATALOG_CHOICES, STOP_IN_EVENING},
    [FINDING_LOST_VILLAGER] = {"lost-villager", "Story loses its villager",
                               "With \"placement\": \"storyFirst\" in the project, no villager is "
                               "spent on a lower rank first.",
                               CATALOG_OPPORTUNITIES, CATALOG_OPPORTUNITIES, STOP_ON_ARRIVING},
    [FINDING_LOST_SLOT] = {"lost-slot", "Story loses its slot",
                           "Other story took every place where it may stand. Give it more "
                           "spawnpoints, more weight or a higher rank.",
                           CATALOG_OPPORTUNITIES, CATALOG_OPPORTUNITIES, STOP_ON_ARRIVING},
    [FINDING_NOTHING_OFFERED] = {"nothing-offered", "Nothing to choose",
                                 "Give the opportunity a choice that is always available, or the "
                                 "same conditions as its choices.",
                                 CATALOG_OPPORTUNITIES, .stop = STOP_ON_OPENING},
    [FINDING_UNSEEN_OPPORTUNITY] = {"unseen-opportunity", "Opportunities never seen",
                                    "More runs or days may reach them; `thorp check` names those "
                                    "that it can prove dead. Each script ends by asking why.",
                                    CATALOG_OPPORTUNITIES, .stop = STOP_ON_ARRIVING},
    [FINDING_UNSEEN_CHOICE] = {"unseen-choice", "Choices never offered",
                               "Their opportunities were opened, but their own conditions never "
                               "held.",
                               CATALOG_CHOICES, CATALOG_OPPORTUNITIES, STOP_ON_OPENING},
    [FINDING_UNSEEN_IN_VISIT] = {"unseen-in-visit", "Topics and choices that no visit brought",
                                 "Their villagers were visited, but their conditions never held or "
                                 "other topics came first.",
                                 CATALOG_CHOICES, CATALOG_VILLAGERS, STOP_ON_VISITING},
    [FINDING_UNSEEN_SEQUEL] = {"unseen-sequel", "Follow-ups and outcomes never reached",
                               "The choice before them was made, but their conditions never held "
                               "or an outcome of a higher priority won.",
                               CATALOG_CHOICES, CATALOG_CHOICES, STOP_IN_EVENING},
    [FINDING_UNSEEN_AUTOMATIC] = {"unseen-automatic", "Automatic choices never made",
                                  "They were never available at their moment. More days, or "
                                  "another --start, may reach them.",
                                  CATALOG_CHOICES, .stop = STOP_IN_EVENING},
    [FINDING_NOTHING_TO_SAY] = {"nothing-to-say", "Villagers with nothing to say",
                                "Give them a topic that is always available.", CATALOG_VILLAGERS,
                                .stop = STOP_ON_VISITING},
    [FINDING_OFTEN_AWAY] =
        {"often-away", "Villagers who are often away",
         "Give them a schedule of a low priority for the times that no other covers.",
         CATALOG_VILLAGERS, .stop = STOP_ON_ARRIVING},
    [FINDING_EMPTY_SLOT] = {"empty-slot", "Slots that are mostly empty",
                            "Let more opportunities stand there, or shorten their cooldowns.",
                            CATALOG_SPAWNPOINTS, .stop = STOP_ON_ARRIVING},
    [FINDING_REPETITION] = {"repetition", "Repetition",
                            "Give these a cooldown, or other opportunities to share their slots.",
                            CATALOG_OPPORTUNITIES, .stop = STOP_ON_ARRIVING},
};

percent_text percent(double share) {
    percent_text out;
    double value = 100 * share;
    if (value > 0 && value < 1) {
        snprintf(out.text, sizeof out.text, value < 0.1 ? "<0.1%%" : "%.1f%%", value);
    } else if (value > 99 && value < 100) {
        snprintf(out.text, sizeof out.text, "%.1f%%", value > 99.9 ? 99.9 : value);
    } else {
        snprintf(out.text, sizeof out.text, "%.0f%%", value);
    }
    return out;
}

/* ---- Wording them ---- */

static void add_stall(buffer *out, const finding *entry, const char *share) {
    buffer_printf(out, "%s of runs stall", share);
    if (entry->item) {
        buffer_printf(out, " in chapter \"%s\"", entry->item);
    }
    if (entry->other) {
        buffer_printf(out, " after the choice \"%s\"", entry->other);
    } else {
        buffer_add_text(out, " before any choice in a story");
    }
}

static void add_loss(buffer *out, const catalog *index, const finding *entry, const ranked *from) {
    buffer_printf(out, "%s \"%s\" loses its ", catalog_type_of(index, from->item), entry->item);
    if (entry->kind == FINDING_LOST_VILLAGER) {
        thorp_id villager = index->opportunities[from->item].villager;
        buffer_printf(
            out, "villager \"%s\"",
            catalog_id(index, CATALOG_VILLAGERS, catalog_find(index, CATALOG_VILLAGERS, villager)));
    } else {
        buffer_add_text(out, "slot");
    }
    buffer_printf(out, " to %s \"%s\" in %s of runs", catalog_type_of(index, from->other),
                  entry->other, percent(from->weight).text);
}

static void add_message(buffer *out, const catalog *index, const finding *entry,
                        const ranked *from) {
    const char *item = entry->item;
    percent_text share = percent(from->weight);
    switch (entry->kind) {
    case FINDING_SEARCH_GAVE_UP:
        buffer_printf(out, "\"%s\" begins in %s of runs, and is too large to search", item,
                      share.text);
        break;
    case FINDING_STALL: add_stall(out, entry, share.text); break;
    case FINDING_LOST_VILLAGER:
    case FINDING_LOST_SLOT: add_loss(out, index, entry, from); break;
    case FINDING_NOTHING_OFFERED:
        buffer_printf(out, "\"%s\" opens with no choice in %s of runs", item, share.text);
        break;
    case FINDING_UNSEEN_OPPORTUNITY:
        buffer_printf(out, "%s \"%s\" never appears", catalog_type_of(index, from->item), item);
        break;
    case FINDING_UNSEEN_CHOICE:
    case FINDING_UNSEEN_IN_VISIT:
        buffer_printf(out, "\"%s\" is never %s, though %s of runs %s \"%s\"", item,
                      index->choices[from->item].is_topic ? "heard" : "offered", share.text,
                      entry->kind == FINDING_UNSEEN_CHOICE ? "open" : "visit", entry->other);
        break;
    case FINDING_UNSEEN_SEQUEL:
        buffer_printf(out, "\"%s\" is never reached, though %s of runs make \"%s\"", item,
                      share.text, entry->other);
        break;
    case FINDING_UNSEEN_AUTOMATIC: buffer_printf(out, "\"%s\" is never made", item); break;
    case FINDING_NOTHING_TO_SAY:
        buffer_printf(out, "\"%s\" has nothing to say on %s of visits", item, share.text);
        break;
    case FINDING_OFTEN_AWAY:
        buffer_printf(out, "\"%s\" is away on %s of their %ss", item, share.text,
                      board_noun(index));
        break;
    case FINDING_EMPTY_SLOT:
        buffer_printf(out, "\"%s\" is empty on %s of its %ss", item, share.text, board_noun(index));
        break;
    default:
        buffer_printf(out, "\"%s\" is back, once answered, on %s of all %ss", item, share.text,
                      board_noun(index));
    }
}

/* What is opened or visited is a finding's other item, if it has one. */
static script_end where_it_shows(finding_kind kind, const ranked *from) {
    script_end end = {from->when, finding_kinds[kind].stop, NO_INDEX};
    if (end.kind == STOP_ON_OPENING || end.kind == STOP_ON_VISITING) {
        end.item = from->other == NO_INDEX ? from->item : from->other;
    }
    return end;
}

static void add_finding(finding_list *findings, const results *found, finding_kind kind,
                        const ranked *from) {
    finding entry = {.kind = kind, .end = where_it_shows(kind, from)};
    entry.item = catalog_id(found->index, finding_kinds[kind].item, from->item);
    entry.other = catalog_id(found->index, finding_kinds[kind].other, from->other);
    buffer text = {0};
    add_message(&text, found->index, &entry, from);
    entry.message = keep_text(&findings->pool, &text);
    add_run_seed(&text, found->asked, from->when.run);
    entry.seed = keep_text(&findings->pool, &text);
    LIST_PUSH(findings->listed, entry);
}

/* ---- Their scripts ---- */

typedef struct script_work {
    const results *found;
    finding *entries;
} script_work;

/* `why` takes a bare ID for an opportunity's, if there is such a one. */
static void add_why_command(buffer *out, const catalog *index, const finding *entry) {
    bool is_ambiguous =
        finding_kinds[entry->kind].item == CATALOG_VILLAGERS &&
        catalog_find(index, CATALOG_OPPORTUNITIES, thorp_id_hash(entry->item)) != NO_INDEX;
    buffer_add_text(out, is_ambiguous ? "why villagers/" : "why ");
    buffer_add_shell_word(out, entry->item);
    buffer_add_char(out, '\n');
}

/* The script's last command shows the finding. */
static void write_finding_script(void *context, size_t index, unsigned worker) {
    (void)worker;
    const script_work *work = context;
    finding *entry = &work->entries[index];
    buffer *out = &entry->script;
    entry->fault = add_script(out, work->found->index, work->found->asked, entry->end);
    if (entry->end.kind == STOP_IN_EVENING) {
        buffer_add_text(out, "state\n");
    } else if (entry->end.kind == STOP_ON_ARRIVING && entry->kind != FINDING_EMPTY_SLOT) {
        add_why_command(out, work->found->index, entry);
    }
}

thorp_result findings_gather(finding_list *findings, const results *found, uint32_t limit,
                             unsigned threads) {
    *findings = (finding_list){0};
    for (int kind = 0; kind < FINDING_KIND_COUNT && found->asked->survey; kind++) {
        ranking candidates = find_candidates(found, (finding_kind)kind);
        findings->counts[kind] = candidates.count;
        for (uint32_t i = 0; i < candidates.count && i < limit; i++) {
            add_finding(findings, found, (finding_kind)kind, &candidates.items[i]);
        }
        LIST_FREE(candidates);
    }
    script_work work = {found, findings->listed.items};
    platform_run_parallel(findings->listed.count, threads, write_finding_script, &work);
    for (uint32_t i = 0; i < findings->listed.count; i++) {
        if (work.entries[i].fault != THORP_OK) {
            return work.entries[i].fault;
        }
    }
    return THORP_OK;
}

void findings_free(finding_list *findings) {
    for (uint32_t i = 0; i < findings->listed.count; i++) {
        buffer_free(&findings->listed.items[i].script);
    }
    LIST_FREE(findings->listed);
    arena_free(&findings->pool);
}
