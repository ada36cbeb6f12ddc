#include "model/fields.h"

#include <stddef.h>

/* ---- Fixed words ---- */

static const word conditions[] = {{"None"}, {"Any"}, {"All"}};
static const word thens[] = {{"end"}, {"defer"}, {"stay"}, {"top"}};
static const word moments[] = {{"dayEnd"}, {"dayStart"}, {"phaseStart"}};
static const word placements[] = {{"tightestFirst"}, {"storyFirst"}};
static const word timings[] = {{"now"}, {"nextDay"}};
static const word clocks[] = {{"day"}, {"year"}};
static const word types[] = {{"int"}, {"float"}, {"bool"}, {"string"}, {"text"}, {"asset"}};
static const word placeholder_types[] = {{"text", {"string"}}, {"int"}};
static const word weekdays[] = {
    {"monday", {"mon"}}, {"tuesday", {"tue"}},  {"wednesday", {"wed"}}, {"thursday", {"thu"}},
    {"friday", {"fri"}}, {"saturday", {"sat"}}, {"sunday", {"sun"}},
};
static const word months[] = {
    {"january", {"jan", "1"}},
    {"february", {"feb", "2"}},
    {"march", {"mar", "3"}},
    {"april", {"apr", "4"}},
    {"may", {"5"}},
    {"june", {"jun", "6"}},
    {"july", {"jul", "7"}},
    {"august", {"aug", "8"}},
    {"september", {"sep", "9"}},
    {"october", {"oct", "10"}},
    {"november", {"nov", "11"}},
    {"december", {"dec", "12"}},
    {"default"},
};
static const word scenario_keys[] = {{"objets", {"objects"}}, {"étapes", {"etapes", "steps"}}};
static const built_in_type ranked_types[] = {
    {{"filler"}, 0}, {{"sideStory"}, 10}, {{"mainStory"}, 20}};

static const vocabulary condition_words = VOCABULARY(conditions);
static const vocabulary then_words = VOCABULARY(thens);
static const vocabulary moment_words = VOCABULARY(moments);
static const vocabulary placement_words = VOCABULARY(placements);
static const vocabulary timing_words = VOCABULARY(timings);
static const vocabulary clock_words = VOCABULARY(clocks);
static const vocabulary placeholder_type_words = VOCABULARY(placeholder_types);
static const vocabulary weekday_words = VOCABULARY(weekdays);
const vocabulary month_words = {months, MONTHS, sizeof(word)};
const vocabulary month_weight_words = VOCABULARY(months);
const vocabulary type_words = VOCABULARY(types);
const vocabulary scenario_file_keys = VOCABULARY(scenario_keys);
const vocabulary built_in_types = VOCABULARY(ranked_types);

#define ANY_INT32 .min = INT32_MIN, .max = INT32_MAX
#define SINCE_1_1 .since = RELEASE_1_1
#define ALLOW_FIELD {"allow"}, "Codes of warnings that are not to be shown here.", SHAPE_WARNINGS

/* The tables read best with a field to a line or two. */
/* clang-format off */

/* ---- Filters, which records and the entries of `requires` share ---- */

/* Each row of filters.def needs one of these. */
#define CHAPTER_FIELD "Only in these chapters.", SHAPE_NAMES
#define WEATHER_FIELD "Only in these weathers.", SHAPE_NAMES
#define WEEKDAY_FIELD "Only on these days of the week.", SHAPE_DAYS, .words = &weekday_words
#define MONTH_FIELD "Only in these months.", SHAPE_DAYS, .max = MONTHS, .words = &month_words
#define MONTH_DAY_FIELD "Only on these days of the month.", SHAPE_DAYS, .max = MAX_MONTH_DAYS
#define PHASE_FIELD "Only in these phases of the day.", SHAPE_NAMES, SINCE_1_1

