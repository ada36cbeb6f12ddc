/* The content's IDs, for thorp.h. Written by `thorp bake --header`; do not edit.
 * It may be included twice, and beside the header of another pack. */
#include <stdint.h>

#define GAME_opportunities_DB UINT64_C(0x3DF239A4A46D3CC1)
#define GAME_opportunities_ID_ferry UINT64_C(0xD152CE34FF76FB2B)
#define GAME_opportunities_ID_gulls UINT64_C(0xBE6BE3F3A52619DC)
#define GAME_opportunities_ID_quarrel UINT64_C(0x22D10A7A125F8F7B)
#define GAME_opportunities_ID_supper UINT64_C(0xC6A5FCDFCD3E938F)

#define GAME_villagers_DB UINT64_C(0xEC8AAB566D7AF4E1)
#define GAME_villagers_ID_jory UINT64_C(0x1582DC3BEEC21A85)
#define GAME_villagers_ID_maren UINT64_C(0xB0CE8939F9E2BAB0)
#define GAME_villagers_ID_pedlar UINT64_C(0x3AAD70D3DEC4FE10)

#define GAME_destinations_DB UINT64_C(0xD9262BAC95556FF2)
#define GAME_destinations_ID_inn UINT64_C(0xC5D35BF631FA5BA8)
#define GAME_destinations_ID_pier UINT64_C(0xFA67543038F2AE95)

#define GAME_choices_DB UINT64_C(0xDDA356C0AE2C803D)
#define GAME_choices_ID_bell UINT64_C(0x4EFCDF2956152338)
#define GAME_choices_ID_drift UINT64_C(0x3C392E390B9E1C0B)
#define GAME_choices_ID_ferry_DOT_news UINT64_C(0x146C1AE9213C70A7) /* "ferry.news" */
#define GAME_choices_ID_fish UINT64_C(0x2CAE82919F90DD16)
#define GAME_choices_ID_give UINT64_C(0x8F471C019C47589B)
#define GAME_choices_ID_give_DOT_again UINT64_C(0x553154B099B3C6D9) /* "give.again" */
#define GAME_choices_ID_give_DOT_loved UINT64_C(0xA339C9D241074800) /* "give.loved" */
#define GAME_choices_ID_give_DOT_thanks UINT64_C(0x931E8D5790B84025) /* "give.thanks" */
#define GAME_choices_ID_jory_DOT_hello UINT64_C(0xFEC31CBEF7BE35D0) /* "jory.hello" */
#define GAME_choices_ID_leave UINT64_C(0x198FB9EF9C78A954)
#define GAME_choices_ID_letter UINT64_C(0x45895C4BE5EFFD0B)
#define GAME_choices_ID_maren_DOT_nets UINT64_C(0x2B09ABC65736881F) /* "maren.nets" */
#define GAME_choices_ID_maren_DOT_wet UINT64_C(0x652DCB0775058ACB) /* "maren.wet" */
#define GAME_choices_ID_maren_DOT_wet_DOT_agree UINT64_C(0x2577828AAA2F4B5E) /* "maren.wet.agree" */
#define GAME_choices_ID_quarrel_DOT_ask UINT64_C(0x7C69EA38EA52D559) /* "quarrel.ask" */
#define GAME_choices_ID_quarrel_DOT_more UINT64_C(0xD8FC7FC314634AA2) /* "quarrel.more" */
#define GAME_choices_ID_quarrel_DOT_other UINT64_C(0x100DFF00CF96E9FE) /* "quarrel.other" */
#define GAME_choices_ID_quarrel_DOT_pay UINT64_C(0x0A1994BD2557C7D4) /* "quarrel.pay" */
#define GAME_choices_ID_quarrel_DOT_scold UINT64_C(0x8BE3B0D4C657D02D) /* "quarrel.scold" */
#define GAME_choices_ID_quarrel_DOT_sulk UINT64_C(0x6BA1C4CC80726B8B) /* "quarrel.sulk" */
#define GAME_choices_ID_rent UINT64_C(0x19F62461C362BFA5)
#define GAME_choices_ID_sail UINT64_C(0xDF62C278579E5F16)
#define GAME_choices_ID_secret UINT64_C(0xC264A199C0366FBD)
#define GAME_choices_ID_storm UINT64_C(0x8A5E0A9570A5CBEF)

#define GAME_chapters_DB UINT64_C(0x10D543DAC838F4E8)
#define GAME_chapters_ID_arrival UINT64_C(0xDE7A8BF2FE473B65)

#define GAME_weathers_DB UINT64_C(0x9721FD3094341988)
#define GAME_weathers_ID_sleet UINT64_C(0x029F008AFD213D25)
#define GAME_weathers_ID_sun UINT64_C(0x50A63C9C43C0F70F)

