/* Writes the fuzzers' first inputs: make_seeds FOLDER, which has a folder for each. */
#include "base/memory.h"
#include "driver/pipeline.h"
#include "emit/forms.h"
#include "fuzz/bundle.h"
#include "fuzz/editions.h"
#include "fuzz/tour.h"
#include "platform/platform.h"
#include "support/playing.h"
#include "support/stack.h"

#include <string.h>

enum { RANDOM_SEEDS = 12, DAYS_TO_A_CHECKPOINT = 33, LARGEST_SEED = 48 << 10 };

/* The first bytes of a PNG of 60 x 20 pixels: all that a bake reads of it. */
#define PNG_HEAD "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x3c\0\0\0\x14\x08\x06\0\0\0\0\0\0\0"

static const char handwritten[] =
    "\xEF\xBB\xBF// a comment\r\n"
    "{'project': {'id': 'seed', 'locale': 'en', 'exclude': ['x/**', '!y?.json'], 'placement': "
    "'storyFirst'},\n"
    " 'databases': {'keys': {'applies': 'nextDay', 'fields': {'icon': 'asset?', 'tale': 'text', "
    "'cost': 'float[]'}}},\n"
    " 'placeholders': ['who', {'id': 'n', 'type': 'int'}, {'id': 'g', 'values': ['f', 'm']}],\n"
    " 'choices': {'id': 'e', 'notes': 'A note', 'lines': ['A', 'A', {'id': 'l', 'text': "
    "'{n, plural, =0 {no} other {# {g, select, f {a} other {b}}}}'}]},\n"
    " 'keys': [{'id': 'k', 'icon': 'scenes/well/Sprites/Sheet.png', 'tale': 'Old {who}', 'cost': "
    "1.5, 'formerIds': 'j'}],\n"
    " 'villagers': ['Zo\xC3\xA9', 7,], 'destinations': {'d': {'spawnpoints': 's', 'months': "
    "['feb'], 'monthDays': '29'}},\n"
    " 'opportunities': [{'id': 'o', 'Villager': 7, 'destinations': 'd', 'OPP_IsDisabledBy': 'c', "
    "'_note': 1,\n"
    "   'allow': 'similar-ids', 'lines': [{'speaker': 7, 'text': 'Hi \\u00e9'}], /* another */\n"
    "   'choices': [{'id': 'c', 'text': 'Yes', 'effects': {'scenario': 'well', 'onGold': "
    "'c'}}]}]}" BUNDLE_SEPARATOR "{'objets': {'a': {'nom': 'A', 'etats': ['x', 'y'], 'mobile': "
    "true, 'image_src': 'Sprites/Sheet'},\n"
    " 'b': {'states': ['x'], 'x': 5, 'image': 'well/Sprites/Sheet.png', 'frames': {'columns': 2, "
    "'rows': 1}}}}" BUNDLE_SEPARATOR
    "{'steps': {'a/x+self': {'postconditions': 'a/y', 'message': 'Pop'}, 'a / y + b/x': "
    "{'messageType': 'gold'}}}" BUNDLE_SEPARATOR
    "msgid ''\nmsgstr 'Content-Type: text/plain; charset=UTF-8\\n'\n\n"
    "msgctxt 'choices/c/text'\nmsgid 'Yes'\nmsgstr ''\n'Oui'\n\n"
    "#. Speaker: 7\n#: a\nmsgctxt 'opportunities/o/lines[1]'\nmsgid 'Hi'\nmsgid_plural 'b'\n"
    "msgstr[0] '{n, plural, one {a} other {b}}'\n\n"
    "#= fuzzy\n#| msgid 'B'\nmsgctxt 'lines/l/text'\nmsgid 'A'\nmsgstr 'a'\n\n"
    "#, fuzzy\nmsgctxt 'keys/k/tale'\nmsgid 'Old {who}'\nmsgstr 'Vieux {who}'\n\n#~ msgid 'a'\n#~ "
    "msgstr 'b'\n" BUNDLE_SEPARATOR "well\n" BUNDLE_SEPARATOR PNG_HEAD BUNDLE_SEPARATOR
    "TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n"
    "    - name: Sheet_0\n      rect:\n        x: 0\n        y: 0\n        width: 30\n        "
    "height: 20\n"
    "    - name: Sheet_1\n      rect: {x: 30, y: 0, width: 30, height: 20}\n" BUNDLE_SEPARATOR;

