#include "src/rules/run.h"

void th_run_reset(thorp_village *village) {
    scenario_run *run = &village->run;
    row_range objects = th_range(village->pack, SCENARIO_OBJECTS, run->scenario);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        run->states[object] = th_cell(village->pack, OBJECT_STATES, object);
    }
    run->won = false;
    run->log.count = 0;
    run->outcome_scenario = NONE;
}

void th_run_begin(thorp_village *village, uint32_t scenario, id_ref on_gold) {
    village->run.scenario = scenario;
    village->run.on_gold = on_gold;
    village->lost_run.count = 0;
    th_run_reset(village);
}
