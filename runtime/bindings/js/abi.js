// Generated from thorp.h by build-rules/bindings/generate.py. Do not edit.

export const VERSION_MAJOR = 1;
export const VERSION_MINOR = 1;
export const VERSION_PATCH = 0;
export const TODAY = 4294967295;

/**
 * @type {Record<string, Record<string, number>>}
 */
export const ENUMS = {
  result_code: {
    ok: 0, noEvent: 1, argument: -1, unknownId: -2, capacity: -3, memory: -4, limit: -5, read: -10, write: -11,
    wrongFile: -12, truncated: -13, damaged: -14, newer: -15, unsupported: -16, date: -20, noDay: -21, notLive: -22,
    notOpen: -23, notOffered: -24, villager: -25, noRun: -26, notMobile: -27, ontoItself: -28, otherProject: -30,
    chapterGone: -31, noJournal: -32, diverged: -33, phase: -40, away: -41, noTranscript: -42, addOn: -50,
    refused: -51, notLinked: -52,
  },
  placement: {
    tightestFirst: 0, storyFirst: 1,
  },
  link: {
    choices: 0, spawnpoints: 1, enabledBy: 2, disabledBy: 3, chapters: 4, weathers: 5, destination: 6, topics: 7,
    outcomes: 8, cast: 9, schedules: 10,
  },
  condition: {
    none: 0, any: 1, all: 2,
  },
  filter: {
    chapter: 0, weather: 1, weekday: 2, month: 3, monthDay: 4, phase: 5,
  },
  quantity: {
    stat: 0, made: 1, daysSince: 2, day: 3, timesMade: 4, year: 5, any: 6, all: 7, not: 8, condition: 9,
    filters: 10, speakers: 11, at: 12, present: 13,
  },
  then: {
    end: 0, defer: 1, stay: 2, top: 3,
  },
  when: {
    none: 0, dayEnd: 1, dayStart: 2, phaseStart: 3,
  },
  effect_kind: {
    add: 0, set: 1, chapter: 2, behavior: 3, scenario: 4,
  },
  value_type: {
    int: 0, float: 1, bool: 2, string: 3, text: 4, asset: 5, reference: 6,
  },
  step_type: {
    none: 0, good: 1, warning: 2, error: 3, reset: 4, gold: 5,
  },
  hint_kind: {
    move: 0, won: 1, stuck: 2, noGoal: 3,
  },
  event_kind: {
    day: 1, open: 2, preview: 3, choice: 4, enabled: 5, disabled: 6, stat: 7, chapter: 8, behavior: 9, scenario: 10,
    step: 11, phase: 12, visit: 13, line: 14,
  },
  cause: {
    call: 0, automatic: 1, topic: 2, outcome: 3,
  },
  reason_kind: {
    placed: 1, answered: 2, disabled: 3, notEnabled: 4, chapter: 5, weather: 6, weekday: 7, month: 8, monthDay: 9,
    requirement: 10, spent: 11, resting: 12, villagerBusy: 13, slotTaken: 14, otherRules: 15, noSpawnpoint: 16,
    phase: 17, clauseFails: 18, clauseHolds: 19, cast: 20, scheduled: 21, away: 22, cost: 23,
  },
  finding_kind: {
    rulesChanged: 1, renamed: 2, dormant: 3, enabled: 4, disabled: 5, statStarted: 6, statClamped: 7, slotGone: 8,
    runRestarted: 9, runEnded: 10, chapterFallback: 11, restored: 12, dateGone: 13, phaseGone: 14, menuGone: 15,
  },
  note_kind: {
    fieldConflict: 1, assetConflict: 2, damaged: 3, missingPack: 4, listedTwice: 5, gone: 6, otherType: 7,
    duplicateId: 8, invalid: 9,
  },
};

/**
 * The enums whose values are bits. Each is a boolean of the record that holds the flags.
 * @type {typeof ENUMS}
 */
