/* Numbers as spreadsheets write them in text, in any country. */
#ifndef SOURCE_SHEETS_NUMBERS_H
#define SOURCE_SHEETS_NUMBERS_H

#include "base/buffer.h"

#include <stdbool.h>

typedef enum {
    NUMBER_NONE,
    NUMBER_PLAIN,
    NUMBER_WITH_DECIMAL_COMMA,
    NUMBER_AMBIGUOUS /* its one mark may begin decimals or set off thousands */
} number_reading;

/* What is known besides the text. */
typedef struct number_context {
    bool has_decimal_commas; /* the sheet has semicolons, or such numbers as 2,5 */
    bool is_whole;           /* the field takes no decimals */
} number_context;

/* Puts the number in `out`, with a point for decimals and nothing between thousands. */
number_reading read_sheet_number(const char *text, number_context known, buffer *out);

#endif
