/* A block is walked once for each list that it gives. */
#include "source/script/blocks.h"

/* ---- Statements ---- */

static bool has_body(const script_reader *in, uint32_t index) {
    return statement_at(in, index)->after > index + 1;
}

static const char *body_end(const script_reader *in, uint32_t index) {
    return statement_at(in, statement_at(in, index)->after - 1)->end;
}

void close_with_body(script_reader *in, uint32_t opened, uint32_t index) {
    document_close(in->document, opened, scan_offset(&in->scan, body_end(in, index)));
}

static bool has_kind(uint32_t kinds, statement_kind kind) {
    return kinds >> kind & 1;
}

static void add_lost(script_reader *in, const char *start, const char *end) {
    buffer_add(&in->document->lost, start, (size_t)(end - start));
    buffer_add_char(&in->document->lost, '\n');
}

/* Its header goes with it, to tell what kind of thing is missing. */
static void lose(script_reader *in, uint32_t index) {
    if (in->last_lost_header != in->header) {
        add_lost(in, statement_at(in, in->header)->start, statement_at(in, in->header)->end);
        in->last_lost_header = in->header;
    }
    add_lost(in, statement_at(in, index)->start, body_end(in, index));
}

bool attempt_statement(script_reader *in, uint32_t index, statement_reader *read) {
    uint32_t first = in->document->tokens.count;
    scan_statement(&in->scan, statement_at(in, index));
    bool is_read = read(in, index);
    if (!is_read) {
        in->document->tokens.count = first;
        lose(in, index);
    }
    return is_read;
}

/* Returns the kinds in the block, as check_block does. */
static uint32_t open_block(script_reader *in, uint32_t parent, block_kind block) {
    uint32_t kinds = check_block(&in->scan, &in->all, parent, block);
    for (uint32_t i = parent + 1;
         has_kind(kinds, STATEMENT_REFUSED) && i < statement_at(in, parent)->after;
         i = statement_at(in, i)->after) {
        if (statement_at(in, i)->kind == STATEMENT_REFUSED) {
            lose(in, i);
        }
    }
    return kinds;
}

static bool has_room_for_body(script_reader *in, uint32_t index) {
    in->scan.depth = in->depth;
    bool has_room = !has_body(in, index) || scan_descend(&in->scan);
    in->is_too_deep |= !has_room;
    return has_room;
}

static bool ends_line(script_reader *in, const char *remedy) {
    return !scan_peek(&in->scan) || scan_expected(&in->scan, "the end of the line", remedy);
}

static bool takes_no_body(script_reader *in, uint32_t index) {
    return !check_block(&in->scan, &in->all, index, BLOCK_NONE);
}

/* ---- Words ---- */

static const char LINE_TAG[] = "#line:";

/* Words run up to a comment, a tag or the end of the line, less the blanks before that. */
static const char *words_end(const script_scanner *scan) {
    const char *end = scan->at;
    for (const char *at = scan->at; at < scan->end; at++) {
        bool follows_blank = at > end || at == scan->at;
        if (follows_blank && (strncmp(at, "//", 2) == 0 || starts_tag(at, scan->end))) {
            break;
        }
        end = *at == ' ' || *at == '\t' ? end : at + 1;
    }
    return end;
}

static bool read_last_words(script_reader *in) {
    return add_words(&in->scan, in->scan.at, words_end(&in->scan)) &&
           ends_line(in, "only a spoken line has a tag; write \\# to keep this as words");
}

/* ---- Fields ---- */

static bool takes_words(const script_scanner *scan) {
    for (size_t i = 0; i < COUNT_OF(fields_of_words); i++) {
        if (scan_sees_word(scan, fields_of_words[i])) {
            return true;
        }
    }
    return false;
}

static bool sees_only_quoted_text(const script_scanner *scan) {
    script_scanner ahead = *scan;
    ahead.comments = NULL;
    return scan_peek(scan) == '"' && scan_skips_name(&ahead) && !scan_peek(&ahead);
}

/* NOLINTBEGIN(misc-no-recursion): has_room_for_body bounds it. */

