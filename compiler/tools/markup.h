/* Users' text in HTML and XML. */
#ifndef TOOLS_MARKUP_H
#define TOOLS_MARKUP_H

#include "base/buffer.h"

/* Both add any text so that it stays text, in an element or in a quoted attribute. The second also
 * shows control characters, and so gives one line. */
void add_verbatim(buffer *out, const char *text);
void add_escaped(buffer *out, const char *text);

#endif
