/* cmocka, with the headers that it expects to come first. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <thorp.h>

#define assert_result(call, expected)                                                              \
    assert_string_equal(thorp_result_text(call), thorp_result_text(expected))
#define assert_ok(call) assert_result(call, THORP_OK)

#endif
