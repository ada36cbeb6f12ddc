// The content's IDs. Written by `thorp bake --typescript`; do not edit.

export const GameIds = {
    opportunities_DB: "opportunities",
    opportunities_ID: {
        ferry: "ferry",
        gulls: "gulls",
        quarrel: "quarrel",
        supper: "supper",
    },

    villagers_DB: "villagers",
    villagers_ID: {
        jory: "jory",
        maren: "maren",
        pedlar: "pedlar",
    },

    destinations_DB: "destinations",
    destinations_ID: {
        inn: "inn",
        pier: "pier",
    },

    choices_DB: "choices",
    choices_ID: {
        bell: "bell",
        drift: "drift",
        ferry_DOT_news: "ferry.news",
        fish: "fish",
        give: "give",
        give_DOT_again: "give.again",
        give_DOT_loved: "give.loved",
        give_DOT_thanks: "give.thanks",
        jory_DOT_hello: "jory.hello",
        leave: "leave",
        letter: "letter",
        maren_DOT_nets: "maren.nets",
        maren_DOT_wet: "maren.wet",
        maren_DOT_wet_DOT_agree: "maren.wet.agree",
        quarrel_DOT_ask: "quarrel.ask",
        quarrel_DOT_more: "quarrel.more",
        quarrel_DOT_other: "quarrel.other",
        quarrel_DOT_pay: "quarrel.pay",
        quarrel_DOT_scold: "quarrel.scold",
        quarrel_DOT_sulk: "quarrel.sulk",
        rent: "rent",
        sail: "sail",
        secret: "secret",
        storm: "storm",
    },

    chapters_DB: "chapters",
    chapters_ID: {
        arrival: "arrival",
    },

    weathers_DB: "weathers",
    weathers_ID: {
        sleet: "sleet",
        sun: "sun",
    },

    stats_DB: "stats",
    stats_ID: {
        coins: "coins",
        eels: "eels",
        luck: "luck",
        trust: "trust",
    },

    opportunityTypes_DB: "opportunityTypes",
    opportunityTypes_ID: {
        errand: "errand",
        filler: "filler",
        mainStory: "mainStory",
        sideStory: "sideStory",
    },

    spawnpoints_DB: "spawnpoints",
    spawnpoints_ID: {
        buoy: "buoy",
        hearth: "hearth",
        steps: "steps",
    },

    behaviors_DB: "behaviors",
    behaviors_ID: {
        post: "post",
        post_ARG: {
            from: "from",
            pages: "pages",
        },
    },

    scenarios_DB: "scenarios",
    scenarios_ID: {
        knot: "knot",
        knot_OBJECT: {
            rope: "rope",
            rope_STATE: {
                tied: "tied",
                loose: "loose",
            },
        },
    },

    months_DB: "months",
    months_ID: {
        thaw: "thaw",
        frost: "frost",
    },

    weekdays_DB: "weekdays",
    weekdays_ID: {
        netday: "netday",
        saltday: "saltday",
        restday: "restday",
    },

    phases_DB: "phases",
    phases_ID: {
        morning: "morning",
        noon: "noon",
        evening: "evening",
    },

    conditions_DB: "conditions",
    conditions_ID: {
        calm: "calm",
        fair: "fair",
        friend: "friend",
    },

    schedules_DB: "schedules",
    schedules_ID: {
        jory_DOT_rest: "jory.rest",
        jory_DOT_work: "jory.work",
        maren_DOT_rest: "maren.rest",
        maren_DOT_work: "maren.work",
        pedlar_DOT_fair: "pedlar.fair",
    },

    recipes_DB: "recipes",
    recipes_FIELD: {
        cooks: "cooks",
        hot: "hot",
        price: "price",
    },
    recipes_ID: {
        broth: "broth",
        pie: "pie",
    },
} as const;

type IdsIn<Group> = Extract<Group[keyof Group], string>;

/** GameId["choices"] is the ID of any choice. */
export interface GameId {
    "opportunities": IdsIn<typeof GameIds.opportunities_ID>;
    "villagers": IdsIn<typeof GameIds.villagers_ID>;
    "destinations": IdsIn<typeof GameIds.destinations_ID>;
    "choices": IdsIn<typeof GameIds.choices_ID>;
    "chapters": IdsIn<typeof GameIds.chapters_ID>;
    "weathers": IdsIn<typeof GameIds.weathers_ID>;
    "stats": IdsIn<typeof GameIds.stats_ID>;
    "opportunityTypes": IdsIn<typeof GameIds.opportunityTypes_ID>;
    "spawnpoints": IdsIn<typeof GameIds.spawnpoints_ID>;
    "behaviors": IdsIn<typeof GameIds.behaviors_ID>;
    "scenarios": IdsIn<typeof GameIds.scenarios_ID>;
    "months": IdsIn<typeof GameIds.months_ID>;
    "weekdays": IdsIn<typeof GameIds.weekdays_ID>;
    "phases": IdsIn<typeof GameIds.phases_ID>;
    "conditions": IdsIn<typeof GameIds.conditions_ID>;
    "schedules": IdsIn<typeof GameIds.schedules_ID>;
    "recipes": IdsIn<typeof GameIds.recipes_ID>;
}
