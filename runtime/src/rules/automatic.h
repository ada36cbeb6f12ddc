/* The choices that the village makes by itself. */
#ifndef THORP_SRC_RULES_AUTOMATIC_H
#define THORP_SRC_RULES_AUTOMATIC_H

#include "src/rules/village.h"

/* Gives each choice of the moment its turn. Room must have been reserved. */
void th_come_to(thorp_village *village, enum thorp_when when);

#endif
