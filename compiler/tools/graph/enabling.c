/* The enabling graph. Every item gets a node, and those that take no part are then hidden. */
#include "base/fetch.h"
#include "base/hash_map.h"
#include "tools/choice_words.h"
#include "tools/clause_tree.h"
#include "tools/graph/neighbours.h"

typedef struct pack_item {
    thorp_id database;
    thorp_id id;
} pack_item;

typedef struct graph_builder {
    const thorp_pack *pack;
    graph drawing;
    LIST(pack_item) items; /* one for each node */
    hash_map nodes;
    arena scratch;
} graph_builder;

/* Lopsided, since an item may be named as another database is. */
static uint64_t key_of(thorp_id database, thorp_id item) {
    return 3 * database + item;
}

static uint32_t node_of(const graph_builder *work, thorp_id database, thorp_id item) {
    return hash_map_find(&work->nodes, key_of(database, item));
}

static graph_node choice_node(const thorp_pack *pack, thorp_id choice) {
    thorp_choice_info info = {0};
    thorp_choice_describe(pack, choice, &info);
    return info.when ? (graph_node){NODE_AUTOMATIC, .detail = when_name(info.when)}
                     : (graph_node){NODE_CHOICE};
}

static graph_node blank_node(const thorp_pack *pack, const thorp_database *database, thorp_id id) {
    switch (database->flags & THORP_DATABASE_BUILT_IN ? database->id : 0) {
    case THORP_DB_OPPORTUNITIES: return (graph_node){NODE_OPPORTUNITY};
    case THORP_DB_CHOICES: return choice_node(pack, id);
    case THORP_DB_CONDITIONS: return (graph_node){NODE_CONDITION, .detail = "condition"};
    case THORP_DB_SCHEDULES: return (graph_node){NODE_SCHEDULE, .detail = "schedule"};
    case THORP_DB_VILLAGERS: return (graph_node){NODE_VILLAGER, .detail = "villager"};
    case THORP_DB_DESTINATIONS: return (graph_node){NODE_DESTINATION, .detail = "destination"};
    case THORP_DB_SCENARIOS: return (graph_node){NODE_SCENARIO, .detail = "scenario"};
    default: return (graph_node){NODE_RECORD, .detail = database->name.data};
    }
}

static void add_nodes(graph_builder *work, const thorp_database *database) {
    id_slice ids;
    FETCH(&work->scratch, ids, thorp_database_list_items, work->pack, database->id);
    for (uint32_t i = 0; i < ids.count; i++) {
        thorp_item_info info = {.id_text.data = ""};
        thorp_item_describe(work->pack, database->id, ids.items[i], NULL, &info);
        graph_node node = blank_node(work->pack, database, ids.items[i]);
        node.title = info.id_text.data;
        node.hidden = true;
        hash_map_add(&work->nodes, key_of(database->id, ids.items[i]), work->items.count);
        LIST_PUSH(work->items, (pack_item){database->id, ids.items[i]});
        LIST_PUSH(work->drawing.nodes, node);
    }
}

/* Merely being offered does not bring a choice into the picture. */
static void add_edge(graph_builder *work, graph_edge edge) {
    if (edge.from == NO_INDEX || edge.to == NO_INDEX) {
        return;
    }
    LIST_PUSH(work->drawing.edges, edge);
    if (edge.kind != EDGE_OFFERS) {
        work->drawing.nodes.items[edge.from].hidden = false;
        work->drawing.nodes.items[edge.to].hidden = false;
    }
}

static void add_edges_from(graph_builder *work, id_slice choices, graph_edge edge) {
    for (uint32_t i = 0; i < choices.count; i++) {
        edge.from = node_of(work, THORP_DB_CHOICES, choices.items[i]);
        add_edge(work, edge);
    }
}

static id_slice links_of(graph_builder *work, uint32_t node, enum thorp_link link) {
    pack_item item = work->items.items[node];
    id_slice ids;
    FETCH(&work->scratch, ids, thorp_item_list_links, work->pack, item.database, item.id, link);
    return ids;
}

static void add_triggers(graph_builder *work, uint32_t node) {
    pack_item item = work->items.items[node];
    thorp_item_rules rules = {.starts_enabled = 1};
    thorp_item_read_rules(work->pack, item.database, item.id, &rules);
    work->drawing.nodes.items[node].dashed = !rules.starts_enabled;
    work->drawing.nodes.items[node].hidden &= rules.starts_enabled != 0;
    bool all = rules.enable_condition == THORP_CONDITION_ALL;
    add_edges_from(work, links_of(work, node, THORP_LINK_ENABLED_BY),
                   (graph_edge){0, node, EDGE_ENABLES, all ? "all enable" : "enables"});
    all = rules.disable_condition == THORP_CONDITION_ALL;
    add_edges_from(work, links_of(work, node, THORP_LINK_DISABLED_BY),
                   (graph_edge){0, node, EDGE_DISABLES, all ? "all disable" : "disables"});
}

