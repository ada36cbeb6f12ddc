#ifndef CLI_SCENARIO_OPERAND_H
#define CLI_SCENARIO_OPERAND_H

#include "cli/cli.h"
#include "model/scenario.h"
#include "tools/play/game.h"

/* The scenario that a command's operand names, in the game's scratch arena. Says why on standard
 * error if it fails. */
exit_status read_scenario_operand(game *play, const char *word, scenario *scene);

#endif
