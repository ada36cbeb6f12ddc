#include "base/memory.h"
#include "source/json.h"
#include "source/phrases.h"
#include "support/testing.h"

#include <string.h>

typedef struct example {
    phrase_kind kind;
    const char *written;
    const char
        *meaning; /* JSON in which ' stands for "; or the rest of the phrase from its fault */
} example;

static phrase phrase_of(const char *text) {
    return (phrase){text, strlen(text), 100, 100 + (uint32_t)strlen(text)};
}

static void assert_means(const example *given) {
    source_document document = {.log = diagnostics_create()};
    buffer json = {0};
    buffer expected = {0};
    buffer found = {0};
    for (const char *at = given->meaning; *at; at++) {
        buffer_add_char(&json, (char)(*at == '\'' ? '"' : *at));
    }
    node root;
    assert_true(json_parse(&document, &json, 0, &root));
    node_flatten(&root, &expected);
    document_begin(&document, 0);
    phrase_read(&document, given->kind, phrase_of(given->written));
    root = document_root(&document);
    node_flatten(&root, &found);
    assert_string_equal(buffer_text(&found), expected.bytes);
    buffer_free(&json);
    buffer_free(&expected);
    buffer_free(&found);
    diagnostics_destroy(document.log);
    document_free(&document);
}

static void phrases_give_the_tokens_of_json(void **state) {
    (void)state;
    static const example examples[] = {
        {PHRASE_REQUIRES, "trust >= 5 and not fair",
         "[{'stat':'trust','atLeast':5},{'not':{'condition':'fair'}}]"},
        {PHRASE_REQUIRES, "a>4, b of ada<-2\n\nc in 1..3; d == 0 AND e != +07",
         "[{'stat':'a','atLeast':5},{'stat':'b','villager':'ada','atMost':-3},"
         "{'stat':'c','atLeast':1,'atMost':3},{'stat':'d','atLeast':0,'atMost':0},"
         "{'not':{'stat':'e','atLeast':7,'atMost':7}}]"},
        {PHRASE_REQUIRES, "a and b or c and (d or \"or\")",
         "[{'any':[{'all':[{'condition':'a'},{'condition':'b'}]},"
         "{'all':[{'condition':'c'},{'any':[{'condition':'d'},{'condition':'or'}]}]}]}]"},
        {PHRASE_REQUIRES, "made a.b and made (a, b) >= 2 and daysSince chat of bo <= 3",
         "[{'made':'a.b','atLeast':1},{'made':['a','b'],'atLeast':2},"
         "{'daysSince':'chat','villager':'bo','atMost':3}]"},
        {PHRASE_REQUIRES, "months spring monthDays 13 and {all: [{at: the pier}]} // why",
         "[{'months':'spring','monthDays':13},{'all':[{'at':'the pier'}]}]"},
        {PHRASE_ANY, "a or b and c",
         "[{'condition':'a'},{'all':[{'condition':'b'},{'condition':'c'}]}]"},
        {PHRASE_EFFECTS, "coins += 1..3, coins-=1..3\ntrust of ada = -2 chance 50 if a and b",
         "[{'stat':'coins','add':[1,3]},{'stat':'coins','add':[-3,-1]},{'stat':'trust',"
         "'villager':'ada','set':-2,'chance':50,'requires':[{'condition':'a'},{'condition':'b'}]}"
         "]"},
        {PHRASE_EFFECTS, "chapter five; scenario 007 onGold \"a \\\"b\\u00e9\"",
         "[{'chapter':'five'},{'scenario':'007','onGold':'a \\\"bé'}]"},
        {PHRASE_EFFECTS, "ring(), give(item = red pen, count = 1..2, to = [a, 1.5])",
         "[{'behavior':'ring'},"
         "{'behavior':'give','args':{'item':'red pen','count':[1,2],'to':['a',1.5]}}]"},
        {PHRASE_COSTS, "5 coins, 1 eels", "{'coins':5,'eels':1}"},
        {PHRASE_EFFECTS, " \n", "[]"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        assert_means(&examples[i]);
    }
}

static void a_fault_is_reported_once_at_its_place(void **state) {
    (void)state;
    static const example examples[] = {
        {PHRASE_REQUIRES, "trust >= five", "five"},
        {PHRASE_REQUIRES, "trust >= 1.5", "1.5"},
        {PHRASE_REQUIRES, "trust >= 9999999999999999999", "9999999999999999999"},
        {PHRASE_REQUIRES, "a and", ""},
        {PHRASE_REQUIRES, "a and or b", "or b"},
        {PHRASE_REQUIRES, "a && b", "&& b"},
        {PHRASE_REQUIRES, "!a", "!a"},
        {PHRASE_REQUIRES, "(a or b", ""},
        {PHRASE_REQUIRES, "a > 1 b > 2", "b > 2"},
        {PHRASE_REQUIRES, "trust of ada", ""},
        {PHRASE_REQUIRES, "at \"pier", "\"pier"},
        {PHRASE_EFFECTS, "coins", ""},
        {PHRASE_EFFECTS, "coins += 1..", ""},
        {PHRASE_EFFECTS, "chapter = five", "five"},
        {PHRASE_EFFECTS, "give(a = \"\\q\")", "\\q\")"},
        {PHRASE_COSTS, "coins 5", "coins 5"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        source_document document = {.log = diagnostics_create()};
        assert_false(phrase_read(&document, examples[i].kind, phrase_of(examples[i].written)));
        assert_int_equal(document.tokens.count, 0);
        diagnostic_list found = diagnostics_settle(document.log);
        assert_int_equal(found.count, 1);
        assert_string_equal(examples[i].written + found.items[0]->at.offset - 100,
                            examples[i].meaning);
        diagnostics_destroy(document.log);
        document_free(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phrases_give_the_tokens_of_json),
        cmocka_unit_test(a_fault_is_reported_once_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
