// thorp.h as tables, from which calls are marshalled. tests/js/drift.test.js holds them against the header.

export const ABI_VERSION = 10000;
export const TODAY = 0xffffffff;

/**
 * Each C enum, with the prefix that its names lose.
 * @type {Record<string, [prefix: string, values: Record<string, number>]>}
 */
export const ENUMS = {
  result_code: ["ERROR", {
    ok: 0, noEvent: 1,
    argument: -1, unknownId: -2, capacity: -3, memory: -4, limit: -5,
    read: -10, write: -11, wrongFile: -12, truncated: -13, damaged: -14, newer: -15, unsupported: -16,
    date: -20, noDay: -21, notLive: -22, notOpen: -23, notOffered: -24, villager: -25, noRun: -26,
    notMobile: -27, ontoItself: -28,
    otherProject: -30, chapterGone: -31, noJournal: -32, diverged: -33,
  }],
  placement: ["PLACEMENT", { tightestFirst: 0, storyFirst: 1 }],
  link: ["LINK", { choices: 0, spawnpoints: 1, enabledBy: 2, disabledBy: 3, chapters: 4, weathers: 5, destination: 6 }],
  condition: ["CONDITION", { none: 0, any: 1, all: 2 }],
  quantity: ["QUANTITY", { stat: 0, made: 1, daysSince: 2, day: 3 }],
  then: ["THEN", { end: 0, defer: 1, stay: 2 }],
  effect_kind: ["EFFECT", { add: 0, set: 1, chapter: 2, behavior: 3, scenario: 4 }],
  value_type: ["VALUE", { int: 0, float: 1, bool: 2, string: 3, text: 4, asset: 5, reference: 6 }],
  step_type: ["STEP", { none: 0, good: 1, warning: 2, error: 3, reset: 4, gold: 5 }],
  hint_kind: ["HINT", { move: 0, won: 1, stuck: 2, noGoal: 3 }],
  event_kind: ["EVENT", {
    day: 1, open: 2, preview: 3, choice: 4, enabled: 5, disabled: 6, stat: 7, chapter: 8, behavior: 9,
    scenario: 10, step: 11,
  }],
  reason_kind: ["REASON", {
    placed: 1, answered: 2, disabled: 3, notEnabled: 4, chapter: 5, weather: 6, weekday: 7, month: 8,
    monthDay: 9, requirement: 10, spent: 11, resting: 12, villagerBusy: 13, slotTaken: 14, otherRules: 15,
    noSpawnpoint: 16,
  }],
  finding_kind: ["FINDING", {
    rulesChanged: 1, renamed: 2, dormant: 3, enabled: 4, disabled: 5, statStarted: 6, statClamped: 7,
    slotGone: 8, runRestarted: 9, runEnded: 10, chapterFallback: 11, restored: 12,
  }],
};

/**
 * The enums whose values are bits. In JavaScript each is a boolean of the record that holds the flags.
 * @type {typeof ENUMS}
 */
export const FLAGS = {
  pack_flag: ["PACK", { trusted: 1, copy: 2 }],
  database_flag: ["DATABASE", { builtIn: 1, switchable: 2, delayed: 4 }],
  field_flag: ["FIELD", { list: 1, optional: 2 }],
  village_flag: ["VILLAGE", { noEvents: 1, noJournal: 2 }],
  status: ["STATUS", { enabled: 1, available: 2 }],
  slot_flag: ["SLOT", { opened: 1, answered: 2, live: 4 }],
};

/**
 * Each struct's members in order. A type is a scalar of codecs.js, or is named in one of these tables.
 * @type {Record<string, Record<string, string>>}
 */
