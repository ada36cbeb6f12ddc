/* One conversation as a tree. Under a record hang its lists, and under a list its choices. A list
 * is drawn once, where it is first met, so a menu that is shared or loops is one arrow to there. */
#include "base/hash.h"
#include "base/hash_map.h"
#include "tools/choice_words.h"
#include "tools/graph/card.h"

/* What a list is to its owner. */
typedef struct list_role {
    const char *title;
    enum thorp_link link;
    node_kind kind; /* of its choices */
    bool reads_then;
} list_role;

typedef enum { TOPICS, TOP_MENU, FOLLOW_UPS, OUTCOMES, TOPIC_OUTCOMES, ROLE_COUNT } role_index;

static const list_role roles[ROLE_COUNT] = {
    [TOPICS] = {"topics", THORP_LINK_TOPICS, NODE_TOPIC, false},
    [TOP_MENU] = {"top menu", THORP_LINK_CHOICES, NODE_OFFER, true},
    [FOLLOW_UPS] = {"menu", THORP_LINK_CHOICES, NODE_OFFER, true},
    [OUTCOMES] = {"outcomes", THORP_LINK_OUTCOMES, NODE_OUTCOME, true},
    [TOPIC_OUTCOMES] = {"outcomes", THORP_LINK_OUTCOMES, NODE_OUTCOME, false},
};

typedef struct choice_list {
    const list_role *role;
    id_slice choices;
    uint32_t node;
} choice_list;

typedef struct tree_builder {
    game play;
    graph drawing;
    LIST(choice_list) lists; /* in the order in which they are met, and then filled */
    hash_map nodes_by_list;
} tree_builder;

static void add_list(tree_builder *work, uint32_t owner, card_request record, role_index role) {
    graph *drawing = &work->drawing;
    choice_list list = {&roles[role], .node = drawing->nodes.count};
    FETCH(&drawing->pool, list.choices, thorp_item_list_links, work->play.pack, record.database,
          record.item, list.role->link);
    if (list.choices.count == 0) {
        return;
    }
    uint64_t key = hash_bytes(list.choices.items, list.choices.count * sizeof(thorp_id)) + role;
    uint32_t node = hash_map_add(&work->nodes_by_list, key, list.node);
    if (node == list.node) {
        LIST_PUSH(drawing->nodes, (graph_node){NODE_LIST, list.role->title});
        LIST_PUSH(work->lists, list);
    }
    LIST_PUSH(drawing->edges,
              (graph_edge){owner, node, node == list.node ? EDGE_PLAIN : EDGE_AGAIN});
}

/* NULL where its own `then` has no say. */
static const char *then_of(const thorp_pack *pack, thorp_id choice, const list_role *role) {
    uint32_t then = 0;
    uint32_t follow_ups = 0;
    thorp_choice_info info = {0};
    thorp_choice_read_then(pack, choice, &then);
    thorp_choice_describe(pack, choice, &info);
    thorp_item_list_links(pack, THORP_DB_CHOICES, choice, THORP_LINK_CHOICES, NULL, 0, &follow_ups);
    bool decides =
        is_then_written(then, info.flags) || (role->kind == NODE_OFFER && follow_ups == 0);
    return role->reads_then && decides ? then_name(then) : NULL;
}

static void fill_list(tree_builder *work, choice_list list) {
    for (uint32_t i = 0; i < list.choices.count; i++) {
        thorp_id choice = list.choices.items[i];
        card_request record = {list.role->kind, THORP_DB_CHOICES, choice,
                               then_of(work->play.pack, choice, list.role)};
        arena_reset(&work->play.scratch);
        uint32_t node = add_card(&work->drawing, &work->play, record);
        LIST_PUSH(work->drawing.edges, (graph_edge){list.node, node, EDGE_PLAIN});
        add_list(work, node, record, list.role->reads_then ? OUTCOMES : TOPIC_OUTCOMES);
        add_list(work, node, record, FOLLOW_UPS);
    }
}

graph graph_of_conversation(const thorp_pack *pack, thorp_id database, thorp_id item) {
    tree_builder work = {{pack}, {.keeps_order = true}};
    card_request record = {database == THORP_DB_VILLAGERS ? NODE_VILLAGER : NODE_OPPORTUNITY,
                           database, item};
    uint32_t root = add_card(&work.drawing, &work.play, record);
    work.drawing.nodes.items[root].bold = true;
    add_list(&work, root, record, TOPICS);
    add_list(&work, root, record, TOP_MENU);
    for (uint32_t i = 0; i < work.lists.count; i++) {
        fill_list(&work, work.lists.items[i]);
    }
    LIST_FREE(work.lists);
    hash_map_free(&work.nodes_by_list);
    arena_free(&work.play.scratch);
    return work.drawing;
}