static const char handwritten_add_on[] =
    "{'project': {'id': 'more', 'extends': 'game'}, 'placeholders': ['who'],\n"
    " 'databases': {'recipes': {'fields': {'baked': 'bool?'}}},\n"
    " 'villagers': [{'id': 'amy', 'months': 'hay'}], 'weathers': ['ash'],\n"
    " 'patches': {'opportunities/shop': {'set': {'weight': 2, 'startsEnabled': null},\n"
    "   'remove': {'choices': 'leave'}, 'append': {'lines': 'More, {who}.', 'cast': 'amy',\n"
    "   'choices': [{'id': 'glass', 'text': 'Glass.', 'costs': {'coins': 9}}]}},\n"
    "  'destinations/pier': {'append': {'spawnpoints': 'oven'}},\n"
    "  'conditions/fair': {'append': {'any': {'weathers': 'ash'}, 'requires': {'not': {'phases': "
    "'evening'}}}},\n"
    "  'recipes/bread': {'set': {'baked': true}, 'append': {'cooks': 'amy'}},\n"
    "  'stats/coins': {'set': {'min': 1, 'start': null}},\n"
    "  'choices/buy': {'set': {'costs': null}, 'append': {'effects': {'stat': 'coins', 'add': "
    "1}}}}}" BUNDLE_SEPARATOR BUNDLE_SEPARATOR BUNDLE_SEPARATOR
    "msgctxt 'choices/draw/text'\nmsgid 'Water?'\nmsgstr 'Eau ?'\n";

/* The verbs that the copied play scripts lack. */
static const char handwritten_play[] =
    "seed a 'b c'\r\nday\n1\nlook\nsave kept\nroll 6\nundo\nload kept\nhistory 1\n"
    "why \"welcome\"\ntext choices/welcome.tea n=2\nhelp\nquit\n";

/* The forms that no conversion writes. */
static const char handwritten_script[] =
    "phases = noon, night // a comment\n"
    "== project\nthorp = 1.1\n"
    "== database lines\nfields =\n\tmood = string?\n"
    "== behavior give\nfields = {item: string, count: int?}\n"
    "== stat coins\n== stat trust\nperVillager = yes\n"
    "== condition fair\nany monthDays (1, 2) or {phases: [noon]}\n"
    "== destination pier\nspawnpoint end: The end\n"
    "== villager ada: Ada\ntopic nets\n  lines = One, \"Two\", {text: Three}\n"
    "== opportunity \"a b\"\nvillager = ada\ndestinations = pier\n"
    "if fair and trust of ada in 1..2\n  ada: \\u00e9\\n #line:x\n    mood = glad\n"
    "else if not (coins != 0 or made nets)\n  > Two\nelse\n  > Three\n"
    "* a: Yes.\n  costs 1 coins\n  requires daysSince a > 1; at pier\n"
    "  if speakers ada\n    ~ coins -= 1..2 chance 5, give(item = pen, count = 1..2) if fair\n"
    "  outcome b\n    then = top\n  * nets\n";

static void write_seed(const char *folder, const char *fuzzer, const void *bytes, size_t size) {
    static unsigned number;
    buffer path = {0};
    buffer_printf(&path, "%s/%s/seed-%u", folder, fuzzer, number++);
    INSIST(size > LARGEST_SEED || platform_write_file(path.bytes, bytes, size));
    buffer_free(&path);
}

static void seed_pack(const char *folder, const char *content) {
    pipeline run;
    INSIST(pipeline_run(&run, content, &(pipeline_options){.embed_assets = true}));
    write_seed(folder, "pack", run.pack.bytes, run.pack.size);
    write_seed(folder, "tools", run.pack.bytes, run.pack.size);
    pipeline_free(&run);
}

/* Returns what it wrote, in which ' has become ". */
static buffer seed_content(const char *folder, const char *text, size_t size) {
    buffer bundle = {0};
    for (size_t i = 0; i < size; i++) {
        buffer_add_char(&bundle, (char)(text[i] == '\'' ? '"' : text[i]));
    }
    write_seed(folder, "content", bundle.bytes, bundle.size);
    return bundle;
}

