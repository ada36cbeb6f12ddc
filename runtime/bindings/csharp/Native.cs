using System;
using System.Runtime.InteropServices;

namespace Thorp
{
    /// <summary>The functions of thorp.h, in its order. Text goes in as NUL-terminated UTF-8.</summary>
    internal static class Native
    {
#if THORP_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR)
        private const string Library = "__Internal";
#else
        private const string Library = "thorp";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_library_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr thorp_result_text(int result);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong thorp_id_hash(byte[] text);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_open_path(byte[] path, ref NativePackDesc desc, out PackHandle pack);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_open_descriptor(
            int descriptor, ulong offset, ulong length, ref NativePackDesc desc, out PackHandle pack);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_open_memory(
            byte[] data, UIntPtr size, ref NativePackDesc desc, out PackHandle pack);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void thorp_pack_close([Mirrors("thorp_pack")] IntPtr pack);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_verify_assets(PackHandle pack);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_describe(PackHandle pack, out NativePackInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_list_locales(
            PackHandle pack, [Out] NativeText[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_list_databases(
            PackHandle pack, [Out] NativeDatabase[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_database_list_items(
            PackHandle pack, ulong database, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_describe(
            PackHandle pack, ulong database, ulong item, byte[] locale, out NativeItemInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_former_ids(
            PackHandle pack, ulong database, ulong item, [Out] NativeText[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_lines(
            PackHandle pack, ulong database, ulong item, byte[] locale, [Out] NativeLine[] items, int capacity,
            out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_links(
            PackHandle pack, ulong database, ulong item, Link link, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_read_rules(
            PackHandle pack, ulong database, ulong item, out ItemRules rules);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_requirements(
            PackHandle pack, ulong database, ulong item, [Out] Requirement[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_requirement_list_choices(
            PackHandle pack, ulong database, ulong item, int index, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_opportunity_describe(
            PackHandle pack, ulong opportunity, out OpportunityInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_read_then(PackHandle pack, ulong choice, out Then then);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_list_effects(
            PackHandle pack, ulong choice, [Out] Effect[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_stat_describe(PackHandle pack, ulong stat, out StatInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_weather_read_weight(PackHandle pack, ulong weather, int month, out int weight);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_chapter_read_fallback(PackHandle pack, ulong chapter, out int fallback);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_opportunity_type_read_rank(PackHandle pack, ulong opportunityType, out int rank);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_database_list_fields(
            PackHandle pack, ulong database, [Out] NativeField[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_values(
            PackHandle pack, ulong database, ulong item, ulong field, byte[] locale, [Out] NativeValue[] items,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_behavior_list_fields(
            PackHandle pack, ulong behavior, [Out] NativeField[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_effect_list_fields(
            PackHandle pack, ulong choice, int index, [Out] NativeField[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_effect_list_values(
            PackHandle pack, ulong choice, int index, ulong field, byte[] locale, [Out] NativeValue[] items,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_pack_list_assets(
            PackHandle pack, [Out] NativeAsset[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_asset_find(PackHandle pack, byte[] path, out NativeAsset asset);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_scenario_read_background(PackHandle pack, ulong scenario, out NativeText path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_scenario_list_objects(
            PackHandle pack, ulong scenario, byte[] locale, [Out] NativeObject[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_object_list_states(
            PackHandle pack, ulong scenario, ulong @object, [Out] StateFrame[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_scenario_list_steps(
            PackHandle pack, ulong scenario, [Out] Step[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_step_read_message(
            PackHandle pack, ref Step step, byte[] locale, out NativeText message);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_step_list_postconditions(
            PackHandle pack, ref Step step, [Out] ObjectState[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_create(
            PackHandle pack, ref NativeVillageDesc desc, out VillageHandle village);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void thorp_village_destroy([Mirrors("thorp_village")] IntPtr village);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_describe(VillageHandle village, out NativeVillageInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_read_id(
            VillageHandle village, ulong database, ulong item, out NativeText id);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_roll(VillageHandle village, int below, out int value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_read_status(
            VillageHandle village, ulong database, ulong item, out ItemStatus status);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_stat_read(VillageHandle village, ulong stat, ulong villager, out int value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_stat_set(
            VillageHandle village, ulong stat, ulong villager, long value, out int stored);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_chapter_set(VillageHandle village, ulong chapter);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_day_generate(VillageHandle village, ref NativeDayDesc desc);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_day_describe(VillageHandle village, int day, out DayInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_day_list_destinations(
            VillageHandle village, int day, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_day_list_slots(
            VillageHandle village, int day, [Out] Slot[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_slot_describe(VillageHandle village, int day, ulong spawnpoint, out Slot slot);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_slot_list_made(
            VillageHandle village, int day, ulong spawnpoint, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_slot_open(VillageHandle village, ulong spawnpoint);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_slot_close(VillageHandle village);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_slot_list_offers(
            VillageHandle village, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_preview(VillageHandle village, ulong choice);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_list_previews(
            VillageHandle village, ulong choice, [Out] Preview[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_choose(VillageHandle village, ulong choice);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_make(VillageHandle village, ulong choice);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_choice_read_record(VillageHandle village, ulong choice, out ChoiceRecord record);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_start(VillageHandle village, ulong scenario);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_reset(VillageHandle village);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_leave(VillageHandle village);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_click(VillageHandle village, ulong @object, out Step step);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_drag(
            VillageHandle village, ulong @object, Id[] receivers, int receiverCount, out Step step);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_list_objects(
            VillageHandle village, [Out] ObjectState[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_list_outcome(
            VillageHandle village, [Out] ObjectState[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_list_log(
            VillageHandle village, [Out] Step[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_run_hint(VillageHandle village, int maxStates, out Hint hint);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_event_take(VillageHandle village, out VillageEvent villageEvent);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_event_list_values(
            PackHandle pack, ref VillageEvent villageEvent, ulong field, byte[] locale, [Out] NativeValue[] items,
            int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_opportunity_list_reasons(
            VillageHandle village, ulong opportunity, [Out] Reason[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_item_list_obstacles(
            VillageHandle village, ulong database, ulong item, [Out] Reason[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_day_list_passed_over(
            VillageHandle village, int minRank, [Out] Id[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_save_memory(
            VillageHandle village, [Out] byte[] items, UIntPtr capacity, out UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_save_path(VillageHandle village, byte[] path);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_save_open_memory(
            byte[] data, UIntPtr size, [Mirrors("thorp_allocator")] IntPtr allocator, out SaveHandle save);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_save_open_path(
            byte[] path, [Mirrors("thorp_allocator")] IntPtr allocator, out SaveHandle save);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void thorp_save_close([Mirrors("thorp_save")] IntPtr save);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_save_describe(SaveHandle save, out NativeSaveInfo info);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_load(VillageHandle village, SaveHandle save);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_list_findings(
            VillageHandle village, [Out] NativeFinding[] items, int capacity, out int count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_replay(VillageHandle village, out ReplayReport report);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_rewind(VillageHandle village, int day);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thorp_village_undo(VillageHandle village);
    }
}