export const STRUCTS = {
  text: { data: "pointer", length: "u32" },
  pack_desc: { size: "sizeof", flags: "pack_flag", allocator: "pointer" },
  pack_info: {
    rulesHash: "u64", size: "u64Number", formatVersion: "u32", rulesVersion: "u32", placement: "placement",
    hasEmbeddedAssets: "bool", project: "text", name: "text", version: "text", locale: "text",
  },
  database: { id: "unused64", flags: "database_flag", itemCount: "u32", name: "text" },
  item_info: { idText: "text", name: "text", text: "text" },
  line: { speaker: "id", text: "text" },
  item_rules: {
    startsEnabled: "bool", enableCondition: "condition", disableCondition: "condition",
    weekdays: "bitsFrom0", months: "bitsFrom1", monthDays: "bitsFrom1",
  },
  requirement: {
    stat: "id", villager: "id", atLeast: "i64Number", atMost: "i64Number", quantity: "quantity", choiceCount: "u32",
  },
  opportunity_info: { villager: "id", type: "id", rank: "i32", weight: "thousandths", once: "bool", cooldown: "u32" },
  effect: { target: "id", villager: "id", onGold: "id", low: "i32", high: "i32", kind: "effect_kind", chance: "u32" },
  stat_info: { start: "i32", min: "i32", max: "i32", perVillager: "bool" },
  field: { id: "unused64", database: "id", type: "value_type", flags: "field_flag", name: "text" },
  value: { integer: "i64", high: "i64", real: "f64", reference: "unused64", text: "text" },
  asset: { path: "text", data: "pointer", size: "u32" },
  object: { id: "id", x: "i32", y: "i32", mobile: "bool", stateCount: "u32", name: "text", image: "text" },
  state: { id: "id", x: "u32", y: "u32", width: "u32", height: "u32" },
  object_state: { object: "id", state: "id" },
  step: {
    scenario: "id", actor: "object_state", receiver: "object_state", type: "step_type", matched: "bool",
    won: "bool", reserved: "unused32",
  },
  village_desc: {
    size: "sizeof", flags: "village_flag", allocator: "pointer", seed: "string", counter: "u32",
    historyDays: "u32", journalDays: "u32", reserved: "unused32",
  },
  village_info: {
    stateHash: "u64", chapter: "id", openSpawnpoint: "id", openOpportunity: "id", scenario: "id", onGold: "id",
    won: "bool", counter: "u32", day: "u32", firstDay: "u32", seed: "text",
  },
  date: { year: "i32", month: "i32", day: "i32", time: "i32" },
  day_desc: { size: "sizeof", flags: "unused32", date: "date", weather: "id" },
  day_info: {
    weather: "id", chapter: "id", date: "date", number: "u32", weekday: "u32", destinationCount: "u32",
    slotCount: "u32",
  },
  slot: {
    destination: "id", spawnpoint: "id", villager: "id", opportunity: "id", flags: "slot_flag", choiceCount: "u32",
  },
  preview: { stat: "id", villager: "id", min: "i32", max: "i32" },
  choice_record: { count: "u32", number: "u32", day: "u32", date: "date" },
  hint: { kind: "hint_kind", moves: "u32", step: "step" },
  event: {
    kind: "event_kind", effect: "u32", database: "id", item: "id", choice: "id", villager: "id", spawnpoint: "id",
    rolled: "i64Number", value: "i64Number", key: "u64", step: "step", reserved: "unused128",
  },
  reason: {
    database: "id", item: "id", other: "id", spawnpoint: "id", value: "i64Number", kind: "reason_kind", day: "u32",
    index: "u32", reserved: "unused32",
  },
  save_info: {
    rulesHash: "u64", formatVersion: "u32", day: "u32", date: "date", project: "text", version: "text",
    seed: "text", chapter: "text",
  },
  finding: {
    database: "id", item: "id", other: "id", before: "i32", after: "i32", kind: "finding_kind",
    reserved: "unused32", text: "text",
  },
  replay_report: { stretches: "u32", skipped: "u32", days: "u32", calls: "u32", divergedDay: "u32" },
};