static bool read_field(script_reader *in, uint32_t index) {
    script_scanner *scan = &in->scan;
    bool are_words = takes_words(scan);
    if (!scan_name(scan, "a field's name")) {
        return false;
    }
    const char *mark = scan->at;
    scan_takes(scan, "=");
    if (!scan_peek(scan) && has_body(in, index)) {
        uint32_t opened = document_open(in->document, NODE_OBJECT, scan_offset(scan, mark));
        bool is_whole = has_room_for_body(in, index) && read_script_body(in, index);
        close_with_body(in, opened, index);
        return is_whole;
    }
    bool has_value = are_words && scan_peek(scan) && !sees_only_quoted_text(scan)
                         ? read_last_words(in)
                         : scan_values(scan, '\0');
    return has_value && takes_no_body(in, index);
}

/* `costs` or `any`, which is the key. */
static bool read_keyed_phrase(script_reader *in, uint32_t index) {
    bool are_costs = statement_at(in, index)->kind == STATEMENT_COSTS;
    scan_name(&in->scan, "a keyword");
    uint32_t opened = scan_open(&in->scan, are_costs ? NODE_OBJECT : NODE_LIST);
    if (!scan_phrase(&in->scan, are_costs ? PHRASE_COSTS : PHRASE_ANY)) {
        return false;
    }
    scan_close(&in->scan, opened);
    return takes_no_body(in, index);
}

static bool read_fields(script_reader *in, uint32_t parent) {
    bool is_whole = true;
    for (uint32_t i = parent + 1; i < statement_at(in, parent)->after;
         i = statement_at(in, i)->after) {
        statement_kind kind = statement_at(in, i)->kind;
        if (kind == STATEMENT_FIELD || kind == STATEMENT_COSTS || kind == STATEMENT_ANY) {
            is_whole &=
                attempt_statement(in, i, kind == STATEMENT_FIELD ? read_field : read_keyed_phrase);
        }
    }
    return is_whole;
}

/* ---- Lists that are gathered from a block ---- */

typedef struct gathering {
    const char *key;
    statement_kind kind;
    statement_reader *read;
} gathering;

static bool read_branches(script_reader *in, uint32_t *index, uint32_t end, const gathering *list);

static bool read_items(script_reader *in, uint32_t parent, const gathering *list) {
    bool may_be_guarded = list->kind == STATEMENT_LINE || list->kind == STATEMENT_EFFECTS;
    bool is_whole = true;
    uint32_t end = statement_at(in, parent)->after;
    for (uint32_t i = parent + 1; i < end; i = statement_at(in, i)->after) {
        statement_kind kind = statement_at(in, i)->kind;
        if (kind == list->kind) {
            is_whole &= attempt_statement(in, i, list->read);
        } else if (may_be_guarded && (kind == STATEMENT_IF || kind == STATEMENT_ELSE)) {
            is_whole &= read_branches(in, &i, end, list);
        }
    }
    return is_whole;
}

void close_gathered(script_reader *in, uint32_t opened) {
    source_document *document = in->document;
    source_token *list = &document->tokens.items[opened];
    const source_token *after = &document->tokens.items[document->tokens.count];
    if (list + 1 == after) {
        document->tokens.count = opened - 1;
        return;
    }
    uint32_t end = 0;
    for (const source_token *item = list + 1; item < after; item = token_after(item)) {
        end = item->end > end ? item->end : end;
    }
    list->start = list[1].start;
    if (list[-1].start == list[-1].end) {
        list[-1].start = list[-1].end = list->start;
    }
    document_close(document, opened, end);
}

static bool read_list(script_reader *in, uint32_t parent, const gathering *list) {
    add_implied_key(&in->scan, list->key, statement_at(in, parent)->start);
    uint32_t opened = document_open(in->document, NODE_LIST, 0);
    bool is_whole = read_items(in, parent, list);
    close_gathered(in, opened);
    return is_whole;
}

static void use_guards(script_reader *in, uint32_t count) {
    in->scan.guards = (token_slice){in->guards.items, count};
}

static bool read_requirement(script_reader *in, uint32_t index) {
    scan_skips_name(&in->scan);
    scan_takes(&in->scan, "=");
    return scan_phrase(&in->scan, PHRASE_REQUIRES) && takes_no_body(in, index);
}

/* Those of the enclosing `if`s come first. */
static bool read_requirements(script_reader *in, uint32_t parent) {
    static const gathering entries = {"requires", STATEMENT_REQUIRES, read_requirement};
    add_implied_key(&in->scan, entries.key, statement_at(in, parent)->start);
    uint32_t opened = document_open(in->document, NODE_LIST, 0);
    bool is_whole = add_guards(&in->scan) && read_items(in, parent, &entries);
    close_gathered(in, opened);
    return is_whole;
}

/* ---- Lines and effects ---- */

