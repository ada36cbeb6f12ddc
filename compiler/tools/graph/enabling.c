/* The enabling graph. Every item gets a node, and those that take no part are then hidden. */
#include "base/fetch.h"
#include "base/hash_map.h"
#include "tools/graph/graph.h"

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

static graph_node blank_node(const thorp_database *database) {
    switch (database->id) {
    case THORP_DB_OPPORTUNITIES: return (graph_node){NODE_OPPORTUNITY};
    case THORP_DB_CHOICES: return (graph_node){NODE_CHOICE};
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
        graph_node node = blank_node(database);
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

static void add_requirements(graph_builder *work, uint32_t node) {
    pack_item item = work->items.items[node];
    SLICE(thorp_requirement) entries;
    FETCH(&work->scratch, entries, thorp_item_list_requirements, work->pack, item.database,
          item.id);
    for (uint32_t i = 0; i < entries.count; i++) {
        id_slice choices;
        FETCH(&work->scratch, choices, thorp_requirement_list_choices, work->pack, item.database,
              item.id, i);
        bool is_wait = entries.items[i].quantity == THORP_QUANTITY_DAYS_SINCE;
        add_edges_from(work, choices,
                       (graph_edge){0, node, EDGE_REQUIRED, is_wait ? "days since" : "counted"});
    }
}

static void add_offers(graph_builder *work, uint32_t node) {
    id_slice choices = links_of(work, node, THORP_LINK_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        uint32_t offered = node_of(work, THORP_DB_CHOICES, choices.items[i]);
        add_edge(work, (graph_edge){node, offered, EDGE_OFFERS});
    }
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
    if (work->items.items[node].database == THORP_DB_OPPORTUNITIES) {
        add_offers(work, node);
    } else if (work->items.items[node].database == THORP_DB_CHOICES) {
        add_scenario_starts(work, node);
    }
}

/* The opportunities that offer a choice which is shown, and all the choices of the one in focus. */
static void show_offers(graph *drawing, uint32_t centre) {
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        const graph_edge *edge = &drawing->edges.items[i];
        if (edge->kind == EDGE_OFFERS) {
            drawing->nodes.items[edge->from].hidden &= drawing->nodes.items[edge->to].hidden;
        }
    }
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        const graph_edge *edge = &drawing->edges.items[i];
        drawing->nodes.items[edge->to].hidden &= edge->from != centre;
    }
}

/* Each edge has two ends, numbered from 2: those at one node make a linked list. */
typedef struct neighbourhood {
    uint32_t *first_end; /* for each node */
    uint32_t *next_end;
} neighbourhood;

static uint32_t node_at(const graph *drawing, uint32_t end) {
    const graph_edge *edge = &drawing->edges.items[end / 2 - 1];
    return end % 2 ? edge->to : edge->from;
}

static neighbourhood link_ends(const graph *drawing, arena *pool) {
    uint32_t end_count = 2 * drawing->edges.count + 2;
    neighbourhood near = {ARENA_NEW(pool, uint32_t, drawing->nodes.count),
                          ARENA_NEW(pool, uint32_t, end_count)};
    for (uint32_t end = 2; end < end_count; end++) {
        near.next_end[end] = near.first_end[node_at(drawing, end)];
        near.first_end[node_at(drawing, end)] = end;
    }
    return near;
}

static void hide_distant(graph *drawing, uint32_t centre, uint32_t depth, arena *pool) {
    neighbourhood near = link_ends(drawing, pool);
    uint32_t *rings = ARENA_NEW(pool, uint32_t, drawing->nodes.count); /* the centre's is 1 */
    index_list queue = {0};
    rings[centre] = 1;
    LIST_PUSH(queue, centre);
    for (uint32_t i = 0; i < queue.count && rings[queue.items[i]] <= depth; i++) {
        uint32_t node = queue.items[i];
        for (uint32_t end = near.first_end[node]; end != 0; end = near.next_end[end]) {
            uint32_t other = node_at(drawing, end ^ 1);
            if (rings[other] == 0 && !drawing->nodes.items[other].hidden) {
                rings[other] = rings[node] + 1;
                LIST_PUSH(queue, other);
            }
        }
    }
    for (uint32_t i = 0; i < drawing->nodes.count; i++) {
        drawing->nodes.items[i].hidden = rings[i] == 0;
    }
    LIST_FREE(queue);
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
    show_offers(&work.drawing, centre);
    if (centre != NO_INDEX) {
        hide_distant(&work.drawing, centre, focus.depth, &work.scratch);
    }
    LIST_FREE(work.items);
    hash_map_free(&work.nodes);
    arena_free(&work.scratch);
    return work.drawing;
}
