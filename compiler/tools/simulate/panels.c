#include "tools/simulate/panels.h"

#include "base/memory.h"
#include "tools/markup.h"
#include "tools/simulate/charts.h"
#include "tools/simulate/findings.h"
#include "tools/simulate/ranking.h"

#include <inttypes.h>

enum { MAX_ROWS = 12, MAX_STORY_ROWS = 60, MAX_STAT_CHARTS = 60 };

static const char *const palette[] = {"blue", "teal", "gold", "coral", "violet", "green"};

static void open_panel(buffer *out, const char *class, const char *heading, const char *caption) {
    buffer_printf(out, "<section class=\"%s\"><h2>%s</h2><p class=\"caption\">%s</p>\n", class,
                  heading, caption);
}

static void close_panel(buffer *out, uint32_t shown, uint32_t count) {
    if (count > shown) {
        buffer_printf(out, "<p class=\"caption\">And %" PRIu32 " more.</p>", count - shown);
    }
    buffer_add_text(out, "</section>\n");
}

/* A row is a label, a strip and a figure. */
static void open_row(buffer *out, const char *label, const char *tip) {
    buffer_add_text(out, "<div class=\"row\"><span title=\"");
    add_escaped(out, *tip ? tip : label);
    buffer_add_text(out, "\">");
    add_escaped(out, label);
    buffer_add_text(out, "</span>");
}

static void open_item_row(buffer *out, const catalog *index, catalog_kind kind, uint32_t item) {
    open_row(out, catalog_id(index, kind, item), catalog_name(index, kind, item));
}

static void close_row_with_share(buffer *out, double share, const char *colour) {
    add_bar(out, share, colour);
    buffer_add_text(out, "<b>");
    add_escaped(out, percent(share).text);
    buffer_add_text(out, "</b></div>\n");
}

/* ---- Over time ---- */

static void add_chapters(buffer *out, const results *found, arena *pool) {
    uint32_t count = catalog_count(found->index, CATALOG_CHAPTERS);
    if (count == 0) {
        return;
    }
    open_panel(out, "", "Chapters", "Where the runs are on each day, and how many ever got there.");
    series *layers = ARENA_NEW(pool, series, count);
    for (uint32_t chapter = 0; chapter < count; chapter++) {
        double *shares = ARENA_NEW(pool, double, found->periods);
        for (uint32_t i = 0; i < found->periods; i++) {
            shares[i] = ratio((double)found->chapter_runs[(size_t)chapter * found->periods + i],
                              found->asked->runs);
        }
        layers[chapter] = (series){catalog_id(found->index, CATALOG_CHAPTERS, chapter),
                                   palette[chapter % COUNT_OF(palette)], shares};
    }
    add_share_chart(out, found->asked, layers, count);
    for (uint32_t i = 0; i < count; i++) {
        open_item_row(out, found->index, CATALOG_CHAPTERS, i);
        close_row_with_share(out, share_of_runs(found, &found->tallies[CHAPTER_REACHED][i]),
                             layers[i].colour);
    }
    close_panel(out, 0, 0);
}

static void add_freshness(buffer *out, const results *found) {
    enum { NEW, WAITING, REPEATED, EMPTY, LAYERS };
    double shares[LAYERS][MAX_PERIODS] = {{0}};
    for (uint32_t i = 0; i < found->periods; i++) {
        double slots = (double)found->trends[TREND_SLOTS][i];
        shares[NEW][i] = ratio((double)found->trends[TREND_NEW][i], slots);
        shares[REPEATED][i] = ratio((double)found->trends[TREND_REPEATED][i], slots);
        shares[EMPTY][i] = ratio((double)found->trends[TREND_EMPTY][i], slots);
        shares[WAITING][i] =
            slots > 0 ? 1 - shares[NEW][i] - shares[REPEATED][i] - shares[EMPTY][i] : 0;
    }
    const series layers[LAYERS] = {{"new to the player", "teal", shares[NEW]},
                                   {"seen, not yet answered", "blue", shares[WAITING]},
                                   {"answered before", "gold", shares[REPEATED]},
                                   {"empty", "grey", shares[EMPTY]}};
    open_panel(out, "", "What fills the slots", "How soon the village runs out of things to say.");
    add_share_chart(out, found->asked, layers, LAYERS);
    close_panel(out, 0, 0);
}

static void add_stat(buffer *out, const results *found, uint32_t stat) {
    double lows[MAX_PERIODS] = {0};
    double means[MAX_PERIODS] = {0};
    double highs[MAX_PERIODS] = {0};
    for (uint32_t i = 0; i < found->periods; i++) {
        const spread *values = &found->stats[(size_t)stat * found->periods + i];
        lows[i] = values->min;
        means[i] = stat_mean(found, stat, i);
        highs[i] = values->max;
    }
    const char *id = catalog_id(found->index, CATALOG_STATS, stat);
    buffer_add_text(out, "<figure><figcaption>");
    add_escaped(out, id);
    buffer_printf(out, " <small>%sends at %.1f</small></figcaption>",
                  found->index->stats[stat].per_villager ? "over all villagers, " : "",
                  means[found->periods - 1]);
    add_band_chart(out, found->asked, id, lows, means, highs);
    buffer_add_text(out, "</figure>");
}