/**
 * The parameters of each function that returns a result. Besides plain types:
 * `in:T` points at a T, `array:T` is a pointer and a count, `out:T` is filled, and `list:T` is out, capacity, count.
 */
export const FUNCTIONS = {
  pack_open_memory: "pointer size in:pack_desc out:pointer",
  pack_verify_assets: "pointer",
  pack_describe: "pointer out:pack_info",
  pack_list_locales: "pointer list:text",
  pack_list_databases: "pointer list:database",
  database_list_items: "pointer id list:id",
  item_describe: "pointer id id string out:item_info",
  item_list_former_ids: "pointer id id list:text",
  item_list_lines: "pointer id id string list:line",
  item_list_links: "pointer id id link list:id",
  item_read_rules: "pointer id id out:item_rules",
  item_list_requirements: "pointer id id list:requirement",
  requirement_list_choices: "pointer id id u32 list:id",
  opportunity_describe: "pointer id out:opportunity_info",
  choice_read_then: "pointer id out:then",
  choice_list_effects: "pointer id list:effect",
  stat_describe: "pointer id out:stat_info",
  weather_read_weight: "pointer id u32 out:thousandths",
  chapter_read_fallback: "pointer id out:bool",
  opportunity_type_read_rank: "pointer id out:i32",
  database_list_fields: "pointer id list:field",
  item_list_values: "pointer id id id string list:value",
  behavior_list_fields: "pointer id list:field",
  effect_list_fields: "pointer id u32 list:field",
  effect_list_values: "pointer id u32 id string list:value",
  pack_list_assets: "pointer list:asset",
  asset_find: "pointer string out:asset",
  scenario_read_background: "pointer id out:text",
  scenario_list_objects: "pointer id string list:object",
  object_list_states: "pointer id id list:state",
  scenario_list_steps: "pointer id list:step",
  step_read_message: "pointer in:step string out:text",
  step_list_postconditions: "pointer in:step list:object_state",
  event_list_values: "pointer in:event id string list:value",

  village_create: "pointer in:village_desc out:pointer",
  village_describe: "pointer out:village_info",
  village_read_id: "pointer id id out:text",
  village_roll: "pointer u32 out:u32",
  item_read_status: "pointer id id out:status",
  stat_read: "pointer id id out:i32",
  stat_set: "pointer id id i64 out:i32",
  chapter_set: "pointer id",
  day_generate: "pointer in:day_desc",
  day_describe: "pointer u32 out:day_info",
  day_list_destinations: "pointer u32 list:id",
  day_list_slots: "pointer u32 list:slot",
  slot_describe: "pointer u32 id out:slot",
  slot_list_made: "pointer u32 id list:id",
  slot_open: "pointer id",
  slot_close: "pointer",
  slot_list_offers: "pointer list:id",
  choice_preview: "pointer id",
  choice_list_previews: "pointer id list:preview",
  choice_choose: "pointer id",
  choice_make: "pointer id",
  choice_read_record: "pointer id out:choice_record",
  run_start: "pointer id",
  run_reset: "pointer",
  run_leave: "pointer",
  run_click: "pointer id out:step",
  run_drag: "pointer id array:id out:step",
  run_list_objects: "pointer list:object_state",
  run_list_outcome: "pointer list:object_state",
  run_list_log: "pointer list:step",
  run_hint: "pointer u32 out:hint",
  event_take: "pointer out:event",
  opportunity_list_reasons: "pointer id list:reason",
  item_list_obstacles: "pointer id id list:reason",
  day_list_passed_over: "pointer i32 list:id",

  village_save_memory: "pointer pointer size out:size",
  save_open_memory: "pointer size pointer out:pointer",
  save_describe: "pointer out:save_info",
  village_load: "pointer pointer",
  village_list_findings: "pointer list:finding",
  village_replay: "pointer out:replay_report",
  village_rewind: "pointer u32",
  village_undo: "pointer",
};
