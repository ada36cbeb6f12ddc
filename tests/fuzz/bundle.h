/* A content folder as one input: its files in a fixed order, with a form feed after each. */
#ifndef FUZZ_BUNDLE_H
#define FUZZ_BUNDLE_H

#include "support/workshop.h"

#define BUNDLE_SEPARATOR "\f"

void bundle_open(workshop *shop);
void bundle_unpack(const workshop *shop, const uint8_t *data, size_t size);

#endif