static void seed_handwritten(const char *folder) {
    buffer extension = seed_content(folder, handwritten_add_on, sizeof handwritten_add_on - 1);
    buffer_free(&extension);
    buffer bundle = seed_content(folder, handwritten, sizeof handwritten - 1);
    workshop shop;
    bundle_open(&shop);
    bundle_unpack(&shop, (const uint8_t *)bundle.bytes, bundle.size);
    buffer_free(&bundle);
    seed_pack(folder, shop.path);
    workshop_close(&shop);
}

/* Its pack, and its village files joined into one. */
static void seed_recipe(const char *folder, const recipe *plan) {
    workshop shop;
    workshop_open(&shop);
    recipe_write(plan, &shop);
    seed_pack(folder, shop.path);
    workshop_close(&shop);

    recipe village_only = *plan;
    village_only.counts[DB_SCENARIOS] = 0;
    json_t *files = recipe_files(&village_only);
    json_t *joined = json_object();
    for (void *file = json_object_iter(files); file; file = json_object_iter_next(files, file)) {
        json_object_update(joined, json_object_iter_value(file));
    }
    char *text = json_dumps(joined, JSON_COMPACT);
    write_seed(folder, "content", text, strlen(text));
    buffer script = {0};
    INSIST(json_to_script(&(buffer){text, strlen(text)}, &script));
    write_seed(folder, "script", script.bytes, script.size);
    buffer_free(&script);
    free(text);
    json_decref(joined);
    json_decref(files);
}

static void seed_save(const char *folder, const thorp_village *village) {
    static char bytes[LARGEST_SEED];
    size_t size;
    if (thorp_village_save_memory(village, bytes, sizeof bytes, &size) == THORP_OK) {
        write_seed(folder, "save", bytes, size);
    }
}

static void seed_saves(const char *folder, const recipe *plan) {
    thorp_pack *pack = recipe_bake(plan);
    for (uint64_t seed = 0; seed < RANDOM_SEEDS; seed++) {
        thorp_village_desc desc = {.size = sizeof desc,
                                   .flags = flags_for_seed(seed),
                                   .seed = "seed",
                                   .journal_days = (uint32_t)(seed % 3)};
        thorp_village *village;
        INSIST(thorp_village_create(pack, &desc, &village) == THORP_OK);
        tour_village(pack, village, &(dice){seed});
        for (uint64_t day = 0; seed % 6 == 0 && day < DAYS_TO_A_CHECKPOINT; day++) {
            thorp_day_generate(village, NULL);
        }
        seed_save(folder, village);
        thorp_village_destroy(village);
    }
    thorp_pack_close(pack);
}

static void seed_stack(const char *folder) {
    pack_stack stack = stack_bake();
    for (int i = 0; i < STACK_SIZE; i++) {
        write_seed(folder, "link", stack.files[i].bytes, stack.files[i].size);
    }
    stack_free(&stack);
}

int main(int argc, char **argv) {
    INSIST(argc == 2);
    seed_handwritten(argv[1]);
    seed_stack(argv[1]);
    write_seed(argv[1], "script", handwritten_script, sizeof handwritten_script - 1);
    write_seed(argv[1], "tools", handwritten_play, sizeof handwritten_play - 1);
    seed_pack(argv[1], THORP_SOURCE_DIR "/tests/conformance/school/content");
    seed_pack(argv[1], THORP_SOURCE_DIR "/tests/conformance/edges/content");
    seed_pack(argv[1], THORP_SOURCE_DIR "/tests/conformance/time-harbour/content");
    seed_pack(argv[1], THORP_SOURCE_DIR "/tests/conformance/talk-edges/content");
    for (uint64_t seed = 0; seed < RANDOM_SEEDS; seed++) {
        recipe plan = random_recipe(seed);
        seed_recipe(argv[1], &plan);
    }
    for (uint32_t edition = 0; edition < EDITION_COUNT; edition++) {
        recipe plan = edition_recipe(edition);
        seed_recipe(argv[1], &plan);
        seed_saves(argv[1], &plan);
    }
    recipe first_rules = basic_recipe(1);
    seed_saves(argv[1], &first_rules);
    return 0;
}
