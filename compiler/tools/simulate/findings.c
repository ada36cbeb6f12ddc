#include "tools/simulate/findings.h"

#include "base/shell_word.h"
#include "platform/platform.h"
#include "tools/simulate/ranking.h"

#include <inttypes.h>
#include <stdio.h>

const finding_kind_info finding_kinds[FINDING_KIND_COUNT] = {
    [FINDING_STALL] = {"stall", "The story stalls",
                       "Nothing new happened in the story from there to the end of the run. If "
                       "that is an ending, name its choice with --ending."},
    [FINDING_LOST_VILLAGER] = {"lost-villager", "Story loses its villager",
                               "With \"placement\": \"storyFirst\" in the project, no villager is "
                               "spent on a lower rank first."},
    [FINDING_LOST_SLOT] = {"lost-slot", "Story loses its slot",
                           "Other story took every place where it may stand. Give it more "
                           "spawnpoints, more weight or a higher rank."},
    [FINDING_NOTHING_OFFERED] = {"nothing-offered", "Nothing to choose",
                                 "Give the opportunity a choice that is always available, or the "
                                 "same conditions as its choices."},
    [FINDING_UNSEEN_OPPORTUNITY] = {"unseen-opportunity", "Opportunities never seen",
                                    "More runs or days may reach them; `thorp check` names those "
                                    "that it can prove dead. Each script ends by asking why."},
    [FINDING_UNSEEN_CHOICE] = {"unseen-choice", "Choices never offered",
                               "Their opportunities were opened, but their own conditions never "
                               "held."},
    [FINDING_EMPTY_SLOT] = {"empty-slot", "Slots that are mostly empty",
                            "Let more opportunities stand there, or shorten their cooldowns."},
    [FINDING_REPETITION] = {"repetition", "Repetition",
                            "Give these a cooldown, or other opportunities to share their slots."},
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

/* ---- Candidates: findings before they are worded. A weight is mostly the share to report. ---- */

/* Story often waits its turn behind other story. That is a finding only if the wait never ends. */
static bool is_worth_reporting(const results *found, relation kind, const pairing *row) {
    if (kind == STALLED || outranks(found->index, row->items[0], row->items[1])) {
        return true;
    }
    return kind == LOST_SLOT &&
           found->tallies[OPPORTUNITY_SEEN][row->items[0]].runs < row->count.runs;
}

static void find_pairings(ranking *candidates, const results *found, relation kind) {
    for (uint32_t i = 0; i < found->pairings[kind].rows.count; i++) {
        const pairing *row = &found->pairings[kind].rows.items[i];
        if (is_worth_reporting(found, kind, row)) {
            LIST_PUSH(*candidates,
                      (ranked){row->items[0], row->items[1], share_of_runs(found, &row->count),
                               row->count.earliest});
        }
    }
}

static void find_nothing_offered(ranking *candidates, const results *found) {
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        const tally *no_choice = &found->tallies[OPPORTUNITY_OFFERED_NOTHING][i];
        if (no_choice->runs > 0) {
            LIST_PUSH(*candidates,
                      (ranked){i, NO_INDEX, share_of_runs(found, no_choice), no_choice->earliest});
        }
    }
}

static void find_unseen_opportunities(ranking *candidates, const results *found) {
    moment last_morning = {found->asked->first_run, found->asked->days};
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        const tally *lost = &found->tallies[OPPORTUNITY_PASSED_OVER][i];
        if (found->tallies[OPPORTUNITY_SEEN][i].runs == 0) {
            LIST_PUSH(*candidates, (ranked){i, NO_INDEX, found->index->opportunities[i].rank,
                                            lost->runs ? lost->earliest : last_morning});
        }
    }
}

/* The choices of an opportunity that was never opened would only say the same again. */
static void find_unseen_choices(ranking *candidates, const results *found) {
    const catalog *index = found->index;
    arena scratch = {0};
    bool *listed = ARENA_NEW(&scratch, bool, catalog_count(index, CATALOG_CHOICES));
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_OPPORTUNITIES); i++) {
        const tally *opened = &found->tallies[OPPORTUNITY_OPENED][i];
        id_slice choices;
        FETCH(&scratch, choices, thorp_item_list_links, index->pack, THORP_DB_OPPORTUNITIES,
              index->databases[CATALOG_OPPORTUNITIES].items.items[i], THORP_LINK_CHOICES);
        for (uint32_t c = 0; c < choices.count && opened->runs > 0; c++) {
            uint32_t choice = catalog_find(index, CATALOG_CHOICES, choices.items[c]);
            if (choice != NO_INDEX && found->tallies[CHOICE_SEEN][choice].runs == 0 &&
                !listed[choice]) {
                listed[choice] = true;
                LIST_PUSH(*candidates,
                          (ranked){choice, i, share_of_runs(found, opened), opened->earliest});
            }
        }
    }
    arena_free(&scratch);
}

