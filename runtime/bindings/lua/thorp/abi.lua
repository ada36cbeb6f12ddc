-- Generated from thorp.h by build-rules/bindings/generate.py. Do not edit.
local abi = {}

abi.VERSION_MAJOR = 1
abi.VERSION_MINOR = 1
abi.VERSION_PATCH = 0
abi.TODAY = 4294967295

abi.DECLARATIONS = [[
typedef uint64_t thorp_id;
typedef int32_t thorp_result;
typedef struct thorp_pack thorp_pack;
typedef struct thorp_village thorp_village;
typedef struct thorp_save thorp_save;
typedef struct thorp_linker thorp_linker;
typedef struct {
  const char *data; uint32_t length;
} thorp_text;
typedef struct {
  void *reallocate; void *user;
} thorp_allocator;
typedef struct {
  uint32_t size; uint32_t flags; void *allocator;
} thorp_pack_desc;
typedef struct {
  uint64_t rules_hash; uint64_t size; uint32_t format_version; uint32_t rules_version; uint32_t placement;
  uint32_t has_embedded_assets; thorp_text project; thorp_text name; thorp_text version; thorp_text locale;
} thorp_pack_info;
typedef struct {
  thorp_id id; uint32_t flags; uint32_t item_count; thorp_text name;
} thorp_database;
typedef struct {
  thorp_text id_text; thorp_text name; thorp_text text;
} thorp_item_info;
typedef struct {
  thorp_id speaker; thorp_text text;
} thorp_line;
typedef struct {
  uint32_t starts_enabled; uint32_t enable_condition; uint32_t disable_condition; uint32_t weekdays;
  uint32_t months; uint32_t month_days;
} thorp_item_rules;
typedef struct {
  thorp_id id; uint32_t position; uint32_t reserved;
} thorp_filter_value;
typedef struct {
  thorp_id stat; thorp_id villager; int64_t at_least; int64_t at_most; uint32_t quantity; uint32_t choice_count;
} thorp_requirement;
typedef struct {
  thorp_id villager; thorp_id type; int32_t rank; uint32_t weight; uint32_t once; uint32_t cooldown;
} thorp_opportunity_info;
typedef struct {
  uint32_t flags; uint32_t when; int32_t priority; uint32_t cooldown;
} thorp_choice_info;
typedef struct {
  thorp_id stat; int32_t amount; uint32_t reserved;
} thorp_cost;
typedef struct {
  thorp_id target; thorp_id villager; thorp_id on_gold; int32_t low; int32_t high; uint32_t kind; uint32_t chance;
} thorp_effect;
typedef struct {
  int32_t start; int32_t min; int32_t max; uint32_t per_villager;
} thorp_stat_info;
typedef struct {
  thorp_id villager; thorp_id destination; int32_t priority; uint32_t reserved;
} thorp_schedule_info;
typedef struct {
  int32_t year; int32_t month; int32_t day; int32_t time;
} thorp_date;
typedef struct {
  thorp_date first_date; uint32_t month_count; uint32_t weekday_count; uint32_t phase_count;
  uint32_t has_own_months; uint32_t has_own_weekdays; uint32_t reserved;
} thorp_calendar;
typedef struct {
  thorp_id month_id; thorp_id weekday_id; uint32_t weekday; uint32_t days_in_month; uint32_t days_since_epoch;
  uint32_t reserved;
} thorp_date_info;
typedef struct {
  thorp_id id; thorp_id database; uint32_t type; uint32_t flags; thorp_text name;
} thorp_field;
typedef struct {
  int64_t integer; int64_t high; double real; thorp_id reference; thorp_text text;
} thorp_value;
typedef struct {
  thorp_text path; void *data; uint32_t size;
} thorp_asset;
typedef struct {
  thorp_id id; int32_t x; int32_t y; uint32_t mobile; uint32_t state_count; thorp_text name; thorp_text image;
} thorp_object;
typedef struct {
  thorp_id id; uint32_t x; uint32_t y; uint32_t width; uint32_t height;
} thorp_state;
typedef struct {
  thorp_id object; thorp_id state;
} thorp_object_state;
typedef struct {
  thorp_id scenario; thorp_object_state actor; thorp_object_state receiver; uint32_t type; uint32_t matched;
  uint32_t won; uint32_t reserved;
} thorp_step;
typedef struct {
  uint32_t size; uint32_t flags; void *allocator; const char *seed; uint32_t counter; uint32_t history_days;
  uint32_t journal_days; uint32_t reserved;
} thorp_village_desc;
typedef struct {
  uint64_t state_hash; thorp_id chapter; thorp_id open_spawnpoint; thorp_id open_opportunity; thorp_id scenario;
  thorp_id on_gold; uint32_t won; uint32_t counter; uint32_t day; uint32_t first_day; thorp_text seed;
} thorp_village_info;
typedef struct {
  uint32_t size; uint32_t flags; thorp_date date; thorp_id weather;
} thorp_day_desc;
typedef struct {
  thorp_id weather; thorp_id chapter; thorp_date date; uint32_t number; uint32_t weekday;
  uint32_t destination_count; uint32_t slot_count;
} thorp_day_info;
typedef struct {
  thorp_id phase; thorp_id month_id; thorp_id weekday_id; uint32_t key; uint32_t reserved;
} thorp_board;
typedef struct {
  thorp_id destination; thorp_id spawnpoint; thorp_id villager; thorp_id opportunity; uint32_t flags;
  uint32_t choice_count;
} thorp_slot;
typedef struct {
  thorp_id villager; thorp_id destination; thorp_id spawnpoint; thorp_id schedule; uint32_t flags;
  uint32_t reserved;
} thorp_presence;
typedef struct {
  thorp_id villager; thorp_id destination; thorp_id spawnpoint; thorp_id opportunity; thorp_id menu;
  uint32_t is_live; uint32_t reserved;
} thorp_conversation;
typedef struct {
  thorp_id stat; thorp_id villager; int32_t min; int32_t max;
} thorp_preview;
typedef struct {
  uint32_t count; uint32_t number; uint32_t day; thorp_date date;
} thorp_choice_record;
typedef struct {
  uint32_t kind; uint32_t moves; thorp_step step;
} thorp_hint;
typedef struct {
  uint32_t kind; uint32_t effect; thorp_id database; thorp_id item; thorp_id choice; thorp_id villager;
  thorp_id spawnpoint; int64_t rolled; int64_t value; uint64_t key; thorp_step step; uint64_t reserved[2];
} thorp_event;
typedef struct {
  thorp_id database; thorp_id item; thorp_id other; thorp_id spawnpoint; int64_t value; uint32_t kind;
  uint32_t day; uint32_t index; uint32_t depth;
} thorp_reason;
typedef struct {
  int64_t number; const char *name; const char *text;
} thorp_placeholder;
typedef struct {
  uint64_t rules_hash; uint32_t format_version; uint32_t day; thorp_date date; thorp_text project;
  thorp_text version; thorp_text seed; thorp_text chapter;
} thorp_save_info;
typedef struct {
  thorp_text month; thorp_text phase;
} thorp_save_time;
typedef struct {
  thorp_id database; thorp_id item; thorp_id other; int32_t before; int32_t after; uint32_t kind;
  uint32_t reserved; thorp_text text;
} thorp_finding;
typedef struct {
  uint32_t stretches; uint32_t skipped; uint32_t days; uint32_t calls; uint32_t diverged_day;
} thorp_replay_report;
typedef struct {
  thorp_text project; thorp_text version;
} thorp_add_on;
typedef struct {
  uint32_t size; uint32_t flags; void *allocator;
} thorp_linker_desc;
typedef struct {
  uint32_t kind; uint32_t add_on; uint32_t other; uint32_t is_refusal; thorp_text database; thorp_text item;
  thorp_text field; thorp_text message;
} thorp_note;
uint32_t thorp_library_version(void);
const char *thorp_result_text(thorp_result);
thorp_id thorp_id_hash(const char *);
thorp_result thorp_pack_open_path(const char *, const thorp_pack_desc *, thorp_pack **);
thorp_result thorp_pack_open_descriptor(int32_t, uint64_t, uint64_t, const thorp_pack_desc *, thorp_pack **);
thorp_result thorp_pack_open_memory(const void *, size_t, const thorp_pack_desc *, thorp_pack **);
void thorp_pack_close(thorp_pack *);
thorp_result thorp_pack_verify_assets(thorp_pack *);
thorp_result thorp_pack_describe(thorp_pack *, thorp_pack_info *);
thorp_result thorp_pack_list_locales(thorp_pack *, thorp_text *, uint32_t, uint32_t *);
thorp_result thorp_pack_find_locale(thorp_pack *, const char *, thorp_text *);
thorp_result thorp_pack_read_name(thorp_pack *, const char *, thorp_text *);
thorp_result thorp_pack_list_databases(thorp_pack *, thorp_database *, uint32_t, uint32_t *);
thorp_result thorp_database_read_title(thorp_pack *, thorp_id, const char *, thorp_text *);
thorp_result thorp_database_list_items(thorp_pack *, thorp_id, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_item_describe(thorp_pack *, thorp_id, thorp_id, const char *, thorp_item_info *);
thorp_result thorp_item_list_former_ids(thorp_pack *, thorp_id, thorp_id, thorp_text *, uint32_t, uint32_t *);
thorp_result thorp_item_list_lines(thorp_pack *, thorp_id, thorp_id, const char *, thorp_line *, uint32_t,
  uint32_t *);
thorp_result thorp_line_read_id(thorp_pack *, thorp_id, thorp_id, uint32_t, thorp_text *);
thorp_result thorp_item_list_links(thorp_pack *, thorp_id, thorp_id, uint32_t, thorp_id *, uint32_t, uint32_t
  *);
thorp_result thorp_item_read_rules(thorp_pack *, thorp_id, thorp_id, thorp_item_rules *);
thorp_result thorp_item_list_filter(thorp_pack *, thorp_id, thorp_id, uint32_t, thorp_filter_value *, uint32_t,
  uint32_t *);
thorp_result thorp_item_list_requirements(thorp_pack *, thorp_id, thorp_id, thorp_requirement *, uint32_t,
  uint32_t *);
thorp_result thorp_requirement_list_choices(thorp_pack *, thorp_id, thorp_id, uint32_t, thorp_id *, uint32_t,
  uint32_t *);
thorp_result thorp_item_list_clauses(thorp_pack *, thorp_id, thorp_id, uint32_t *, uint32_t, uint32_t *);
thorp_result thorp_line_read_clause(thorp_pack *, thorp_id, thorp_id, uint32_t, uint32_t *);
thorp_result thorp_effect_read_clause(thorp_pack *, thorp_id, uint32_t, uint32_t *);
thorp_result thorp_clause_describe(thorp_pack *, uint32_t, thorp_requirement *);
thorp_result thorp_clause_list_parts(thorp_pack *, uint32_t, uint32_t *, uint32_t, uint32_t *);
thorp_result thorp_clause_list_items(thorp_pack *, uint32_t, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_clause_list_filter(thorp_pack *, uint32_t, uint32_t, thorp_filter_value *, uint32_t, uint32_t
  *);
thorp_result thorp_opportunity_describe(thorp_pack *, thorp_id, thorp_opportunity_info *);
thorp_result thorp_choice_read_then(thorp_pack *, thorp_id, uint32_t *);
thorp_result thorp_choice_describe(thorp_pack *, thorp_id, thorp_choice_info *);
thorp_result thorp_choice_list_costs(thorp_pack *, thorp_id, thorp_cost *, uint32_t, uint32_t *);
thorp_result thorp_choice_list_effects(thorp_pack *, thorp_id, thorp_effect *, uint32_t, uint32_t *);
thorp_result thorp_stat_describe(thorp_pack *, thorp_id, thorp_stat_info *);
thorp_result thorp_item_read_story_flags(thorp_pack *, thorp_id, thorp_id, uint32_t *);
thorp_result thorp_weather_read_weight(thorp_pack *, thorp_id, uint32_t, uint32_t *);
thorp_result thorp_chapter_read_fallback(thorp_pack *, thorp_id, uint32_t *);
thorp_result thorp_opportunity_type_read_rank(thorp_pack *, thorp_id, int32_t *);
thorp_result thorp_schedule_describe(thorp_pack *, thorp_id, thorp_schedule_info *);
thorp_result thorp_pack_describe_calendar(thorp_pack *, thorp_calendar *);
thorp_result thorp_date_describe(thorp_pack *, const thorp_date *, thorp_date_info *);
thorp_result thorp_date_add_days(thorp_pack *, const thorp_date *, int32_t, thorp_date *);
thorp_result thorp_database_list_fields(thorp_pack *, thorp_id, thorp_field *, uint32_t, uint32_t *);
thorp_result thorp_item_list_values(thorp_pack *, thorp_id, thorp_id, thorp_id, const char *, thorp_value *,
  uint32_t, uint32_t *);
thorp_result thorp_pack_list_line_fields(thorp_pack *, thorp_field *, uint32_t, uint32_t *);
thorp_result thorp_line_list_values(thorp_pack *, thorp_id, thorp_id, uint32_t, thorp_id, const char *,
  thorp_value *, uint32_t, uint32_t *);
thorp_result thorp_behavior_list_fields(thorp_pack *, thorp_id, thorp_field *, uint32_t, uint32_t *);
thorp_result thorp_effect_list_fields(thorp_pack *, thorp_id, uint32_t, thorp_field *, uint32_t, uint32_t *);
thorp_result thorp_effect_list_values(thorp_pack *, thorp_id, uint32_t, thorp_id, const char *, thorp_value *,
  uint32_t, uint32_t *);
thorp_result thorp_pack_list_assets(thorp_pack *, thorp_asset *, uint32_t, uint32_t *);
thorp_result thorp_asset_find(thorp_pack *, const char *, thorp_asset *);
thorp_result thorp_scenario_read_background(thorp_pack *, thorp_id, thorp_text *);
thorp_result thorp_scenario_list_objects(thorp_pack *, thorp_id, const char *, thorp_object *, uint32_t,
  uint32_t *);
thorp_result thorp_object_list_states(thorp_pack *, thorp_id, thorp_id, thorp_state *, uint32_t, uint32_t *);
thorp_result thorp_state_read_name(thorp_pack *, thorp_id, thorp_id, thorp_id, const char *, thorp_text *);
thorp_result thorp_scenario_list_steps(thorp_pack *, thorp_id, thorp_step *, uint32_t, uint32_t *);
thorp_result thorp_step_read_message(thorp_pack *, const thorp_step *, const char *, thorp_text *);
thorp_result thorp_step_list_postconditions(thorp_pack *, const thorp_step *, thorp_object_state *, uint32_t,
  uint32_t *);
thorp_result thorp_village_create(thorp_pack *, const thorp_village_desc *, thorp_village **);
void thorp_village_destroy(thorp_village *);
thorp_result thorp_village_describe(thorp_village *, thorp_village_info *);
thorp_result thorp_village_read_id(thorp_village *, thorp_id, thorp_id, thorp_text *);
thorp_result thorp_village_roll(thorp_village *, uint32_t, uint32_t *);
thorp_result thorp_item_read_status(thorp_village *, thorp_id, thorp_id, uint32_t *);
thorp_result thorp_stat_read(thorp_village *, thorp_id, thorp_id, int32_t *);
thorp_result thorp_stat_set(thorp_village *, thorp_id, thorp_id, int64_t, int32_t *);
thorp_result thorp_chapter_set(thorp_village *, thorp_id);
thorp_result thorp_day_generate(thorp_village *, const thorp_day_desc *);
thorp_result thorp_phase_advance(thorp_village *, thorp_id);
thorp_result thorp_village_read_next_date(thorp_village *, thorp_date *);
thorp_result thorp_day_describe(thorp_village *, uint32_t, thorp_day_info *);
thorp_result thorp_day_describe_board(thorp_village *, uint32_t, thorp_board *);
thorp_result thorp_day_list_boards(thorp_village *, uint32_t, thorp_board *, uint32_t, uint32_t *);
thorp_result thorp_day_list_destinations(thorp_village *, uint32_t, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_day_list_slots(thorp_village *, uint32_t, thorp_slot *, uint32_t, uint32_t *);
thorp_result thorp_slot_describe(thorp_village *, uint32_t, thorp_id, thorp_slot *);
thorp_result thorp_slot_list_made(thorp_village *, uint32_t, thorp_id, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_slot_list_cast(thorp_village *, uint32_t, thorp_id, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_day_list_present(thorp_village *, uint32_t, thorp_presence *, uint32_t, uint32_t *);
thorp_result thorp_villager_locate(thorp_village *, thorp_id, thorp_presence *);
thorp_result thorp_slot_open(thorp_village *, thorp_id);
thorp_result thorp_villager_visit(thorp_village *, thorp_id);
thorp_result thorp_slot_close(thorp_village *);
thorp_result thorp_conversation_describe(thorp_village *, thorp_conversation *);
thorp_result thorp_conversation_list_menu(thorp_village *, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_slot_list_offers(thorp_village *, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_choice_preview(thorp_village *, thorp_id);
thorp_result thorp_choice_list_previews(thorp_village *, thorp_id, thorp_preview *, uint32_t, uint32_t *);
thorp_result thorp_choice_choose(thorp_village *, thorp_id);
thorp_result thorp_choice_make(thorp_village *, thorp_id);
thorp_result thorp_choice_read_record(thorp_village *, thorp_id, thorp_choice_record *);
thorp_result thorp_choice_read_speaker_record(thorp_village *, thorp_id, thorp_id, thorp_choice_record *);
thorp_result thorp_run_start(thorp_village *, thorp_id);
thorp_result thorp_run_reset(thorp_village *);
thorp_result thorp_run_leave(thorp_village *);
thorp_result thorp_run_click(thorp_village *, thorp_id, thorp_step *);
thorp_result thorp_run_drag(thorp_village *, thorp_id, const thorp_id *, uint32_t, thorp_step *);
thorp_result thorp_run_list_objects(thorp_village *, thorp_object_state *, uint32_t, uint32_t *);
thorp_result thorp_run_list_outcome(thorp_village *, thorp_object_state *, uint32_t, uint32_t *);
thorp_result thorp_run_list_log(thorp_village *, thorp_step *, uint32_t, uint32_t *);
thorp_result thorp_run_hint(thorp_village *, uint32_t, thorp_hint *);
thorp_result thorp_event_take(thorp_village *, thorp_event *);
thorp_result thorp_village_list_transcript(thorp_village *, thorp_event *, uint32_t, uint32_t *);
thorp_result thorp_event_list_values(thorp_pack *, const thorp_event *, thorp_id, const char *, thorp_value *,
  uint32_t, uint32_t *);
thorp_result thorp_opportunity_list_reasons(thorp_village *, thorp_id, thorp_reason *, uint32_t, uint32_t *);
thorp_result thorp_villager_list_reasons(thorp_village *, thorp_id, thorp_reason *, uint32_t, uint32_t *);
thorp_result thorp_item_list_obstacles(thorp_village *, thorp_id, thorp_id, thorp_reason *, uint32_t, uint32_t
  *);
thorp_result thorp_item_list_obstacles_with(thorp_village *, thorp_id, thorp_id, thorp_id, thorp_reason *,
  uint32_t, uint32_t *);
thorp_result thorp_day_list_passed_over(thorp_village *, int32_t, thorp_id *, uint32_t, uint32_t *);
thorp_result thorp_text_format(thorp_pack *, const char *, const char *, const thorp_placeholder *, uint32_t,
  void *, size_t, size_t *);
thorp_result thorp_village_format_text(thorp_village *, const char *, const char *, thorp_id, const
  thorp_placeholder *, uint32_t, void *, size_t, size_t *);
thorp_result thorp_village_save_memory(thorp_village *, void *, size_t, size_t *);
thorp_result thorp_village_save_path(thorp_village *, const char *);
thorp_result thorp_save_open_memory(const void *, size_t, void *, thorp_save **);
thorp_result thorp_save_open_path(const char *, void *, thorp_save **);
void thorp_save_close(thorp_save *);
thorp_result thorp_save_describe(thorp_save *, thorp_save_info *);
thorp_result thorp_save_describe_time(thorp_save *, thorp_save_time *);
thorp_result thorp_village_load(thorp_village *, thorp_save *);
thorp_result thorp_village_list_findings(thorp_village *, thorp_finding *, uint32_t, uint32_t *);
thorp_result thorp_village_replay(thorp_village *, thorp_replay_report *);
thorp_result thorp_village_rewind(thorp_village *, uint32_t);
thorp_result thorp_village_undo(thorp_village *);
thorp_result thorp_pack_list_extended(thorp_pack *, thorp_text *, uint32_t, uint32_t *);
thorp_result thorp_pack_list_add_ons(thorp_pack *, thorp_add_on *, uint32_t, uint32_t *);
thorp_result thorp_save_list_add_ons(thorp_save *, thorp_add_on *, uint32_t, uint32_t *);
thorp_result thorp_asset_read_add_on(thorp_pack *, const char *, thorp_text *);
thorp_result thorp_linker_create(thorp_pack *, const thorp_linker_desc *, thorp_linker **);
thorp_result thorp_linker_add(thorp_linker *, thorp_pack *);
void thorp_linker_destroy(thorp_linker *);
thorp_result thorp_linker_check_cache(thorp_linker *, thorp_pack *, uint32_t *);
thorp_result thorp_linker_link(thorp_linker *);
thorp_result thorp_linker_list_notes(thorp_linker *, thorp_note *, uint32_t, uint32_t *);
thorp_result thorp_linker_open_pack(thorp_linker *, thorp_pack **);
thorp_result thorp_linker_save_memory(thorp_linker *, void *, size_t, size_t *);
thorp_result thorp_linker_save_path(thorp_linker *, const char *);
]]

---@type table<string, table<string, integer>>
abi.ENUMS = {
  result_code = {
    ok = 0, no_event = 1, argument = -1, unknown_id = -2, capacity = -3, memory = -4, limit = -5, read = -10,
    write = -11, wrong_file = -12, truncated = -13, damaged = -14, newer = -15, unsupported = -16, date = -20,
    no_day = -21, not_live = -22, not_open = -23, not_offered = -24, villager = -25, no_run = -26, not_mobile = -27,
    onto_itself = -28, other_project = -30, chapter_gone = -31, no_journal = -32, diverged = -33, phase = -40,
    away = -41, no_transcript = -42, add_on = -50, refused = -51, not_linked = -52,
  },
  placement = {
    tightest_first = 0, story_first = 1,
  },
  link = {
    choices = 0, spawnpoints = 1, enabled_by = 2, disabled_by = 3, chapters = 4, weathers = 5, destination = 6,
    topics = 7, outcomes = 8, cast = 9, schedules = 10,
  },
  condition = {
    none = 0, any = 1, all = 2,
  },
  filter = {
    chapter = 0, weather = 1, weekday = 2, month = 3, month_day = 4, phase = 5,
  },
  quantity = {
    stat = 0, made = 1, days_since = 2, day = 3, times_made = 4, year = 5, any = 6, all = 7, ["not"] = 8,
    condition = 9, filters = 10, speakers = 11, at = 12, present = 13,
  },
  ["then"] = {
    ["end"] = 0, defer = 1, stay = 2, top = 3,
  },
  when = {
    none = 0, day_end = 1, day_start = 2, phase_start = 3,
  },
  effect_kind = {
    add = 0, set = 1, chapter = 2, behavior = 3, scenario = 4,
  },
  value_type = {
    int = 0, float = 1, bool = 2, string = 3, text = 4, asset = 5, reference = 6,
  },
  step_type = {
    none = 0, good = 1, warning = 2, error = 3, reset = 4, gold = 5,
  },
  hint_kind = {
    move = 0, won = 1, stuck = 2, no_goal = 3,
  },
  event_kind = {
    day = 1, open = 2, preview = 3, choice = 4, enabled = 5, disabled = 6, stat = 7, chapter = 8, behavior = 9,
    scenario = 10, step = 11, phase = 12, visit = 13, line = 14,
  },
  cause = {
    call = 0, automatic = 1, topic = 2, outcome = 3,
  },
  reason_kind = {
    placed = 1, answered = 2, disabled = 3, not_enabled = 4, chapter = 5, weather = 6, weekday = 7, month = 8,
    month_day = 9, requirement = 10, spent = 11, resting = 12, villager_busy = 13, slot_taken = 14,
    other_rules = 15, no_spawnpoint = 16, phase = 17, clause_fails = 18, clause_holds = 19, cast = 20,
    scheduled = 21, away = 22, cost = 23,
  },
  finding_kind = {
    rules_changed = 1, renamed = 2, dormant = 3, enabled = 4, disabled = 5, stat_started = 6, stat_clamped = 7,
    slot_gone = 8, run_restarted = 9, run_ended = 10, chapter_fallback = 11, restored = 12, date_gone = 13,
    phase_gone = 14, menu_gone = 15,
  },
  note_kind = {
    field_conflict = 1, asset_conflict = 2, damaged = 3, missing_pack = 4, listed_twice = 5, gone = 6,
    other_type = 7, duplicate_id = 8, invalid = 9,
  },
}

---The enums whose values are bits. Each is a boolean of the record that holds the flags.
---@type table<string, table<string, integer>>
abi.FLAGS = {
  pack_flag = {
    trusted = 1, copy = 2,
  },
  database_flag = {
    built_in = 1, switchable = 2, delayed = 4,
  },
  choice_flag = {
    once = 1, has_cooldown = 2, per_villager = 4, for_each_villager = 8, written_end = 16,
  },
  story_flag = {
    ending = 1, by_game = 2,
  },
  field_flag = {
    list = 1, optional = 2,
  },
  village_flag = {
    no_events = 1, no_journal = 2, transcript = 4,
  },
  status = {
    enabled = 1, available = 2,
  },
  slot_flag = {
    opened = 1, answered = 2, live = 4,
  },
  presence_flag = {
    cast = 1, live = 2,
  },
  linker_flag = {
    skip_refused = 1,
  },
}

---Each member's type, which is in codecs.lua or in one of these tables.
---@type table<string, table<string, string>>
abi.STRUCTS = {
  text = {
    data = "string", length = "u32",
  },
  allocator = {
    reallocate = "pointer", user = "pointer",
  },
  pack_desc = {
    flags = "pack_flag",
  },
  pack_info = {
    rules_hash = "u64", size = "u64_number", format_version = "u32", rules_version = "u32", placement = "placement",
    has_embedded_assets = "bool", project = "text", name = "text", version = "text", locale = "text",
  },
  database = {
    flags = "database_flag", item_count = "u32", name = "text",
  },
  item_info = {
    id_text = "text", name = "text", text = "text",
  },
  line = {
    speaker = "id", text = "text",
  },
  item_rules = {
    starts_enabled = "bool", enable_condition = "condition", disable_condition = "condition", weekdays = "bits",
    months = "bits", month_days = "bits",
  },
  filter_value = {
    id = "id", position = "position",
  },
  requirement = {
    stat = "id", villager = "id", at_least = "i64", at_most = "i64", quantity = "quantity", choice_count = "u32",
  },
  opportunity_info = {
    villager = "id", type = "id", rank = "i32", weight = "thousandths", once = "bool", cooldown = "u32",
  },
  choice_info = {
    flags = "choice_flag", when = "when", priority = "i32", cooldown = "u32",
  },
  cost = {
    stat = "id", amount = "i32",
  },
  effect = {
    target = "id", villager = "id", on_gold = "id", low = "i32", high = "i32", kind = "effect_kind", chance = "u32",
  },
  stat_info = {
    start = "i32", min = "i32", max = "i32", per_villager = "bool",
  },
  schedule_info = {
    villager = "id", destination = "id", priority = "i32",
  },
  date = {
    year = "i32", month = "i32", day = "i32", time = "i32",
  },
  calendar = {
    first_date = "date", month_count = "u32", weekday_count = "u32", phase_count = "u32", has_own_months = "bool",
    has_own_weekdays = "bool",
  },
  date_info = {
    month_id = "id", weekday_id = "id", weekday = "position", days_in_month = "u32", days_since_epoch = "u32",
  },
  field = {
    database = "id", type = "value_type", flags = "field_flag", name = "text",
  },
  value = {
    integer = "i64_exact", high = "i64_exact", real = "f64", text = "text",
  },
  asset = {
    path = "text", data = "pointer", size = "u32",
  },
  object = {
    id = "id", x = "i32", y = "i32", mobile = "bool", state_count = "u32", name = "text", image = "text",
  },
  state = {
    id = "id", x = "u32", y = "u32", width = "u32", height = "u32",
  },
  object_state = {
    object = "id", state = "id",
  },
  step = {
    scenario = "id", actor = "object_state", receiver = "object_state", type = "step_type", matched = "bool",
    won = "bool",
  },
  village_desc = {
    flags = "village_flag", seed = "string", counter = "u32", history_days = "u32", journal_days = "u32",
  },
  village_info = {
    state_hash = "u64", chapter = "id", open_spawnpoint = "id", open_opportunity = "id", scenario = "id",
    on_gold = "id", won = "bool", counter = "u32", day = "u32", first_day = "u32", seed = "text",
  },
  day_desc = {
    date = "date", weather = "id",
  },
  day_info = {
    weather = "id", chapter = "id", date = "date", number = "u32", weekday = "position", destination_count = "u32",
    slot_count = "u32",
  },
  board = {
    phase = "id", month_id = "id", weekday_id = "id", key = "u32",
  },
  slot = {
    destination = "id", spawnpoint = "id", villager = "id", opportunity = "id", flags = "slot_flag",
    choice_count = "u32",
  },
  presence = {
    villager = "id", destination = "id", spawnpoint = "id", schedule = "id", flags = "presence_flag",
  },
  conversation = {
    villager = "id", destination = "id", spawnpoint = "id", opportunity = "id", menu = "id", is_live = "bool",
  },
  preview = {
    stat = "id", villager = "id", min = "i32", max = "i32",
  },
  choice_record = {
    count = "u32", number = "u32", day = "u32", date = "date",
  },
  hint = {
    kind = "hint_kind", moves = "u32", step = "step",
  },
  event = {
    kind = "event_kind", effect = "position", database = "id", item = "id", choice = "id", villager = "id",
    spawnpoint = "id", rolled = "i64", value = "i64", key = "u64", step = "step",
  },
  reason = {
    database = "id", item = "id", other = "id", spawnpoint = "id", value = "i64", kind = "reason_kind", day = "u32",
    index = "u32", depth = "u32",
  },
  placeholder = {
    number = "i64", name = "string", text = "string",
  },
  save_info = {
    rules_hash = "u64", format_version = "u32", day = "u32", date = "date", project = "text", version = "text",
    seed = "text", chapter = "text",
  },
  save_time = {
    month = "text", phase = "text",
  },
  finding = {
    database = "id", item = "id", other = "id", before = "i32", after = "i32", kind = "finding_kind", text = "text",
  },
  replay_report = {
    stretches = "u32", skipped = "u32", days = "u32", calls = "u32", diverged_day = "u32",
  },
  add_on = {
    project = "text", version = "text",
  },
  linker_desc = {
    flags = "linker_flag",
  },
  note = {
    kind = "note_kind", add_on = "u32", other = "u32", is_refusal = "bool", database = "text", item = "text",
    field = "text", message = "text",
  },
}

---The parameters of each function that returns a result. Besides plain types and handles,
---`in:T` points at a T, `array:T` is a pointer and a count, `out:T` is filled, and `list:T`
---is a list.
---@type table<string, string>
abi.FUNCTIONS = {
  pack_open_path = "string in:pack_desc out:pack",
  pack_open_descriptor = "i32 u64_number u64_number in:pack_desc out:pack",
  pack_open_memory = "array:bytes in:pack_desc out:pack",
  pack_verify_assets = "handle:pack",
  pack_describe = "handle:pack out:pack_info",
  pack_list_locales = "handle:pack list:text",
  pack_find_locale = "handle:pack string out:text",
  pack_read_name = "handle:pack string out:text",
  pack_list_databases = "handle:pack list:database",
  database_read_title = "handle:pack id string out:text",
  database_list_items = "handle:pack id list:id",
  item_describe = "handle:pack id id string out:item_info",
  item_list_former_ids = "handle:pack id id list:text",
  item_list_lines = "handle:pack id id string list:line",
  line_read_id = "handle:pack id id position out:text",
  item_list_links = "handle:pack id id link list:id",
  item_read_rules = "handle:pack id id out:item_rules",
  item_list_filter = "handle:pack id id filter list:filter_value",
  item_list_requirements = "handle:pack id id list:requirement",
  requirement_list_choices = "handle:pack id id position list:id",
  item_list_clauses = "handle:pack id id list:u32",
  line_read_clause = "handle:pack id id position out:clause",
  effect_read_clause = "handle:pack id position out:clause",
  clause_describe = "handle:pack u32 out:requirement",
  clause_list_parts = "handle:pack u32 list:u32",
  clause_list_items = "handle:pack u32 list:id",
  clause_list_filter = "handle:pack u32 filter list:filter_value",
  opportunity_describe = "handle:pack id out:opportunity_info",
  choice_read_then = "handle:pack id out:then",
  choice_describe = "handle:pack id out:choice_info",
  choice_list_costs = "handle:pack id list:cost",
  choice_list_effects = "handle:pack id list:effect",
  stat_describe = "handle:pack id out:stat_info",
  item_read_story_flags = "handle:pack id id out:story_flag",
  weather_read_weight = "handle:pack id u32 out:thousandths",
  chapter_read_fallback = "handle:pack id out:bool",
  opportunity_type_read_rank = "handle:pack id out:i32",
  schedule_describe = "handle:pack id out:schedule_info",
  pack_describe_calendar = "handle:pack out:calendar",
  date_describe = "handle:pack in:date out:date_info",
  date_add_days = "handle:pack in:date i32 out:date",
  database_list_fields = "handle:pack id list:field",
  item_list_values = "handle:pack id id id string list:value",
  pack_list_line_fields = "handle:pack list:field",
  line_list_values = "handle:pack id id position id string list:value",
  behavior_list_fields = "handle:pack id list:field",
  effect_list_fields = "handle:pack id position list:field",
  effect_list_values = "handle:pack id position id string list:value",
  pack_list_assets = "handle:pack list:asset",
  asset_find = "handle:pack string out:asset",
  scenario_read_background = "handle:pack id out:text",
  scenario_list_objects = "handle:pack id string list:object",
  object_list_states = "handle:pack id id list:state",
  state_read_name = "handle:pack id id id string out:text",
  scenario_list_steps = "handle:pack id list:step",
  step_read_message = "handle:pack in:step string out:text",
  step_list_postconditions = "handle:pack in:step list:object_state",
  village_create = "handle:pack in:village_desc out:village",
  village_describe = "handle:village out:village_info",
  village_read_id = "handle:village id id out:text",
  village_roll = "handle:village u32 out:u32",
  item_read_status = "handle:village id id out:status",
  stat_read = "handle:village id id out:i32",
  stat_set = "handle:village id id i64 out:i32",
  chapter_set = "handle:village id",
  day_generate = "handle:village in:day_desc",
  phase_advance = "handle:village id",
  village_read_next_date = "handle:village out:date",
  day_describe = "handle:village u32 out:day_info",
  day_describe_board = "handle:village u32 out:board",
  day_list_boards = "handle:village u32 list:board",
  day_list_destinations = "handle:village u32 list:id",
  day_list_slots = "handle:village u32 list:slot",
  slot_describe = "handle:village u32 id out:slot",
  slot_list_made = "handle:village u32 id list:id",
  slot_list_cast = "handle:village u32 id list:id",
  day_list_present = "handle:village u32 list:presence",
  villager_locate = "handle:village id out:presence",
  slot_open = "handle:village id",
  villager_visit = "handle:village id",
  slot_close = "handle:village",
  conversation_describe = "handle:village out:conversation",
  conversation_list_menu = "handle:village list:id",
  slot_list_offers = "handle:village list:id",
  choice_preview = "handle:village id",
  choice_list_previews = "handle:village id list:preview",
  choice_choose = "handle:village id",
  choice_make = "handle:village id",
  choice_read_record = "handle:village id out:choice_record",
  choice_read_speaker_record = "handle:village id id out:choice_record",
  run_start = "handle:village id",
  run_reset = "handle:village",
  run_leave = "handle:village",
  run_click = "handle:village id out:step",
  run_drag = "handle:village id array:id out:step",
  run_list_objects = "handle:village list:object_state",
  run_list_outcome = "handle:village list:object_state",
  run_list_log = "handle:village list:step",
  run_hint = "handle:village u32 out:hint",
  event_take = "handle:village out:event",
  village_list_transcript = "handle:village list:event",
  event_list_values = "handle:pack in:event id string list:value",
  opportunity_list_reasons = "handle:village id list:reason",
  villager_list_reasons = "handle:village id list:reason",
  item_list_obstacles = "handle:village id id list:reason",
  item_list_obstacles_with = "handle:village id id id list:reason",
  day_list_passed_over = "handle:village i32 list:id",
  text_format = "handle:pack string string array:placeholder list:bytes",
  village_format_text = "handle:village string string id array:placeholder list:bytes",
  village_save_memory = "handle:village list:bytes",
  village_save_path = "handle:village string",
  save_open_memory = "array:bytes pointer out:save",
  save_open_path = "string pointer out:save",
  save_describe = "handle:save out:save_info",
  save_describe_time = "handle:save out:save_time",
  village_load = "handle:village handle:save",
  village_list_findings = "handle:village list:finding",
  village_replay = "handle:village out:replay_report",
  village_rewind = "handle:village u32",
  village_undo = "handle:village",
  pack_list_extended = "handle:pack list:text",
  pack_list_add_ons = "handle:pack list:add_on",
  save_list_add_ons = "handle:save list:add_on",
  asset_read_add_on = "handle:pack string out:text",
  linker_create = "handle:pack in:linker_desc out:linker",
  linker_add = "handle:linker handle:pack",
  linker_check_cache = "handle:linker handle:pack out:bool",
  linker_link = "handle:linker",
  linker_list_notes = "handle:linker list:note",
  linker_open_pack = "handle:linker out:pack",
  linker_save_memory = "handle:linker list:bytes",
  linker_save_path = "handle:linker string",
}

return abi