static void add_stats(buffer *out, const results *found) {
    uint32_t count = catalog_count(found->index, CATALOG_STATS);
    if (count == 0) {
        return;
    }
    open_panel(out, "wide", "Stats", "The mean, inside the lowest and highest of any run.");
    buffer_add_text(out, "<div class=\"multiples\">");
    for (uint32_t i = 0; i < count && i < MAX_STAT_CHARTS; i++) {
        add_stat(out, found, i);
    }
    buffer_add_text(out, "</div>");
    close_panel(out, MAX_STAT_CHARTS, count);
}

/* The highest ranks, in the order in which players meet them. */
static ranking rank_story(const results *found, uint32_t *seen_count) {
    ranking story = {0};
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        const tally *seen = &found->tallies[OPPORTUNITY_SEEN][i];
        if (is_story(found->index, i) && seen->runs > 0) {
            LIST_PUSH(story, (ranked){.item = i, .weight = found->index->opportunities[i].rank});
        }
    }
    ranking_sort(&story);
    *seen_count = story.count;
    story.count = story.count < MAX_STORY_ROWS ? story.count : MAX_STORY_ROWS;
    for (uint32_t i = 0; i < story.count; i++) {
        story.items[i].weight =
            -mean_first_day(&found->tallies[OPPORTUNITY_SEEN][story.items[i].item]);
    }
    ranking_sort(&story);
    return story;
}

static void add_story(buffer *out, const results *found) {
    uint32_t count = 0;
    ranking story = rank_story(found, &count);
    if (count == 0) {
        LIST_FREE(story);
        return;
    }
    open_panel(out, "wide story", "When the story is met",
               "Each line runs from the earliest first day to the mean one. Beside it: the share "
               "of runs that saw it.");
    double last_day = -story.items[story.count - 1].weight;
    for (uint32_t i = 0; i < story.count; i++) {
        const tally *seen = &found->tallies[OPPORTUNITY_SEEN][story.items[i].item];
        open_item_row(out, found->index, CATALOG_OPPORTUNITIES, story.items[i].item);
        add_span(out, seen->earliest.day / last_day, mean_first_day(seen) / last_day, "violet");
        buffer_printf(out, "<small>day %" PRIu32 ", mean %.1f</small>", seen->earliest.day,
                      mean_first_day(seen));
        close_row_with_share(out, share_of_runs(found, seen), "teal");
    }
    close_panel(out, story.count, count);
    LIST_FREE(story);
}

/* ---- Rankings ---- */

static void add_reach(buffer *out, const results *found) {
    static const struct {
        const char *label;
        const char *colour;
        double up_to;
    } bands[] = {{"never", "coral", 0},       {"up to 5% of runs", "gold", 0.05},
                 {"up to 25%", "blue", 0.25}, {"up to 50%", "blue", 0.5},
                 {"up to 95%", "blue", 0.95}, {"more", "teal", 1}};
    uint32_t counts[COUNT_OF(bands)] = {0};
    uint32_t total = catalog_count(found->index, CATALOG_OPPORTUNITIES);
    for (uint32_t i = 0; i < total; i++) {
        double share = share_of_runs(found, &found->tallies[OPPORTUNITY_SEEN][i]);
        size_t band = 0;
        while (band + 1 < COUNT_OF(bands) && share > bands[band].up_to) {
            band++;
        }
        counts[band]++;
    }
    open_panel(out, "", "How widely opportunities are seen", "Counted by their share of runs.");
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        open_row(out, bands[i].label, "");
        add_bar(out, ratio(counts[i], total), bands[i].colour);
        buffer_printf(out, "<b>%" PRIu32 "</b></div>\n", counts[i]);
    }
    close_panel(out, 0, 0);
}

typedef struct top_list {
    measure kind;
    ranking (*rank)(const results *, measure);
    double (*share)(const results *, const tally *);
    const char *colour;
    const char *heading;
    const char *caption; /* a share of boards puts "The share of all days" before it */
} top_list;

static const top_list top_lists[] = {
    {OPPORTUNITY_SEEN, rank_rarest, share_of_runs, "blue", "Rarest opportunities",
     "The share of runs that saw them."},
    {CHOICE_SEEN, rank_rarest, share_of_runs, "blue", "Rarest choices",
     "The share of runs that were offered them."},
    {OPPORTUNITY_PASSED_OVER, rank_commonest, share_of_boards, "violet", "Story kept waiting",
     "on which it was ready, but lost its villager or its slot."},
    {OPPORTUNITY_REPEATED, rank_commonest, share_of_boards, "gold", "Most repeated",
     "on which it was back, once answered."},
    {SPAWNPOINT_EMPTY, rank_commonest, share_of_boards, "grey", "Emptiest slots",
     "on which the place was open and the slot empty."},
    {SCENARIO_WON, rank_commonest, share_of_runs, "teal", "Scenarios",
     "The share of runs in which a choice started it, and it was won."},
};