static void keep_if_usual(ranking *candidates, uint32_t item, const tally *count, double chances) {
    double share = ratio((double)count->times, chances);
    if (share > 0.5) {
        LIST_PUSH(*candidates, (ranked){item, NO_INDEX, share, count->earliest});
    }
}

static void find_empty_slots(ranking *candidates, const results *found) {
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_SPAWNPOINTS); i++) {
        keep_if_usual(candidates, i, &found->tallies[SPAWNPOINT_EMPTY][i],
                      (double)found->tallies[SPAWNPOINT_PRESENT][i].times);
    }
}

static void find_repetition(ranking *candidates, const results *found) {
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        keep_if_usual(candidates, i, &found->tallies[OPPORTUNITY_REPEATED][i],
                      (double)found->asked->runs * found->asked->days);
    }
}

static ranking find_candidates(const results *found, finding_kind kind) {
    ranking candidates = {0};
    switch (kind) {
    case FINDING_STALL: find_pairings(&candidates, found, STALLED); break;
    case FINDING_LOST_VILLAGER: find_pairings(&candidates, found, LOST_VILLAGER); break;
    case FINDING_LOST_SLOT: find_pairings(&candidates, found, LOST_SLOT); break;
    case FINDING_NOTHING_OFFERED: find_nothing_offered(&candidates, found); break;
    case FINDING_UNSEEN_OPPORTUNITY: find_unseen_opportunities(&candidates, found); break;
    case FINDING_UNSEEN_CHOICE: find_unseen_choices(&candidates, found); break;
    case FINDING_EMPTY_SLOT: find_empty_slots(&candidates, found); break;
    default: find_repetition(&candidates, found);
    }
    ranking_sort(&candidates);
    return candidates;
}

/* ---- Wording them ---- */

static void name_items(finding *entry, const catalog *index, const ranked *from) {
    catalog_kind first = CATALOG_OPPORTUNITIES;
    switch (entry->kind) {
    case FINDING_STALL: first = CATALOG_CHAPTERS; break;
    case FINDING_UNSEEN_CHOICE: first = CATALOG_CHOICES; break;
    case FINDING_EMPTY_SLOT: first = CATALOG_SPAWNPOINTS; break;
    default: break;
    }
    catalog_kind second = entry->kind == FINDING_STALL ? CATALOG_CHOICES : CATALOG_OPPORTUNITIES;
    entry->item = catalog_id(index, first, from->item);
    entry->other = catalog_id(index, second, from->other);
}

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
        buffer_printf(out, "\"%s\" is never offered, though %s of runs open \"%s\"", item,
                      share.text, entry->other);
        break;
    case FINDING_EMPTY_SLOT:
        buffer_printf(out, "\"%s\" is empty on %s of its days", item, share.text);
        break;
    default:
        buffer_printf(out, "\"%s\" is back, once answered, on %s of all days", item, share.text);
    }
}

static script_end where_it_shows(finding_kind kind, const ranked *from) {
    switch (kind) {
    case FINDING_STALL: return (script_end){from->when, STOP_IN_EVENING, NO_INDEX};
    case FINDING_NOTHING_OFFERED: return (script_end){from->when, STOP_ON_OPENING, from->item};
    case FINDING_UNSEEN_CHOICE: return (script_end){from->when, STOP_ON_OPENING, from->other};
    default: return (script_end){from->when, STOP_IN_MORNING, NO_INDEX};
    }
}

/* Moves the text into the arena. */
static const char *keep_text(arena *pool, buffer *text) {
    const char *kept = arena_copy_text(pool, buffer_text(text), text->size);
    buffer_truncate(text, 0);
    return kept;
}

static void add_finding(finding_list *findings, const results *found, finding_kind kind,
                        const ranked *from) {
    finding entry = {.kind = kind, .end = where_it_shows(kind, from)};
    name_items(&entry, found->index, from);
    buffer text = {0};
    add_message(&text, found->index, &entry, from);
    entry.message = keep_text(&findings->pool, &text);
    add_run_seed(&text, found->asked, from->when.run);
    entry.seed = keep_text(&findings->pool, &text);
    buffer_free(&text);
    LIST_PUSH(findings->listed, entry);
}

/* ---- Their scripts ---- */

typedef struct script_work {
    const results *found;
    finding *entries;
} script_work;

/* The script's last command shows the finding. */
static void write_finding_script(void *context, size_t index, unsigned worker) {
    (void)worker;
    const script_work *work = context;
    finding *entry = &work->entries[index];
    buffer *out = &entry->script;
    entry->fault = add_script(out, work->found->index, work->found->asked, entry->end);
    if (entry->kind == FINDING_STALL) {
        buffer_add_text(out, "state\n");
    } else if (entry->end.kind == STOP_IN_MORNING && entry->kind != FINDING_EMPTY_SLOT) {
        buffer_add_text(out, "why ");
        buffer_add_shell_word(out, entry->item);
        buffer_add_char(out, '\n');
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