/* NULL for a clause that names no choice or condition. */
static const char *clause_label(uint32_t quantity, bool is_negated) {
    switch (quantity) {
    case THORP_QUANTITY_MADE: return is_negated ? "not: counted" : "counted";
    case THORP_QUANTITY_DAYS_SINCE: return is_negated ? "not: days since" : "days since";
    case THORP_QUANTITY_TIMES_MADE: return is_negated ? "not: times made" : "times made";
    case THORP_QUANTITY_CONDITION: return is_negated ? "fails" : "holds";
    default: return NULL;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): clauses are read no deeper than MAX_NESTING. */
static void add_clauses(graph_builder *work, uint32_t node, clause_forest clauses, bool is_negated,
                        const char *own_label) {
    for (uint32_t i = 0; i < clauses.count; i++) {
        const clause_node *clause = &clauses.items[i];
        const char *label = clause_label(clause->entry.quantity, is_negated);
        for (uint32_t k = 0; label && k < clause->items.count; k++) {
            uint32_t named = node_of(work, clause->database, clause->items.items[k]);
            add_edge(work, (graph_edge){named, node, EDGE_REQUIRED, own_label ? own_label : label});
        }
        bool negates = clause->entry.quantity == THORP_QUANTITY_NOT;
        add_clauses(work, node, clause->parts, is_negated != negates, own_label);
    }
}

static void add_requirements(graph_builder *work, uint32_t node) {
    const thorp_pack *pack = work->pack;
    arena *pool = &work->scratch;
    pack_item item = work->items.items[node];
    add_clauses(work, node, read_item_clauses(pack, pool, item.database, item.id), false, NULL);
    uint32_t count = 0;
    thorp_item_list_lines(pack, item.database, item.id, NULL, NULL, 0, &count);
    for (uint32_t i = 0; i < count; i++) {
        add_clauses(work, node, read_line_clauses(pack, pool, item.database, item.id, i), false,
                    "in a line");
    }
    count = item.database == THORP_DB_CHOICES ? read_written_effects(pack, pool, item.id).count : 0;
    for (uint32_t i = 0; i < count; i++) {
        add_clauses(work, node, read_effect_clauses(pack, pool, item.id, i), false, "in an effect");
    }
}

static void add_offers(graph_builder *work, uint32_t node, enum thorp_link link,
                       const char *label) {
    id_slice choices = links_of(work, node, link);
    for (uint32_t i = 0; i < choices.count; i++) {
        uint32_t offered = node_of(work, THORP_DB_CHOICES, choices.items[i]);
        add_edge(work, (graph_edge){node, offered, EDGE_OFFERS, label});
    }
}

/* A schedule is offered, as it were, by its villager and its destination. */
static void add_schedule_owners(graph_builder *work, uint32_t node) {
    thorp_schedule_info info = {0};
    thorp_schedule_describe(work->pack, work->items.items[node].id, &info);
    uint32_t villager = node_of(work, THORP_DB_VILLAGERS, info.villager);
    uint32_t destination = node_of(work, THORP_DB_DESTINATIONS, info.destination);
    add_edge(work, (graph_edge){villager, node, EDGE_OFFERS, "follows"});
    add_edge(work, (graph_edge){destination, node, EDGE_OFFERS, "place of"});
}

static void add_scenario_starts(graph_builder *work, uint32_t node) {
    SLICE(thorp_effect) effects;
    FETCH(&work->scratch, effects, thorp_choice_list_effects, work->pack,
          work->items.items[node].id);
    for (uint32_t i = 0; i < effects.count; i++) {
        const thorp_effect *start = &effects.items[i];
        if (start->kind == THORP_EFFECT_SCENARIO) {
            uint32_t scene = node_of(work, THORP_DB_SCENARIOS, start->target);
            uint32_t prize = node_of(work, THORP_DB_CHOICES, start->on_gold);
            add_edge(work, (graph_edge){node, scene, EDGE_PLAIN, "starts"});
            add_edge(work, (graph_edge){scene, prize, EDGE_PLAIN, "on gold"});
        }
    }
}

static void add_edges(graph_builder *work, uint32_t node) {
    arena_reset(&work->scratch);
    add_triggers(work, node);
    add_requirements(work, node);
    bool is_choice = work->items.items[node].database == THORP_DB_CHOICES;
    add_offers(work, node, THORP_LINK_CHOICES, is_choice ? "follow-up" : NULL);
    add_offers(work, node, THORP_LINK_TOPICS, "topic");
    add_offers(work, node, THORP_LINK_OUTCOMES, "outcome");
    if (is_choice) {
        add_scenario_starts(work, node);
    } else if (work->drawing.nodes.items[node].kind == NODE_SCHEDULE) {
        add_schedule_owners(work, node);
    }
}

bool graph_draws(const thorp_database *database) {
    return (database->flags & THORP_DATABASE_SWITCHABLE) || database->id == THORP_DB_SCENARIOS;
}

graph graph_of_village(const thorp_pack *pack, graph_focus focus) {
    graph_builder work = {pack};
    SLICE(thorp_database) databases;
    FETCH(&work.scratch, databases, thorp_pack_list_databases, pack);
    for (uint32_t i = 0; i < databases.count; i++) {
        if (graph_draws(&databases.items[i])) {
            add_nodes(&work, &databases.items[i]);
        }
    }
    for (uint32_t node = 0; node < work.items.count; node++) {
        add_edges(&work, node);
    }
    uint32_t centre = focus.database ? node_of(&work, focus.database, focus.item) : NO_INDEX;
    if (centre != NO_INDEX) {
        work.drawing.nodes.items[centre].hidden = false;
        work.drawing.nodes.items[centre].bold = true;
    }
    show_offers(&work.drawing, centre, &work.scratch);
    if (centre != NO_INDEX) {
        hide_distant(&work.drawing, centre, focus.depth, &work.scratch);
    }
    LIST_FREE(work.items);
    hash_map_free(&work.nodes);
    arena_free(&work.scratch);
    return work.drawing;
}
