#include "emit/forms/one_line.h"

#include "source/loose.h"
#include "source/phrases.h"
#include "source/script/spell.h"

/* ---- Looking at values ---- */

bool is_field(const node *member, const char *name) {
    return member->key[0] != '_' && spelling_matches(member->key, name);
}

const char *plain_text(const node *item) {
    const source_token *token = item->token;
    bool is_plain = token && (token->kind == NODE_STRING || token->kind == NODE_NUMBER);
    return is_plain && token->length ? item->document->texts.bytes + token->text : NULL;
}

bool holds_objects(const node *item) {
    if (!item->token) {
        return false;
    }
    cursor at = node_items(item);
    while (cursor_next(&at)) {
        if (node_kind_of(&at.item) != NODE_OBJECT) {
            return false;
        }
    }
    return at.count > 0;
}

/* Its digits, if it is a whole number that a phrase can hold; else NULL. */
static const char *whole_number(const node *item) {
    const char *text = node_kind_of(item) == NODE_NUMBER ? plain_text(item) : NULL;
    bool fits = text && !strpbrk(text, ".eE") && strlen(text) <= MAX_PHRASE_DIGITS;
    return fits && strcmp(text, "-0") != 0 ? text : NULL;
}

static node field_of(const node *object, const char *name) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (is_field(&at.item, name)) {
            return at.item;
        }
    }
    return (node){0};
}

/* The members of an object that have a form of their own; the others are written as pairs. */
typedef struct spoken_for {
    const source_token *tokens[4];
    uint32_t count;
} spoken_for;

/* Returns the member if it is there and `suits`; else an absent one. */
static node speak_for(spoken_for *done, const node *object, const char *name,
                      const char *(*suits)(const node *)) {
    node member = field_of(object, name);
    if (!suits(&member)) {
        return (node){0};
    }
    done->tokens[done->count++] = member.token;
    return member;
}

static bool is_spoken_for(const spoken_for *done, const node *member) {
    for (uint32_t i = 0; i < done->count; i++) {
        if (done->tokens[i] == member->token) {
            return true;
        }
    }
    return false;
}

/* ---- Values ---- */

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds all of this file's. */

static void write_item(const node *item, char closer, buffer *out);

static void write_items(const node *container, char closer, buffer *out) {
    bool is_object = node_kind_of(container) == NODE_OBJECT;
    for (cursor at = is_object ? node_members(container) : node_items(container);
         cursor_next(&at);) {
        buffer_add_text(out, at.index ? ", " : "");
        if (is_object) {
            spell_name(out, at.item.key);
            buffer_add_text(out, ": ");
        }
        write_item(&at.item, closer, out);
    }
}

static void write_item(const node *item, char closer, buffer *out) {
    if (token_is_container(item->token)) {
        const char *brackets = node_kind_of(item) == NODE_OBJECT ? "{}" : "[]";
        buffer_add_char(out, brackets[0]);
        write_items(item, brackets[1], out);
        buffer_add_char(out, brackets[1]);
        return;
    }
    const char *text = item->document->texts.bytes + item->token->text;
    if (node_kind_of(item) == NODE_STRING) {
        spell_value(out, text, closer);
    } else {
        buffer_add_text(out, text);
    }
}

/* Whether it is a list that needs no brackets: one value does where a list is expected. */
static bool is_plain_list(const node *item) {
    if (node_kind_of(item) != NODE_LIST) {
        return false;
    }
    node first = {item->document, item->token + 1};
    return item->token->length > 1 ||
           (item->token->length == 1 && plain_text(&first) && !is_note_key(item->key));
}

void spell_field_value(const node *item, buffer *out) {
    if (is_plain_list(item)) {
        write_items(item, '\0', out);
    } else {
        write_item(item, '\0', out);
    }
}

/* ---- Pairs ---- */

static void write_operand(const node *item, buffer *out) {
    if (whole_number(item)) {
        buffer_add_text(out, whole_number(item));
    } else {
        spell_name(out, plain_text(item));
    }
}