static void add_top_list(buffer *out, const results *found, const top_list *table) {
    ranking entries = table->rank(found, table->kind);
    buffer caption = {0};
    if (table->share == share_of_boards) {
        buffer_printf(&caption, "The share of all %ss ", board_noun(found->index));
    }
    buffer_add_text(&caption, table->caption);
    if (entries.count > 0) {
        open_panel(out, "", table->heading, buffer_text(&caption));
        for (uint32_t i = 0; i < entries.count && i < MAX_ROWS; i++) {
            uint32_t item = entries.items[i].item;
            open_item_row(out, found->index, measures[table->kind].database, item);
            close_row_with_share(out, table->share(found, &found->tallies[table->kind][item]),
                                 table->colour);
        }
        close_panel(out, MAX_ROWS, entries.count);
    }
    buffer_free(&caption);
    LIST_FREE(entries);
}

static void add_repeated_topics(buffer *out, const results *found) {
    ranking topics = rank_by(found, TOPIC_REPEATED, repeats_a_run);
    if (topics.count > 0) {
        open_panel(out, "", "Topics that repeat most",
                   "How often a run hears them again, on average.");
        for (uint32_t i = 0; i < topics.count && i < MAX_ROWS; i++) {
            open_item_row(out, found->index, CATALOG_CHOICES, topics.items[i].item);
            add_bar(out, topics.items[i].weight / topics.items[0].weight, "gold");
            buffer_printf(out, "<b>%.1f</b></div>\n", topics.items[i].weight);
        }
        close_panel(out, MAX_ROWS, topics.count);
    }
    LIST_FREE(topics);
}

/* Frees the ranking, whose weights are shares. */
static void add_villagers(buffer *out, const catalog *index, ranking villagers, const char *heading,
                          const char *caption) {
    if (villagers.count > 0) {
        open_panel(out, "", heading, caption);
        for (uint32_t i = 0; i < villagers.count && i < MAX_ROWS; i++) {
            open_item_row(out, index, CATALOG_VILLAGERS, villagers.items[i].item);
            close_row_with_share(out, villagers.items[i].weight, "grey");
        }
        close_panel(out, MAX_ROWS, villagers.count);
    }
    LIST_FREE(villagers);
}

/* Losses to a lower rank come first, since only those are a fault. */
static void add_losses(buffer *out, const results *found, relation kind, const char *heading) {
    const catalog *index = found->index;
    const pairing *rows = found->pairings[kind].rows.items;
    ranking losses = {0};
    for (uint32_t i = 0; i < found->pairings[kind].rows.count; i++) {
        double fault = outranks(index, rows[i].items[0], rows[i].items[1]);
        LIST_PUSH(losses,
                  (ranked){.item = i, .weight = fault + share_of_runs(found, &rows[i].count)});
    }
    if (losses.count == 0) {
        return;
    }
    ranking_sort(&losses);
    open_panel(out, "pairs", heading,
               "The loser, the winner and the share of runs. Red: the winner has a lower rank.");
    for (uint32_t i = 0; i < losses.count && i < MAX_ROWS; i++) {
        const pairing *row = &rows[losses.items[i].item];
        buffer label = {0};
        buffer_printf(&label, "%s \u2192 %s",
                      catalog_id(index, CATALOG_OPPORTUNITIES, row->items[0]),
                      catalog_id(index, CATALOG_OPPORTUNITIES, row->items[1]));
        open_row(out, buffer_text(&label), "");
        close_row_with_share(out, share_of_runs(found, &row->count),
                             outranks(index, row->items[0], row->items[1]) ? "coral" : "violet");
        buffer_free(&label);
    }
    close_panel(out, MAX_ROWS, losses.count);
    LIST_FREE(losses);
}

void add_panels(buffer *out, const results *found) {
    arena pool = {0};
    add_chapters(out, found, &pool);
    arena_free(&pool);
    add_freshness(out, found);
    add_stats(out, found);
    add_story(out, found);
    add_losses(out, found, LOST_VILLAGER, "Who took the villager");
    add_losses(out, found, LOST_SLOT, "Who took the slot");
    for (size_t i = 0; i < COUNT_OF(top_lists); i++) {
        add_top_list(out, found, &top_lists[i]);
    }
    add_repeated_topics(out, found);
    add_villagers(out, found->index, rank_by(found, VILLAGER_AWAY, share_away), "Most often away",
                  "The share of their time in the village in which they could be found nowhere.");
    add_villagers(out, found->index, rank_by(found, VILLAGER_SAID_NOTHING, share_silent),
                  "Least to say", "The share of visits on which they had nothing to say.");
    add_reach(out, found);
}