#define FILTER(name, key, noun, values, usual, position) \
    {{key}, name##_FIELD, .database = DB_##values},

/* ---- What records share ---- */

static const field_spec record_fields[RECORD_FIELDS] = {
    {{"id"}, "Unique in its database, and case-sensitive.", SHAPE_KEY_ID},
    {{"text"}, "What players read; translatable.", SHAPE_TEXT, offsetof(record_texts, text)},
    {{"name"}, "What players see it called; translatable.", SHAPE_TEXT, offsetof(record_texts, name)},
    {{"formerIds"}, "Earlier IDs, so that old saves follow a rename.", SHAPE_IDS},
};
const field_table record_table = {VOCABULARY(record_fields), "a record"};
const field_spec allow_field = {ALLOW_FIELD};

static const field_spec gate_fields[GATE_FIELDS] = {
    {{"isEnabledBy", .takes_code = true}, "The choices that enable it.",
     SHAPE_REFERENCES, offsetof(gate, enable.choices), .database = DB_CHOICES},
    {{"enableCondition", .takes_code = true}, "How many of isEnabledBy it takes; Any by default.",
     SHAPE_WORD, offsetof(gate, enable.condition), .words = &condition_words},
    {{"isDisabledBy", .takes_code = true}, "The choices that disable it.",
     SHAPE_REFERENCES, offsetof(gate, disable.choices), .database = DB_CHOICES},
    {{"disableCondition", {"disableConditon"}, true},
     "How many of isDisabledBy it takes; Any by default.",
     SHAPE_WORD, offsetof(gate, disable.condition), .words = &condition_words},
    {{"startsEnabled"}, "By default, true unless something enables it.",
     SHAPE_BOOLEAN, offsetof(gate, starts_enabled)},
#include "format/filters.def"
    {{"requires"}, "Available only while all of these hold.",
     SHAPE_OBJECTS, .table = &requirement_table},
};
const field_table gate_table = {VOCABULARY(gate_fields), "a record"};

/* ---- The parts of records ---- */

static const field_spec requirement_fields[REQUIRE_FIELDS] = {
    {{"stat"}, "The quantity is this stat's value.",
     SHAPE_REFERENCE, offsetof(requirement, stat), .database = DB_STATS},
    {{"made"}, "The quantity is how many of these choices have been made.",
     SHAPE_REFERENCES, offsetof(requirement, choices), .database = DB_CHOICES},
    {{"daysSince"}, "The quantity is the days since this choice was last made.",
     SHAPE_ONE_ID, .database = DB_CHOICES},
    {{"clock"}, "The quantity is today's number, or the year.", SHAPE_CLOCK, .words = &clock_words},
    {{"timesMade"}, "The quantity is how often this choice has been made.",
     SHAPE_ONE_ID, .database = DB_CHOICES, SINCE_1_1},
    {{"any"}, "Holds if one of these does.", SHAPE_OBJECTS, .min = 1, .table = &requirement_table,
     SINCE_1_1},
    {{"all"}, "Holds if all of these do.", SHAPE_OBJECTS, .min = 1, .table = &requirement_table,
     SINCE_1_1},
    {{"not"}, "Holds if this does not.", SHAPE_OBJECT, .table = &requirement_table, SINCE_1_1},
    {{"condition"}, "Holds if this condition is available, for the same speaker.",
     SHAPE_ONE_ID, .database = DB_CONDITIONS, SINCE_1_1},
#include "format/filters.def"
    {{"speakers"}, "Only if one of these is the speaker.",
     SHAPE_NAMES, .database = DB_VILLAGERS, SINCE_1_1},
    {{"at"}, "Only in a conversation at one of these destinations.",
     SHAPE_NAMES, .database = DB_DESTINATIONS, SINCE_1_1},
    {{"present"}, "Only if all of these are where the conversation is.",
     SHAPE_NAMES, .database = DB_VILLAGERS, SINCE_1_1},
    {{"villager"}, "Whose stat, or whose record of the choice; by default the speaker's.",
     SHAPE_REFERENCE, offsetof(requirement, villager), .database = DB_VILLAGERS},
    {{"atLeast"}, "The lowest quantity that will do.", SHAPE_BOUND, offsetof(requirement, at_least)},
    {{"atMost"}, "The highest quantity that will do.", SHAPE_BOUND, offsetof(requirement, at_most)},
};
const field_table requirement_table = {VOCABULARY(requirement_fields), "a requirement"};
#undef FILTER

static const field_spec effect_fields[EFFECT_FIELDS] = {
    {{"stat"}, "The stat to change.",
     SHAPE_REFERENCE, offsetof(effect, target), .database = DB_STATS},
    {{"chapter"}, "The chapter to go to.",
     SHAPE_REFERENCE, offsetof(effect, target), .database = DB_CHAPTERS},
    {{"behavior"}, "What the game is to do.",
     SHAPE_REFERENCE, offsetof(effect, target), .database = DB_BEHAVIORS},
    {{"scenario"}, "The scenario to start.",
     SHAPE_REFERENCE, offsetof(effect, target), .database = DB_SCENARIOS},
    {{"add"}, "What to add to the stat: a number, or [lowest, highest].", SHAPE_AMOUNT, ANY_INT32},
    {{"set"}, "The stat's new value: a number, or [lowest, highest].", SHAPE_AMOUNT, ANY_INT32},
    {{"villager"}, "Whose stat; by default the speaker's.",
     SHAPE_REFERENCE, offsetof(effect, villager), .database = DB_VILLAGERS},
    {{"args"}, "The behavior's arguments.", SHAPE_ARGUMENTS},
    {{"onGold"}, "The choice that winning the scenario makes.",
     SHAPE_REFERENCE, offsetof(effect, on_gold), .database = DB_CHOICES},
    {{"chance"}, "How often it applies, in percent; 100 by default.",
     SHAPE_PERCENT, offsetof(effect, chance), .max = 100},
    {{"requires"}, "It applies only if all of these hold.",
     SHAPE_OBJECTS, .table = &requirement_table, SINCE_1_1},
};
const field_table effect_table = {VOCABULARY(effect_fields), "an effect"};

static const field_spec line_fields[LINE_FIELDS] = {
    {{"id"}, "Unique among lines; translations and recordings follow it. `thorp tag` writes it.",
     SHAPE_ID, offsetof(line, id), .database = DB_LINE_FIELDS, SINCE_1_1},
    {{"speaker"}, "The villager who says it.",
     SHAPE_REFERENCE, offsetof(line, speaker), .database = DB_VILLAGERS},
    {{"text"}, "What is said; translatable.", SHAPE_TEXT, offsetof(line, text), .required = true},
    {{"requires"}, "It is said only if all of these hold.",
     SHAPE_OBJECTS, .table = &requirement_table, SINCE_1_1},
};
const field_table line_table = {VOCABULARY(line_fields), "a line"};

/* ---- The built-in databases ---- */

static const field_spec opportunity_fields[] = {
    {{"villager"}, "Who offers it; leave it out for a notice board.",
     SHAPE_REFERENCE, offsetof(opportunity, villager), .database = DB_VILLAGERS},
    {{"choices"}, "What the player may answer: records, or IDs from choices.",
     SHAPE_RECORDS, .database = DB_CHOICES},
    {{"spawnpoints"}, "Where it may stand.",
     SHAPE_REFERENCES, offsetof(opportunity, written.spawnpoints), .database = DB_SPAWNPOINTS},
    {{"destinations"}, "It may stand on every spawnpoint of these.",
     SHAPE_REFERENCES, offsetof(opportunity, written.destinations), .database = DB_DESTINATIONS},
    {{"type"}, "A type of higher rank takes a slot first; filler by default.",
     SHAPE_REFERENCE, offsetof(opportunity, type), .database = DB_OPPORTUNITY_TYPES},
    {{"weight"}, "How likely it is among those of its rank; 1 by default.",
     SHAPE_WEIGHT, offsetof(opportunity, weight), .min = 1},
    {{"once"}, "Whether it is gone once answered.", SHAPE_BOOLEAN, offsetof(opportunity, once)},
    {{"cooldown"}, "For how many days it rests once answered.",
     SHAPE_INTEGER, offsetof(opportunity, cooldown), .max = INT32_MAX},
    {{"lines"}, "The conversation.", SHAPE_OBJECTS, .table = &line_table},
    {{"topics"}, "Choices of which one is picked when it is first opened: records, or IDs.",
     SHAPE_RECORDS, .database = DB_CHOICES, SINCE_1_1},
    {{"cast"}, "The other villagers who take part, and are placed with it.",
     SHAPE_REFERENCES, offsetof(opportunity, cast), .database = DB_VILLAGERS, SINCE_1_1},
};

static const field_spec villager_fields[] = {
    {{"choices"}, "What the player may say on a visit: records, or IDs from choices.",
     SHAPE_RECORDS, .database = DB_CHOICES, SINCE_1_1},
    {{"topics"}, "Choices of which one is picked at the first visit of a phase: records, or IDs.",
     SHAPE_RECORDS, .database = DB_CHOICES, SINCE_1_1},
};

static const field_spec choice_fields[CHOICE_FIELDS] = {
    {{"effects"}, "What it does, in order.", SHAPE_OBJECTS, .table = &effect_table},
    {{"then"}, "What becomes of the conversation; end by default.",
     SHAPE_WORD, offsetof(choice_draft, then), .words = &then_words},
    {{"lines"}, "The reply.", SHAPE_OBJECTS, .table = &line_table},
    {{"choices"}, "Its follow-ups, which become the menu: records, or IDs.",
     SHAPE_RECORDS, .database = DB_CHOICES, SINCE_1_1},
    {{"outcomes"}, "Choices of which the best fit is made with it: records, or IDs.",
     SHAPE_RECORDS, .database = DB_CHOICES, SINCE_1_1},
    {{"costs"}, "How much of each stat it needs, and takes.",
     SHAPE_COSTS, .min = 1, .max = INT32_MAX, SINCE_1_1},
    {{"once"}, "Whether it is unavailable once made.",
     SHAPE_BOOLEAN, offsetof(choice_draft, extras.once), SINCE_1_1},
    {{"cooldown"}, "For how many days it rests after the day when it is made; 0 is once a day.",
     SHAPE_INTEGER, offsetof(choice_draft, extras.cooldown), .max = INT32_MAX, SINCE_1_1},
    {{"perVillager"}, "Whether it is counted, and rests, with each speaker apart.",
     SHAPE_BOOLEAN, offsetof(choice_draft, extras.per_villager), SINCE_1_1},
    {{"when"}, "The moment at which the village makes it by itself, if it is available.",
     SHAPE_WORD, offsetof(choice_draft, extras.when), .min = THORP_WHEN_DAY_END,
     .words = &moment_words, SINCE_1_1},
    {{"priority"}, "Higher ones come first among automatic choices, topics and outcomes.",
     SHAPE_INTEGER, offsetof(choice_draft, extras.priority), ANY_INT32, SINCE_1_1},
    {{"forEachVillager"}, "With when: whether it is made once for each villager, as speaker.",
     SHAPE_BOOLEAN, offsetof(choice_draft, extras.for_each_villager), SINCE_1_1},
    {{"madeByGame"}, "Whether the game may make it at any time; for prove and simulate.",
     SHAPE_BOOLEAN, offsetof(choice_draft, made_by_game), SINCE_1_1},
};

static const field_spec month_fields[] = {
    {{"days"}, "How long it is.",
     SHAPE_INTEGER, offsetof(record, as.days), .required = true, .min = 1, .max = MAX_MONTH_DAYS},
};

static const field_spec condition_fields[] = {
    {{"any"}, "Unless it is empty, one of these must hold too.",
     SHAPE_OBJECTS, .table = &requirement_table},
};

static const field_spec schedule_fields[] = {
    {{"villager"}, "Who follows it.",
     SHAPE_REFERENCE, offsetof(schedule, villager), .required = true, .database = DB_VILLAGERS},
    {{"destination"}, "Where they are, unless they have a slot.",
     SHAPE_REFERENCE, offsetof(schedule, destination), .required = true,
     .database = DB_DESTINATIONS},
    {{"priority"}, "Of a villager's available schedules, the highest is followed; 0 by default.",
     SHAPE_INTEGER, offsetof(schedule, priority), ANY_INT32},
};

static const field_spec destination_fields[] = {
    {{"spawnpoints"}, "Defines the places here where one villager can stand.",
     SHAPE_RECORDS, .database = DB_SPAWNPOINTS},
};

static const field_spec chapter_fields[] = {
    {{"fallback"}, "Whether a save whose chapter is gone may go on here.",
     SHAPE_BOOLEAN, offsetof(record, as.fallback)},
};

static const field_spec weather_fields[] = {
    {{"weight"}, "How likely it is: a number, one for each month, or an object keyed by month.",
     SHAPE_MONTH_WEIGHTS},
};

static const field_spec stat_fields[] = {
    {{"start"}, "By default 0, or the limit nearest to it.",
     SHAPE_INTEGER, offsetof(record, as.stat.start), ANY_INT32},
    {{"min"}, "Its lowest value.", SHAPE_INTEGER, offsetof(record, as.stat.min), ANY_INT32},
    {{"max"}, "Its highest value.", SHAPE_INTEGER, offsetof(record, as.stat.max), ANY_INT32},
    {{"perVillager"}, "Whether each villager has a value of their own.",
     SHAPE_BOOLEAN, offsetof(record, as.stat.per_villager)},
    {{"setByGame"}, "Whether the game may set it at any time; for prove and simulate.",
     SHAPE_BOOLEAN, offsetof(record, as.stat.set_by_game), SINCE_1_1},
};

static const field_spec type_fields[] = {
    {{"rank"}, "Higher ranks take a slot first: filler is 0, sideStory 10 and mainStory 20.",
     SHAPE_INTEGER, offsetof(record, as.rank), .required = true, ANY_INT32},
};

static const field_spec behavior_fields[] = {
    {{"fields"}, "The name and type of each argument.", SHAPE_FIELD_TYPES},
};

static const field_spec placeholder_fields[] = {
    {{"type"}, "What the game fills in; text by default.",
     SHAPE_WORD, offsetof(record, as.placeholder.type), .words = &placeholder_type_words},
    {{"values"}, "All that it can be, for the keys of a select.",
     SHAPE_REFERENCES, offsetof(record, as.placeholder.values), .database = DB_NONE},
};

const database_spec database_specs[BUILT_IN_DATABASES] = {
    [DB_OPPORTUNITIES] = {"What villagers offer the player.",
                          {VOCABULARY(opportunity_fields), "an opportunity"}, true},
    [DB_VILLAGERS] = {"The people.", {VOCABULARY(villager_fields), "a villager"}, true},
    [DB_DESTINATIONS] = {"The places.",
                         {VOCABULARY(destination_fields), "a destination"}, true, .delayed = true},
    [DB_CHOICES] = {"Choices that opportunities share, or that the game makes.",
                    {VOCABULARY(choice_fields), "a choice"}, true},
    [DB_CHAPTERS] = {"All in one file; play starts in the first.",
                     {VOCABULARY(chapter_fields), "a chapter"},
                     .is_ordered = true, .limit = MAX_CHAPTERS},
    [DB_WEATHERS] = {"Each day has one of them.",
                     {VOCABULARY(weather_fields), "a weather"}, .limit = MAX_WEATHERS},
    [DB_STATS] = {"Numbers that choices change.", {VOCABULARY(stat_fields), "a stat"}},
    [DB_OPPORTUNITY_TYPES] = {"Adds to or overrides the built-in types.",
                              {VOCABULARY(type_fields), "an opportunity type"}},
    [DB_SPAWNPOINTS] = {NULL, {.owner = "a spawnpoint"}},
    [DB_BEHAVIORS] = {"Effects that the game carries out.",
                      {VOCABULARY(behavior_fields), "a behavior"}},
    [DB_SCENARIOS] = {NULL, {.owner = "a scenario"}},
    [DB_SYMBOLS] = {NULL, {.owner = "an object or a state"}},
    [DB_MONTHS] = {"The game's own months, in order and all in one file.",
                   {VOCABULARY(month_fields), "a month"}, .is_ordered = true, .limit = MAX_MONTHS},
    [DB_WEEKDAYS] = {"The game's own days of the week, in order and all in one file.",
                     {.owner = "a weekday"}, .is_ordered = true, .limit = MAX_WEEKDAYS},
    [DB_PHASES] = {"The parts of a day, in order and all in one file.",
                   {.owner = "a phase"}, .is_ordered = true, .limit = MAX_PHASES},
    [DB_CONDITIONS] = {"Named requirements, for entries of requires to share.",
                       {VOCABULARY(condition_fields), "a condition"}, true},
    [DB_SCHEDULES] = {"Where villagers are when they have no slot.",
                      {VOCABULARY(schedule_fields), "a schedule"}, true},
    [DB_LINE_FIELDS] = {NULL, {.owner = "a line"}},
    [DB_PLACEHOLDERS] = {"What the game fills into texts.",
                         {VOCABULARY(placeholder_fields), "a placeholder"}},
};

/* ---- What a project says of itself ---- */

static const field_spec project_fields[PROJECT_FIELDS] = {
    {{"id"}, "Keeps other games' saves out.", SHAPE_ID, offsetof(project, id)},
    {{"name"}, "The game's title; translatable.", SHAPE_TEXT, offsetof(project, name)},
    {{"version"}, "The content's version.", SHAPE_TEXT, offsetof(project, version)},
    {{"locale"}, "The language of the source text.", SHAPE_ID, offsetof(project, locale)},
    {{"exclude"}, "Files to skip, as in .gitignore.", SHAPE_STRINGS},
    {{"placement"}, "Whether tight slots or high ranks are filled first.",
     SHAPE_WORD, offsetof(project, placement), .words = &placement_words},
    {{"allow"}, "Codes of warnings that are not to be shown anywhere.", SHAPE_WARNINGS},
    {{"removed"}, "Each database/id that was removed on purpose, for --baseline.", SHAPE_STRINGS},
    {{"thorp"}, "The release of Thorp that the content was written for; 1.0 by default.",
     SHAPE_RELEASE, .since = RELEASE_1_1},
    {{"endings"}, "The choices that end the story; for prove, simulate and diff.",
     SHAPE_REFERENCES, offsetof(project, endings), .database = DB_CHOICES, SINCE_1_1},
    {{"extends"}, "Makes it an add-on: the project IDs of its game, and of the add-ons that it uses.",
     SHAPE_REFERENCES, offsetof(project, extends), .database = DB_NONE, SINCE_1_1},
    {{"sheets"}, "The .csv, .tsv and .xlsx files to read as records, as in .gitignore.",
     SHAPE_STRINGS, SINCE_1_1},
};
const field_table project_table = {VOCABULARY(project_fields), "the project"};

static const field_spec declaration_fields[DECLARATION_FIELDS] = {
    {{"id"}, "A new top-level key, or a built-in database that gains fields.", SHAPE_KEY_ID},
    {{"fields"}, "The name and type of each field.", SHAPE_FIELD_TYPES},
    {{"applies"}, "When enabling takes effect; now by default.", SHAPE_WORD, .words = &timing_words},
    {{"name"}, "What players see it called; translatable.", SHAPE_TEXT},
    {{"text"}, "For writers; it is not baked.", SHAPE_TEXT},
    {ALLOW_FIELD},
};
const field_table declaration_table = {VOCABULARY(declaration_fields), "a database's declaration"};

/* clang-format on */

bool database_is_newer(uint32_t database_index, release written_for) {
    static const release releases[BUILT_IN_DATABASES] = {
#define DATABASE(name, text, since) RELEASE_##since,
#include "format/databases.def"
#undef DATABASE
    };
    return database_index < BUILT_IN_DATABASES && releases[database_index] > written_for;
}