static bool write_pair(const node *member, buffer *out) {
    cursor at = node_items(member);
    bool is_list = at.count > 1;
    spell_name(out, member->key);
    buffer_add_text(out, is_list ? " (" : " ");
    while (cursor_next(&at)) {
        if (node_kind_of(&at.item) == NODE_STRING ? !plain_text(&at.item)
                                                  : !whole_number(&at.item)) {
            return false;
        }
        buffer_add_text(out, at.index ? ", " : "");
        write_operand(&at.item, out);
    }
    buffer_add_text(out, is_list ? ")" : "");
    return at.count > 0;
}

/* `gap` goes before the first. */
static bool write_pairs(const node *object, const spoken_for *done, const char *gap, buffer *out) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (is_spoken_for(done, &at.item)) {
            continue;
        }
        buffer_add_text(out, gap);
        if (!write_pair(&at.item, out)) {
            return false;
        }
        gap = " ";
    }
    return true;
}

static void write_owner(const node *villager, buffer *out) {
    if (node_present(villager)) {
        buffer_add_text(out, " of ");
        write_operand(villager, out);
    }
}

/* ---- Conditions ---- */

static void write_bounds(const char *least, const char *most, buffer *out) {
    if (least && most && strcmp(least, most) == 0) {
        buffer_printf(out, " == %s", least);
    } else if (least && most) {
        buffer_printf(out, " in %s..%s", least, most);
    } else if (least || most) {
        buffer_printf(out, " %s %s", least ? ">=" : "<=", least ? least : most);
    }
}

static bool write_test(const node *entry, buffer *out) {
    spoken_for done = {0};
    node villager = speak_for(&done, entry, "villager", plain_text);
    node least = speak_for(&done, entry, "atLeast", whole_number);
    node most = speak_for(&done, entry, "atMost", whole_number);
    bool has_bounds = node_present(&least) || node_present(&most);
    uint32_t others = entry->token->length - done.count;
    node name = field_of(entry, has_bounds ? "stat" : "condition");
    node made = field_of(entry, "made");
    if (others == 1 && plain_text(&name)) {
        write_operand(&name, out);
    } else if (!others || (node_present(&made) && !has_bounds) ||
               !write_pairs(entry, &done, "", out)) {
        return false;
    }
    write_owner(&villager, out);
    bool says_made = node_present(&made) && strcmp(made.key, "made") == 0 && others == 1 &&
                     !node_present(&most) && strcmp(plain_text(&least), "1") == 0;
    if (!says_made) {
        write_bounds(plain_text(&least), plain_text(&most), out);
    }
    return true;
}

/* What an entry is an operand of. Each binds closer than the one before. */
typedef enum { OF_NOTHING, OF_OR, OF_AND } operand_of;

static void write_entry(const node *entry, operand_of parent, buffer *out);

static void write_operands(const node *entries, operand_of joint, buffer *out) {
    for (cursor at = node_items(entries); cursor_next(&at);) {
        buffer_add_text(out, !at.index ? "" : joint == OF_OR ? " or " : " and ");
        write_entry(&at.item, joint, out);
    }
}

static bool write_group(const node *member, operand_of parent, buffer *out) {
    bool is_any = is_field(member, "any");
    if (is_field(member, "not") && node_kind_of(member) == NODE_OBJECT) {
        buffer_add_text(out, "not ");
        write_entry(member, OF_AND, out);
        return true;
    }
    if ((!is_any && !is_field(member, "all")) || !holds_objects(member) ||
        node_items(member).count < 2) {
        return false;
    }
    bool is_bare = parent == (is_any ? OF_NOTHING : OF_OR);
    buffer_add_text(out, is_bare ? "" : "(");
    write_operands(member, is_any ? OF_OR : OF_AND, out);
    buffer_add_text(out, is_bare ? "" : ")");
    return true;
}

static void write_entry(const node *entry, operand_of parent, buffer *out) {
    size_t size = out->size;
    cursor at = node_members(entry);
    if (at.count == 1 && cursor_next(&at) && write_group(&at.item, parent, out)) {
        return;
    }
    if (!write_test(entry, out)) {
        buffer_truncate(out, size);
        write_item(entry, '\0', out);
    }
}

/* NOLINTEND(misc-no-recursion) */

