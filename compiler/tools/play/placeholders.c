#include "tools/play/placeholders.h"

#include "model/add_on/contents.h"
#include "tools/play/words.h"

#include <string.h>

/* ---- What the content declares ---- */

/* A line feed stands before the type, and before each value. */
static declaration unpack(game *play, const packed_placeholder *packed) {
    const char *rest = packed->declaration;
    text_slice words = {ARENA_NEW(&play->scratch, const char *, strlen(rest) + 1), 0};
    for (size_t length = 0; *rest++; rest += length) {
        length = strcspn(rest, "\n");
        words.items[words.count++] = arena_copy_text(&play->scratch, rest, length);
    }
    if (words.count == 0) {
        return (declaration){.name = packed->id};
    }
    return (declaration){
        packed->id, strcmp(words.items[0], "int") == 0, {words.items + 1, words.count - 1}};
}

static const declaration *find_declaration(declaration_slice all, const char *name) {
    for (uint32_t i = 0; i < all.count; i++) {
        if (strcmp(all.items[i].name, name) == 0) {
            return &all.items[i];
        }
    }
    return NULL;
}

declaration_slice declared_placeholders(game *play) {
    packed_placeholders packed = list_packed_placeholders(play->pack, &play->scratch);
    declaration_slice all = {ARENA_NEW(&play->scratch, declaration, packed.count), packed.count};
    for (uint32_t i = 0; i < packed.count; i++) {
        all.items[i] = unpack(play, &packed.items[i]);
    }
    return all;
}

/* "player=TEXT", "eggs=N" or "gender=f|m|x". */
static const char *form_of(game *play, const declaration *declared) {
    const char *values = declared->is_number ? "N" : "TEXT";
    for (uint32_t i = 0; i < declared->values.count; i++) {
        const char *value = declared->values.items[i];
        values = i ? phrase(play, "%s|%s", values, value) : value;
    }
    return phrase(play, "%s=%s", declared->name, values);
}

const char *fill_usage(game *play) {
    declaration_slice all = declared_placeholders(play);
    const char *usage = "fill";
    for (uint32_t i = 0; i < all.count; i++) {
        usage = phrase(play, "%s %s", usage, form_of(play, &all.items[i]));
    }
    return all.count ? usage : NULL;
}

/* ---- What the player gives ---- */

void name_the_player(game *play) {
    static thorp_placeholder english = {.name = "player", .text = "Robin"};
    static thorp_placeholder french = {.name = "player", .text = "Camille"};
    if (find_declaration(declared_placeholders(play), "player")) {
        bool is_french = play->locale && same_language(play->locale, "fr");
        play->given = (placeholder_slice){is_french ? &french : &english, 1};
    }
}

const char *read_placeholder(game *play, const char *word, thorp_placeholder *value) {
    const char *composed = word_text(play, word);
    const char *equals = strchr(composed, '=');
    if (!equals || equals == composed) {
        return phrase(play, "\"%s\" is not a NAME=VALUE such as eggs=3", word);
    }
    value->name = phrase(play, "%.*s", (int)(equals - composed), composed);
    value->text = equals + 1;
    return NULL;
}

static bool allows(const declaration *declared, const char *text) {
    for (uint32_t i = 0; i < declared->values.count; i++) {
        if (strcmp(declared->values.items[i], text) == 0) {
            return true;
        }
    }
    int64_t number = 0;
    return declared->values.count == 0 && (!declared->is_number || parse_integer(text, &number));
}

const char *placeholder_misfit(game *play, const thorp_placeholder *value) {
    declaration_slice all = declared_placeholders(play);
    const declaration *declared = find_declaration(all, value->name);
    if (!declared && all.count > 0) {
        return phrase(play, "there is no placeholder \"%s\"; this game takes `%s`", value->name,
                      fill_usage(play));
    }
    return declared && !allows(declared, value->text)
               ? phrase(play, "\"%s\" does not fit %s", value->text, form_of(play, declared))
               : NULL;
}
