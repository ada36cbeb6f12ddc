/* The content's IDs, for thorp.h. Written by `thorp bake --header`; do not edit.
 * It may be included twice, and beside the header of another pack. */
#include <stdint.h>

#define GAME_opportunities_DB UINT64_C(0x3DF239A4A46D3CC1)
#define GAME_opportunities_ID_climb UINT64_C(0x8BBC6E394AE5D96B)
#define GAME_opportunities_ID_gossip UINT64_C(0x18FED59FC01E6706)
#define GAME_opportunities_ID_market UINT64_C(0xB42BF6DA21870F44)
#define GAME_opportunities_ID_plea UINT64_C(0xD2B2A688BB0DF329)

#define GAME_villagers_DB UINT64_C(0xEC8AAB566D7AF4E1)
#define GAME_villagers_FIELD_age UINT64_C(0x079E54A37764F091)
#define GAME_villagers_ID_Noe_ACUTE UINT64_C(0x421BC97EC1904F23) /* "Noé" */
#define GAME_villagers_ID_keeper UINT64_C(0x295D8B7C32CB3D55)

#define GAME_destinations_DB UINT64_C(0xD9262BAC95556FF2)
#define GAME_destinations_ID_light UINT64_C(0x25B013FA8DCA2A19)
#define GAME_destinations_ID_quay UINT64_C(0xC0036F0733A6FEAA)

#define GAME_choices_DB UINT64_C(0xDDA356C0AE2C803D)
#define GAME_choices_ID_buy UINT64_C(0xA539BE6C7B5636E0)
#define GAME_choices_ID_key UINT64_C(0xBBEA0D63A05165E3)
#define GAME_choices_ID_later UINT64_C(0x990E0AD09DB4530B)
#define GAME_choices_ID_lit UINT64_C(0x175E35DD034839D8)
#define GAME_choices_ID_nod UINT64_C(0x9513D16E9524D93C)
#define GAME_choices_ID_try UINT64_C(0xE56B023BFEB73EBD)

#define GAME_chapters_DB UINT64_C(0x10D543DAC838F4E8)
#define GAME_chapters_ID_ebb UINT64_C(0x9820C7390F1BB2CE)
#define GAME_chapters_ID_flood UINT64_C(0x0061CF58FD445971)

#define GAME_weathers_DB UINT64_C(0x9721FD3094341988)
#define GAME_weathers_ID_calm UINT64_C(0xA7C5469CBAAE1E79)
#define GAME_weathers_ID_gale UINT64_C(0xF5DA7EEACA3BE629)

#define GAME_stats_DB UINT64_C(0x4DAEAC33BAF3AD7D)
#define GAME_stats_ID_coins UINT64_C(0xC2DCDD013D086D01)
#define GAME_stats_ID_trust UINT64_C(0x793BAE1736220EB3)

#define GAME_opportunityTypes_DB UINT64_C(0x5328F23B48569C67)
#define GAME_opportunityTypes_ID_filler UINT64_C(0x4ECE77996A9D6F93)
#define GAME_opportunityTypes_ID_mainStory UINT64_C(0x8187F0A56464E8C7)
#define GAME_opportunityTypes_ID_sideStory UINT64_C(0x13391F18E527D4E6)
#define GAME_opportunityTypes_ID_urgent UINT64_C(0x50DB17CEDFFA66BA)

#define GAME_spawnpoints_DB UINT64_C(0xA9E56E51614AD03C)
#define GAME_spawnpoints_ID_fish_SPACE_stall UINT64_C(0xD4028DA93516078C) /* "fish stall" */
#define GAME_spawnpoints_ID_lantern UINT64_C(0x125635FE53A79F05)
#define GAME_spawnpoints_ID_steps UINT64_C(0xE8F14D113743BD9D)

#define GAME_behaviors_DB UINT64_C(0x53D12FA46D79DF60)
#define GAME_behaviors_ID_give UINT64_C(0x8F471C019C47589B)
#define GAME_behaviors_ID_give_ARG_catch UINT64_C(0x44F9F96A3A892C81)
#define GAME_behaviors_ID_give_ARG_count UINT64_C(0x810A33751161C4F1)
#define GAME_behaviors_ID_give_ARG_crates UINT64_C(0x0C20712DF344B20B)
#define GAME_behaviors_ID_give_ARG_remark UINT64_C(0x9FA8CB48614E48D9)

#define GAME_scenarios_DB UINT64_C(0xE08AC9C7E49C99E3)
#define GAME_scenarios_ID_lamp UINT64_C(0xEC70FC4C61015A4D)
#define GAME_scenarios_ID_lamp_OBJECT_wick UINT64_C(0x92E2897C7928F07B)
#define GAME_scenarios_ID_lamp_OBJECT_wick_STATE_dry UINT64_C(0x2A6BEC1C55FDBD59)
#define GAME_scenarios_ID_lamp_OBJECT_wick_STATE_oiled UINT64_C(0x90DF7182B9B49B24)
#define GAME_scenarios_ID_lamp_OBJECT_wick_STATE_burning UINT64_C(0x33850CB1A79536A3)
#define GAME_scenarios_ID_lamp_OBJECT_can UINT64_C(0xD00AF48F8D865B60)
#define GAME_scenarios_ID_lamp_OBJECT_can_STATE_shut UINT64_C(0x84719733E264EA31)
#define GAME_scenarios_ID_lamp_OBJECT_can_STATE_open UINT64_C(0xC9BC8D80239B020D)
#define GAME_scenarios_ID_lamp_OBJECT_match UINT64_C(0xAFC957097F63DDD0)
#define GAME_scenarios_ID_lamp_OBJECT_match_STATE_lit UINT64_C(0x175E35DD034839D8)

#define GAME_berths_DB UINT64_C(0xE4A676CB4EDF7AF4)
#define GAME_berths_ID_north UINT64_C(0x6D559929597EDDFE)

#define GAME_catches_DB UINT64_C(0xC6190F6FD19EBCEF)
#define GAME_catches_FIELD_code UINT64_C(0x04939D9A1B2DB88E)
#define GAME_catches_FIELD_fresh UINT64_C(0xDAC7AA6C458A90AE)
#define GAME_catches_FIELD_icon UINT64_C(0xB70A6634E60BD744)
#define GAME_catches_FIELD_pounds UINT64_C(0xEFA8592BFE3925D7)
#define GAME_catches_FIELD_sellers UINT64_C(0x1B851107DE278D90)
#define GAME_catches_FIELD_tale UINT64_C(0x624D81B91121CC55)
#define GAME_catches_ID_hake UINT64_C(0x2821AC1BB878F147)