void spell_condition(const node *entries, buffer *out) {
    cursor at = node_items(entries);
    if (at.count == 1 && cursor_next(&at)) {
        write_entry(&at.item, OF_NOTHING, out);
    } else {
        write_operands(entries, OF_AND, out);
    }
}

void spell_alternatives(const node *entries, buffer *out) {
    write_operands(entries, OF_OR, out);
}

/* ---- Effects and costs ---- */

/* The ends of a whole number, which are the same, or of a range. */
typedef struct amount {
    const char *low;
    const char *high;
    bool is_range;
} amount;

static amount amount_of(const node *item) {
    if (node_kind_of(item) != NODE_LIST || item->token->span != 3 || item->token->length != 2) {
        return (amount){whole_number(item), whole_number(item), false};
    }
    amount range = {whole_number(&(node){item->document, item->token + 1}),
                    whole_number(&(node){item->document, item->token + 2}), true};
    return range.low && range.high ? range : (amount){0};
}

static const char *as_amount(const node *item) {
    return amount_of(item).low;
}

static const char *as_objects(const node *item) {
    return holds_objects(item) ? "" : NULL;
}

static void write_amount(amount ends, buffer *out) {
    buffer_printf(out, "%s%s%s", ends.low, ends.is_range ? ".." : "",
                  ends.is_range ? ends.high : "");
}

static bool write_change(const node *effect, spoken_for *done, buffer *out) {
    spoken_for trial = *done;
    node stat = speak_for(&trial, effect, "stat", plain_text);
    node villager = speak_for(&trial, effect, "villager", plain_text);
    node added = speak_for(&trial, effect, "add", as_amount);
    node change = node_present(&added) ? added : speak_for(&trial, effect, "set", as_amount);
    amount ends = amount_of(&change);
    if (!node_present(&stat) || !ends.low) {
        return false;
    }
    write_operand(&stat, out);
    write_owner(&villager, out);
    bool takes_away = node_present(&added) && *ends.low == '-' && *ends.high == '-';
    buffer_add_text(out, takes_away ? " -= " : node_present(&added) ? " += " : " = ");
    write_amount(takes_away ? (amount){ends.high + 1, ends.low + 1, ends.is_range} : ends, out);
    *done = trial;
    return true;
}

/* A text that starts like a range would be read as one. */
static void write_argument(const node *argument, buffer *out) {
    spell_name(out, argument->key);
    buffer_add_text(out, " = ");
    const char *text = plain_text(argument);
    if (amount_of(argument).is_range) {
        write_amount(amount_of(argument), out);
    } else if (text && strstr(text, "..")) {
        spell_quoted(out, text);
    } else {
        write_item(argument, ')', out);
    }
}

static bool write_call(const node *effect, spoken_for *done, buffer *out) {
    node behavior = speak_for(done, effect, "behavior", plain_text);
    if (!node_present(&behavior)) {
        return false;
    }
    node arguments = speak_for(done, effect, "args", as_objects);
    write_operand(&behavior, out);
    buffer_add_char(out, '(');
    for (cursor at = node_members(&arguments); cursor_next(&at);) {
        buffer_add_text(out, at.index ? ", " : "");
        write_argument(&at.item, out);
    }
    buffer_add_char(out, ')');
    return true;
}

bool spell_effect(const node *effect, buffer *out) {
    spoken_for done = {0};
    node condition = speak_for(&done, effect, "requires", as_objects);
    bool has_head = write_change(effect, &done, out) || write_call(effect, &done, out);
    if ((!has_head && done.count == effect->token->length) ||
        !write_pairs(effect, &done, has_head ? " " : "", out)) {
        return false;
    }
    if (node_present(&condition)) {
        buffer_add_text(out, " if ");
        spell_condition(&condition, out);
    }
    return true;
}

bool spell_costs(const node *costs, buffer *out) {
    cursor at = node_members(costs);
    while (cursor_next(&at)) {
        if (!whole_number(&at.item)) {
            return false;
        }
        buffer_printf(out, "%s%s ", at.index ? ", " : "", whole_number(&at.item));
        spell_name(out, at.item.key);
    }
    return at.count > 0;
}