/* The ID goes first among the tokens, as it does in JSON. */
static bool read_tag(script_reader *in, const char *words_stop) {
    script_scanner ahead = in->scan;
    scan_from(&ahead, words_stop);
    if (!scan_takes(&ahead, LINE_TAG)) {
        return !scan_peek(&ahead) || scan_expected(&ahead, "\"#line:\" or the end of the line",
                                                   "a line's fields stand under it, as in \"mood = "
                                                   "glad\"; write \\# to keep this as words");
    }
    add_implied_key(&ahead, "id", ahead.at);
    return scan_name(&ahead, "the line's ID") &&
           (!scan_peek(&ahead) ||
            scan_expected(&ahead, "the end of the line", "the tag comes after all the words"));
}

static bool read_speech(script_reader *in) {
    script_scanner *scan = &in->scan;
    script_scanner words = *scan;
    bool is_narration = scan_takes(&words, ">");
    if (!is_narration) {
        scan_skips_name(&words);
        scan_takes(&words, ":");
    }
    const char *end = words_end(&words);
    if (!read_tag(in, end)) {
        return false;
    }
    if (!is_narration) {
        add_implied_key(scan, "speaker", scan->at);
        if (!scan_name(scan, "a speaker")) {
            return false;
        }
    }
    add_implied_key(scan, "text", words.at);
    return add_words(scan, words.at, end);
}

static void mark_gap(script_reader *in, uint32_t index) {
    document_add_gap(in->document, scan_offset(&in->scan, statement_at(in, index)->start));
}

/* With anything else under it, it may have been meant as a choice, so all of it is left out. */
static bool read_line(script_reader *in, uint32_t index) {
    uint32_t opened = scan_open(&in->scan, NODE_OBJECT);
    if (!read_speech(in) || !has_room_for_body(in, index) ||
        has_kind(check_block(&in->scan, &in->all, index, BLOCK_LINE), STATEMENT_REFUSED)) {
        return false;
    }
    in->depth++;
    bool is_whole = read_fields(in, index);
    is_whole &= read_requirements(in, index);
    in->depth--;
    if (!is_whole) {
        mark_gap(in, index);
    }
    close_with_body(in, opened, index);
    return true;
}

static bool read_effects(script_reader *in, uint32_t index) {
    scan_takes(&in->scan, "~");
    return scan_phrase(&in->scan, PHRASE_EFFECTS) && takes_no_body(in, index);
}

/* ---- `if` and `else` ---- */

/* Moves the tokens from this one on to the guards. */
static void keep_as_guards(script_reader *in, uint32_t first) {
    for (uint32_t i = first; i < in->document->tokens.count; i++) {
        LIST_PUSH(in->guards, in->document->tokens.items[i]);
    }
    in->document->tokens.count = first;
}

/* Goes on to its condition, and returns false if it has none. */
static bool find_condition(script_reader *in, uint32_t index) {
    scan_statement(&in->scan, statement_at(in, index));
    scan_takes_word(&in->scan, "else");
    return scan_takes_word(&in->scan, "if");
}

static bool read_branch_head(script_reader *in, uint32_t index, bool may_be_else) {
    const statement *branch = statement_at(in, index);
    if (branch->kind == STATEMENT_ELSE && !may_be_else) {
        diagnostic_suggest(scan_fault(&in->scan, branch->start, "this \"else\" follows no \"if\""),
                           "align it with its \"if\"");
        return false;
    }
    if (!(find_condition(in, index) ? scan_phrase(&in->scan, PHRASE_REQUIRES)
                                    : ends_line(in, NULL))) {
        return false;
    }
    if (!has_body(in, index)) {
        diagnostic_suggest(scan_fault(&in->scan, branch->start, "nothing is indented under this"),
                           "indent the lines and effects that depend on it; for a whole choice "
                           "or record, write \"requires\"");
    }
    return has_body(in, index);
}

/* Leaves as guards what the next branch requires. It is read for lines and again for effects, and
 * the log drops what is then said twice. */