#define GAME_stats_DB UINT64_C(0x4DAEAC33BAF3AD7D)
#define GAME_stats_ID_coins UINT64_C(0xC2DCDD013D086D01)
#define GAME_stats_ID_eels UINT64_C(0xA9909284F7EBE762)
#define GAME_stats_ID_luck UINT64_C(0xF63E3B95AEB7298B)
#define GAME_stats_ID_trust UINT64_C(0x793BAE1736220EB3)

#define GAME_opportunityTypes_DB UINT64_C(0x5328F23B48569C67)
#define GAME_opportunityTypes_ID_errand UINT64_C(0x2FEEC3052F404BE5)
#define GAME_opportunityTypes_ID_filler UINT64_C(0x4ECE77996A9D6F93)
#define GAME_opportunityTypes_ID_mainStory UINT64_C(0x8187F0A56464E8C7)
#define GAME_opportunityTypes_ID_sideStory UINT64_C(0x13391F18E527D4E6)

#define GAME_spawnpoints_DB UINT64_C(0xA9E56E51614AD03C)
#define GAME_spawnpoints_ID_buoy UINT64_C(0x9C1DADF0629270BA)
#define GAME_spawnpoints_ID_hearth UINT64_C(0x1851C2D41D54BB06)
#define GAME_spawnpoints_ID_steps UINT64_C(0xE8F14D113743BD9D)

#define GAME_behaviors_DB UINT64_C(0x53D12FA46D79DF60)
#define GAME_behaviors_ID_post UINT64_C(0x75576702C69E446C)
#define GAME_behaviors_ID_post_ARG_from UINT64_C(0x77A39ABA3E46A19E)
#define GAME_behaviors_ID_post_ARG_pages UINT64_C(0xC431ECA19FE656C8)

#define GAME_scenarios_DB UINT64_C(0xE08AC9C7E49C99E3)
#define GAME_scenarios_ID_knot UINT64_C(0x76AB73CAE7185F05)
#define GAME_scenarios_ID_knot_OBJECT_rope UINT64_C(0x40DC1ECA55FDA12C)
#define GAME_scenarios_ID_knot_OBJECT_rope_STATE_tied UINT64_C(0x22A885A7A283F8E5)
#define GAME_scenarios_ID_knot_OBJECT_rope_STATE_loose UINT64_C(0xD792C9A3B149C422)

#define GAME_months_DB UINT64_C(0x0F8422CCA9F6C848)
#define GAME_months_ID_thaw UINT64_C(0xEC3F213C0E8E3DDB)
#define GAME_months_ID_frost UINT64_C(0x9F87FB52E21B5D64)

#define GAME_weekdays_DB UINT64_C(0x7CFCB2C924171E0C)
#define GAME_weekdays_ID_netday UINT64_C(0xFFAA872BD3FEC214)
#define GAME_weekdays_ID_saltday UINT64_C(0x502ECCABECBFD086)
#define GAME_weekdays_ID_restday UINT64_C(0x07252D3E45AE216A)

#define GAME_phases_DB UINT64_C(0xC927229594A01C41)
#define GAME_phases_ID_morning UINT64_C(0x7532B28F37EA047E)
#define GAME_phases_ID_noon UINT64_C(0xBE540DBC011E9A8A)
#define GAME_phases_ID_evening UINT64_C(0x1E6A30AC96E050D2)

#define GAME_conditions_DB UINT64_C(0xF5B4A9D7D7D982D2)
#define GAME_conditions_ID_calm UINT64_C(0xA7C5469CBAAE1E79)
#define GAME_conditions_ID_fair UINT64_C(0x4397AD67BEE096F4)
#define GAME_conditions_ID_friend UINT64_C(0x698798390C788B3B)

#define GAME_schedules_DB UINT64_C(0xC611F17E1E500B57)
#define GAME_schedules_ID_jory_DOT_rest UINT64_C(0x241579482376075E) /* "jory.rest" */
#define GAME_schedules_ID_jory_DOT_work UINT64_C(0x78D77C2AC0BC91E7) /* "jory.work" */
#define GAME_schedules_ID_maren_DOT_rest UINT64_C(0xEF04590A961D03D6) /* "maren.rest" */
#define GAME_schedules_ID_maren_DOT_work UINT64_C(0xBAD94B34CE15CFB8) /* "maren.work" */
#define GAME_schedules_ID_pedlar_DOT_fair UINT64_C(0x32EDEA02FB4C9BF1) /* "pedlar.fair" */

#define GAME_recipes_DB UINT64_C(0x6CF3BA44F156D5F0)
#define GAME_recipes_FIELD_cooks UINT64_C(0x998005BEAF06A69C)
#define GAME_recipes_FIELD_hot UINT64_C(0xA35FF0E208028778)
#define GAME_recipes_FIELD_price UINT64_C(0x15D5975255A08470)
#define GAME_recipes_ID_broth UINT64_C(0x7874505B227A1E53)
#define GAME_recipes_ID_pie UINT64_C(0xEC1BD73B6E74E6DE)