export const FLAGS = {
  pack_flag: {
    trusted: 1, copy: 2,
  },
  database_flag: {
    builtIn: 1, switchable: 2, delayed: 4,
  },
  choice_flag: {
    once: 1, hasCooldown: 2, perVillager: 4, forEachVillager: 8, writtenEnd: 16,
  },
  story_flag: {
    ending: 1, byGame: 2,
  },
  field_flag: {
    list: 1, optional: 2,
  },
  village_flag: {
    noEvents: 1, noJournal: 2, transcript: 4,
  },
  status: {
    enabled: 1, available: 2,
  },
  slot_flag: {
    opened: 1, answered: 2, live: 4,
  },
  presence_flag: {
    cast: 1, live: 2,
  },
  linker_flag: {
    skipRefused: 1,
  },
};

/**
 * Each member's type and offset on wasm32. A type is in codecs.js, or in one of these tables.
 * @type {Record<string, {size: number, members: Record<string, [string, number]>}>}
 */
export const STRUCTS = {
  text: { size: 8, members: {
    data: ["pointer", 0], length: ["u32", 4],
  } },
  allocator: { size: 8, members: {
    reallocate: ["pointer", 0], user: ["pointer", 4],
  } },
  pack_desc: { size: 12, members: {
    size: ["sizeof", 0], flags: ["pack_flag", 4], allocator: ["pointer", 8],
  } },
  pack_info: { size: 64, members: {
    rulesHash: ["u64", 0], size: ["u64Number", 8], formatVersion: ["u32", 16], rulesVersion: ["u32", 20],
    placement: ["placement", 24], hasEmbeddedAssets: ["bool", 28], project: ["text", 32], name: ["text", 40],
    version: ["text", 48], locale: ["text", 56],
  } },
  database: { size: 24, members: {
    flags: ["database_flag", 8], itemCount: ["u32", 12], name: ["text", 16],
  } },
  item_info: { size: 24, members: {
    idText: ["text", 0], name: ["text", 8], text: ["text", 16],
  } },
  line: { size: 16, members: {
    speaker: ["id", 0], text: ["text", 8],
  } },
  item_rules: { size: 24, members: {
    startsEnabled: ["bool", 0], enableCondition: ["condition", 4], disableCondition: ["condition", 8],
    weekdays: ["bitsFrom0", 12], months: ["bitsFrom1", 16], monthDays: ["bitsFrom1", 20],
  } },
  filter_value: { size: 16, members: {
    id: ["id", 0], position: ["u32", 8],
  } },
  requirement: { size: 40, members: {
    stat: ["id", 0], villager: ["id", 8], atLeast: ["i64Number", 16], atMost: ["i64Number", 24],
    quantity: ["quantity", 32], choiceCount: ["u32", 36],
  } },
  opportunity_info: { size: 32, members: {
    villager: ["id", 0], type: ["id", 8], rank: ["i32", 16], weight: ["thousandths", 20], once: ["bool", 24],
    cooldown: ["u32", 28],
  } },
  choice_info: { size: 16, members: {
    flags: ["choice_flag", 0], when: ["when", 4], priority: ["i32", 8], cooldown: ["u32", 12],
  } },
  cost: { size: 16, members: {
    stat: ["id", 0], amount: ["i32", 8],
  } },
  effect: { size: 40, members: {
    target: ["id", 0], villager: ["id", 8], onGold: ["id", 16], low: ["i32", 24], high: ["i32", 28],
    kind: ["effect_kind", 32], chance: ["u32", 36],
  } },
  stat_info: { size: 16, members: {
    start: ["i32", 0], min: ["i32", 4], max: ["i32", 8], perVillager: ["bool", 12],
  } },
  schedule_info: { size: 24, members: {
    villager: ["id", 0], destination: ["id", 8], priority: ["i32", 16],
  } },
  date: { size: 16, members: {
    year: ["i32", 0], month: ["i32", 4], day: ["i32", 8], time: ["i32", 12],
  } },
  calendar: { size: 40, members: {
    firstDate: ["date", 0], monthCount: ["u32", 16], weekdayCount: ["u32", 20], phaseCount: ["u32", 24],
    hasOwnMonths: ["bool", 28], hasOwnWeekdays: ["bool", 32],
  } },
  date_info: { size: 32, members: {
    monthId: ["id", 0], weekdayId: ["id", 8], weekday: ["u32", 16], daysInMonth: ["u32", 20],
    daysSinceEpoch: ["u32", 24],
  } },
  field: { size: 32, members: {
    database: ["id", 8], type: ["value_type", 16], flags: ["field_flag", 20], name: ["text", 24],
  } },
  value: { size: 40, members: {
    integer: ["i64", 0], high: ["i64", 8], real: ["f64", 16], text: ["text", 32],
  } },
  asset: { size: 16, members: {
    path: ["text", 0], data: ["pointer", 8], size: ["u32", 12],
  } },
  object: { size: 40, members: {
    id: ["id", 0], x: ["i32", 8], y: ["i32", 12], mobile: ["bool", 16], stateCount: ["u32", 20], name: ["text", 24],
    image: ["text", 32],
  } },
  state: { size: 24, members: {
    id: ["id", 0], x: ["u32", 8], y: ["u32", 12], width: ["u32", 16], height: ["u32", 20],
  } },
  object_state: { size: 16, members: {
    object: ["id", 0], state: ["id", 8],
  } },
  step: { size: 56, members: {
    scenario: ["id", 0], actor: ["object_state", 8], receiver: ["object_state", 24], type: ["step_type", 40],
    matched: ["bool", 44], won: ["bool", 48],
  } },
  village_desc: { size: 32, members: {
    size: ["sizeof", 0], flags: ["village_flag", 4], allocator: ["pointer", 8], seed: ["string", 12],
    counter: ["u32", 16], historyDays: ["u32", 20], journalDays: ["u32", 24],
  } },
  village_info: { size: 72, members: {
    stateHash: ["u64", 0], chapter: ["id", 8], openSpawnpoint: ["id", 16], openOpportunity: ["id", 24],
    scenario: ["id", 32], onGold: ["id", 40], won: ["bool", 48], counter: ["u32", 52], day: ["u32", 56],
    firstDay: ["u32", 60], seed: ["text", 64],
  } },
  day_desc: { size: 32, members: {
    size: ["sizeof", 0], date: ["date", 8], weather: ["id", 24],
  } },
  day_info: { size: 48, members: {
    weather: ["id", 0], chapter: ["id", 8], date: ["date", 16], number: ["u32", 32], weekday: ["u32", 36],
    destinationCount: ["u32", 40], slotCount: ["u32", 44],
  } },
  board: { size: 32, members: {
    phase: ["id", 0], monthId: ["id", 8], weekdayId: ["id", 16], key: ["u32", 24],
  } },
  slot: { size: 40, members: {
    destination: ["id", 0], spawnpoint: ["id", 8], villager: ["id", 16], opportunity: ["id", 24],
    flags: ["slot_flag", 32], choiceCount: ["u32", 36],
  } },
  presence: { size: 40, members: {
    villager: ["id", 0], destination: ["id", 8], spawnpoint: ["id", 16], schedule: ["id", 24],
    flags: ["presence_flag", 32],
  } },
  conversation: { size: 48, members: {
    villager: ["id", 0], destination: ["id", 8], spawnpoint: ["id", 16], opportunity: ["id", 24], menu: ["id", 32],
    isLive: ["bool", 40],
  } },
  preview: { size: 24, members: {
    stat: ["id", 0], villager: ["id", 8], min: ["i32", 16], max: ["i32", 20],
  } },
  choice_record: { size: 28, members: {
    count: ["u32", 0], number: ["u32", 4], day: ["u32", 8], date: ["date", 12],
  } },
  hint: { size: 64, members: {
    kind: ["hint_kind", 0], moves: ["u32", 4], step: ["step", 8],
  } },
  event: { size: 144, members: {
    kind: ["event_kind", 0], effect: ["u32", 4], database: ["id", 8], item: ["id", 16], choice: ["id", 24],
    villager: ["id", 32], spawnpoint: ["id", 40], rolled: ["i64Number", 48], value: ["i64Number", 56],
    key: ["u64", 64], step: ["step", 72],
  } },
  reason: { size: 56, members: {
    database: ["id", 0], item: ["id", 8], other: ["id", 16], spawnpoint: ["id", 24], value: ["i64Number", 32],
    kind: ["reason_kind", 40], day: ["u32", 44], index: ["u32", 48], depth: ["u32", 52],
  } },
  placeholder: { size: 16, members: {
    number: ["i64Number", 0], name: ["string", 8], text: ["string", 12],
  } },
  save_info: { size: 64, members: {
    rulesHash: ["u64", 0], formatVersion: ["u32", 8], day: ["u32", 12], date: ["date", 16], project: ["text", 32],
    version: ["text", 40], seed: ["text", 48], chapter: ["text", 56],
  } },
  save_time: { size: 16, members: {
    month: ["text", 0], phase: ["text", 8],
  } },
  finding: { size: 48, members: {
    database: ["id", 0], item: ["id", 8], other: ["id", 16], before: ["i32", 24], after: ["i32", 28],
    kind: ["finding_kind", 32], text: ["text", 40],
  } },
  replay_report: { size: 20, members: {
    stretches: ["u32", 0], skipped: ["u32", 4], days: ["u32", 8], calls: ["u32", 12], divergedDay: ["u32", 16],
  } },
  add_on: { size: 16, members: {
    project: ["text", 0], version: ["text", 8],
  } },
  linker_desc: { size: 12, members: {
    size: ["sizeof", 0], flags: ["linker_flag", 4], allocator: ["pointer", 8],
  } },
  note: { size: 48, members: {
    kind: ["note_kind", 0], addOn: ["u32", 4], other: ["u32", 8], isRefusal: ["bool", 12], database: ["text", 16],
    item: ["text", 24], field: ["text", 32], message: ["text", 40],
  } },
};