static bool read_branch(script_reader *in, uint32_t index, bool may_be_else,
                        const gathering *list) {
    uint32_t first = in->document->tokens.count;
    uint32_t outer_guards = in->guards.count;
    bool has_head = read_branch_head(in, index, may_be_else);
    if (!has_head) {
        in->document->tokens.count = first;
        add_lost(in, statement_at(in, index)->start, statement_at(in, index)->end);
    }
    keep_as_guards(in, first);
    bool is_whole = has_room_for_body(in, index);
    if (is_whole) {
        is_whole = !has_kind(open_block(in, index, BLOCK_IF), STATEMENT_REFUSED);
        use_guards(in, in->guards.count);
        in->depth++;
        is_whole &= read_items(in, index, list);
        in->depth--;
    } else {
        lose(in, index);
    }
    in->guards.count = outer_guards;
    if (has_head && find_condition(in, index)) {
        first = in->document->tokens.count;
        scan_denied_condition(&in->scan);
        keep_as_guards(in, first);
    }
    return has_head && is_whole;
}

/* An `if` and each `else` after it. Leaves `index` at the last of them. */
static bool read_branches(script_reader *in, uint32_t *index, uint32_t end, const gathering *list) {
    uint32_t outer_guards = in->guards.count;
    bool is_whole = read_branch(in, *index, false, list);
    for (uint32_t next = statement_at(in, *index)->after;
         next < end && statement_at(in, next)->kind == STATEMENT_ELSE;
         next = statement_at(in, next)->after) {
        is_whole &= read_branch(in, next, find_condition(in, *index), list);
        *index = next;
    }
    in->guards.count = outer_guards;
    use_guards(in, outer_guards);
    return is_whole;
}

/* ---- Records ---- */

bool read_title_and_body(script_reader *in, uint32_t index, const char *title_key) {
    if (title_key && scan_takes(&in->scan, ":") && scan_peek(&in->scan)) {
        add_implied_key(&in->scan, title_key, in->scan.at);
        if (!read_last_words(in)) {
            return false;
        }
    }
    if (!ends_line(in, title_key ? "write the ID, a colon and the words; an ID with a space goes "
                                   "in quotes"
                                 : NULL) ||
        !has_room_for_body(in, index)) {
        return false;
    }
    if (!read_script_body(in, index)) {
        mark_gap(in, index);
    }
    return true;
}

bool read_script_record(script_reader *in, uint32_t index, const char *title_key) {
    uint32_t opened = document_open(in->document, NODE_OBJECT,
                                    scan_offset(&in->scan, statement_at(in, index)->start));
    add_implied_key(&in->scan, "id", in->scan.at);
    if (!scan_name(&in->scan, "an ID") || !read_title_and_body(in, index, title_key)) {
        return false;
    }
    close_with_body(in, opened, index);
    return true;
}

/* An ID alone names a record that is defined elsewhere. */
static bool read_inner_record(script_reader *in, uint32_t index) {
    statement_kind kind = statement_at(in, index)->kind;
    if (!scan_takes(&in->scan, "*")) {
        scan_skips_name(&in->scan);
    }
    script_scanner ahead = in->scan;
    bool is_only_id = scan_skips_name(&ahead) && !scan_peek(&ahead);
    if (is_only_id && !has_body(in, index)) {
        return scan_name(&in->scan, "an ID");
    }
    /* Else `* Yes.` would be a choice with that ID and no words. */
    if (is_only_id && kind == STATEMENT_CHOICE) {
        return scan_expected(&ahead, "a colon", "write \"* ID: the player's words\"");
    }
    return read_script_record(in, index, kind == STATEMENT_SPAWNPOINT ? "name" : "text");
}

bool read_script_body(script_reader *in, uint32_t parent) {
    static const gathering lists[] = {
        {"lines", STATEMENT_LINE, read_line},
        {"effects", STATEMENT_EFFECTS, read_effects},
        {"spawnpoints", STATEMENT_SPAWNPOINT, read_inner_record},
        {"topics", STATEMENT_TOPIC, read_inner_record},
        {"outcomes", STATEMENT_OUTCOME, read_inner_record},
        {"choices", STATEMENT_CHOICE, read_inner_record},
    };
    uint32_t kinds = open_block(in, parent, parent ? BLOCK_RECORD : BLOCK_FILE);
    bool has_branches = has_kind(kinds, STATEMENT_IF) || has_kind(kinds, STATEMENT_ELSE);
    in->depth++;
    bool is_whole = read_fields(in, parent) && !has_kind(kinds, STATEMENT_REFUSED);
    if (has_kind(kinds, STATEMENT_REQUIRES)) {
        is_whole &= read_requirements(in, parent);
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (has_kind(kinds, lists[i].kind) || (has_branches && lists[i].kind < STATEMENT_IF)) {
            is_whole &= read_list(in, parent, &lists[i]);
        }
    }
    in->depth--;
    return is_whole;
}

/* NOLINTEND(misc-no-recursion) */
