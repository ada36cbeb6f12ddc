#include "tools/graph/style.h"

const node_style node_styles[NODE_KIND_COUNT] = {
    [NODE_OPPORTUNITY] = {"opportunity", SHAPE_BOX, "#dbeafe", "#1d4ed8"},
    [NODE_VILLAGER] = {"villager", SHAPE_HEXAGON, "#fce7f3", "#be185d"},
    [NODE_DESTINATION] = {"destination", SHAPE_HEXAGON, "#dcfce7", "#15803d"},
    [NODE_CHOICE] = {"choice", SHAPE_ROUND, "#ffffff", "#52525b"},
    [NODE_SCENARIO] = {"scenario", SHAPE_HEXAGON, "#fde68a", "#a16207"},
    [NODE_RECORD] = {"record", SHAPE_BOX, "#ede9fe", "#6d28d9"},
    [NODE_AUTOMATIC] = {"automatic", SHAPE_ROUND, "#ffedd5", "#c2410c"},
    [NODE_CONDITION] = {"condition", SHAPE_BOX, "#cffafe", "#0e7490"},
    [NODE_SCHEDULE] = {"schedule", SHAPE_BOX, "#ecfccb", "#4d7c0f"},
    [NODE_LIST] = {"list", SHAPE_HEXAGON, "#e4e4e7", "#52525b"},
    [NODE_OFFER] = {"offer", SHAPE_CARD, "#ffffff", "#52525b"},
    [NODE_TOPIC] = {"topic", SHAPE_CARD, "#fef9c3", "#a16207"},
    [NODE_OUTCOME] = {"outcome", SHAPE_CARD, "#dcfce7", "#15803d"},
    [NODE_STATE] = {"state", SHAPE_ROUND, "#ffffff", "#52525b"},
    [NODE_STEP + (int) THORP_STEP_NONE] = {"none", SHAPE_BOX, "#e4e4e7", "#52525b"},
    [NODE_STEP + (int) THORP_STEP_GOOD] = {"good", SHAPE_BOX, "#bbf7d0", "#15803d"},
    [NODE_STEP + (int) THORP_STEP_WARNING] = {"warning", SHAPE_BOX, "#fed7aa", "#c2410c"},
    [NODE_STEP + (int) THORP_STEP_ERROR] = {"error", SHAPE_BOX, "#fecaca", "#b91c1c"},
    [NODE_STEP + (int) THORP_STEP_RESET] = {"reset", SHAPE_BOX, "#bfdbfe", "#1d4ed8"},
    [NODE_STEP + (int) THORP_STEP_GOLD] = {"gold", SHAPE_BOX, "#facc15", "#854d0e"},
};

const edge_style edge_styles[EDGE_KIND_COUNT] = {
    [EDGE_PLAIN] = {"#3f3f46"},
    [EDGE_OFFERS] = {"#a1a1aa"},
    [EDGE_ENABLES] = {"#15803d"},
    [EDGE_DISABLES] = {"#b91c1c", .dashed = true, .blocks = true},
    [EDGE_REQUIRED] = {"#1d4ed8", .dashed = true},
    [EDGE_RECEIVES] = {"#3f3f46", .dashed = true},
    [EDGE_AGAIN] = {"#7e22ce", .dashed = true},
};