/**
 * The parameters of each function that returns a result. Besides plain types, `in:T` points
 * at a T, `array:T` is a pointer and a count, `out:T` is filled, and `list:T` is a list.
 */
export const FUNCTIONS = {
  pack_open_path: "string in:pack_desc out:pointer",
  pack_open_descriptor: "i32 u64 u64 in:pack_desc out:pointer",
  pack_open_memory: "pointer size in:pack_desc out:pointer",
  pack_verify_assets: "pointer",
  pack_describe: "pointer out:pack_info",
  pack_list_locales: "pointer list:text",
  pack_find_locale: "pointer string out:text",
  pack_read_name: "pointer string out:text",
  pack_list_databases: "pointer list:database",
  database_read_title: "pointer id string out:text",
  database_list_items: "pointer id list:id",
  item_describe: "pointer id id string out:item_info",
  item_list_former_ids: "pointer id id list:text",
  item_list_lines: "pointer id id string list:line",
  line_read_id: "pointer id id u32 out:text",
  item_list_links: "pointer id id link list:id",
  item_read_rules: "pointer id id out:item_rules",
  item_list_filter: "pointer id id filter list:filter_value",
  item_list_requirements: "pointer id id list:requirement",
  requirement_list_choices: "pointer id id u32 list:id",
  item_list_clauses: "pointer id id list:u32",
  line_read_clause: "pointer id id u32 out:u32",
  effect_read_clause: "pointer id u32 out:u32",
  clause_describe: "pointer u32 out:requirement",
  clause_list_parts: "pointer u32 list:u32",
  clause_list_items: "pointer u32 list:id",
  clause_list_filter: "pointer u32 filter list:filter_value",
  opportunity_describe: "pointer id out:opportunity_info",
  choice_read_then: "pointer id out:then",
  choice_describe: "pointer id out:choice_info",
  choice_list_costs: "pointer id list:cost",
  choice_list_effects: "pointer id list:effect",
  stat_describe: "pointer id out:stat_info",
  item_read_story_flags: "pointer id id out:story_flag",
  weather_read_weight: "pointer id u32 out:thousandths",
  chapter_read_fallback: "pointer id out:bool",
  opportunity_type_read_rank: "pointer id out:i32",
  schedule_describe: "pointer id out:schedule_info",
  pack_describe_calendar: "pointer out:calendar",
  date_describe: "pointer in:date out:date_info",
  date_add_days: "pointer in:date i32 out:date",
  database_list_fields: "pointer id list:field",
  item_list_values: "pointer id id id string list:value",
  pack_list_line_fields: "pointer list:field",
  line_list_values: "pointer id id u32 id string list:value",
  behavior_list_fields: "pointer id list:field",
  effect_list_fields: "pointer id u32 list:field",
  effect_list_values: "pointer id u32 id string list:value",
  pack_list_assets: "pointer list:asset",
  asset_find: "pointer string out:asset",
  scenario_read_background: "pointer id out:text",
  scenario_list_objects: "pointer id string list:object",
  object_list_states: "pointer id id list:state",
  state_read_name: "pointer id id id string out:text",
  scenario_list_steps: "pointer id list:step",
  step_read_message: "pointer in:step string out:text",
  step_list_postconditions: "pointer in:step list:object_state",
  village_create: "pointer in:village_desc out:pointer",
  village_describe: "pointer out:village_info",
  village_read_id: "pointer id id out:text",
  village_roll: "pointer u32 out:u32",
  item_read_status: "pointer id id out:status",
  stat_read: "pointer id id out:i32",
  stat_set: "pointer id id i64Number out:i32",
  chapter_set: "pointer id",
  day_generate: "pointer in:day_desc",
  phase_advance: "pointer id",
  village_read_next_date: "pointer out:date",
  day_describe: "pointer u32 out:day_info",
  day_describe_board: "pointer u32 out:board",
  day_list_boards: "pointer u32 list:board",
  day_list_destinations: "pointer u32 list:id",
  day_list_slots: "pointer u32 list:slot",
  slot_describe: "pointer u32 id out:slot",
  slot_list_made: "pointer u32 id list:id",
  slot_list_cast: "pointer u32 id list:id",
  day_list_present: "pointer u32 list:presence",
  villager_locate: "pointer id out:presence",
  slot_open: "pointer id",
  villager_visit: "pointer id",
  slot_close: "pointer",
  conversation_describe: "pointer out:conversation",
  conversation_list_menu: "pointer list:id",
  slot_list_offers: "pointer list:id",
  choice_preview: "pointer id",
  choice_list_previews: "pointer id list:preview",
  choice_choose: "pointer id",
  choice_make: "pointer id",
  choice_read_record: "pointer id out:choice_record",
  choice_read_speaker_record: "pointer id id out:choice_record",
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
  village_list_transcript: "pointer list:event",
  event_list_values: "pointer in:event id string list:value",
  opportunity_list_reasons: "pointer id list:reason",
  villager_list_reasons: "pointer id list:reason",
  item_list_obstacles: "pointer id id list:reason",
  item_list_obstacles_with: "pointer id id id list:reason",
  day_list_passed_over: "pointer i32 list:id",
  text_format: "pointer string string array:placeholder pointer size out:size",
  village_format_text: "pointer string string id array:placeholder pointer size out:size",
  village_save_memory: "pointer pointer size out:size",
  village_save_path: "pointer string",
  save_open_memory: "pointer size pointer out:pointer",
  save_open_path: "string pointer out:pointer",
  save_describe: "pointer out:save_info",
  save_describe_time: "pointer out:save_time",
  village_load: "pointer pointer",
  village_list_findings: "pointer list:finding",
  village_replay: "pointer out:replay_report",
  village_rewind: "pointer u32",
  village_undo: "pointer",
  pack_list_extended: "pointer list:text",
  pack_list_add_ons: "pointer list:add_on",
  save_list_add_ons: "pointer list:add_on",
  asset_read_add_on: "pointer string out:text",
  linker_create: "pointer in:linker_desc out:pointer",
  linker_add: "pointer pointer",
  linker_check_cache: "pointer pointer out:bool",
  linker_link: "pointer",
  linker_list_notes: "pointer list:note",
  linker_open_pack: "pointer out:pointer",
  linker_save_memory: "pointer pointer size out:size",
  linker_save_path: "pointer string",
};
