using System;
using System.Runtime.InteropServices;
using static Thorp.Interop;

namespace Thorp
{
    /// <summary>
    /// Baked content. It never changes, and threads may share it. A <c>locale</c> such as "fr_CA" or
    /// "fr-CA" falls back to "fr" and then to the source text, which null asks for.
    /// </summary>
    public sealed class Pack : IDisposable
    {
        private readonly PackHandle handle;
        private bool disposed;

        private Pack(PackHandle handle) { this.handle = handle; }

        /// <summary>The version of the native library.</summary>
        public static Version RuntimeVersion
        {
            get
            {
                int number = Native.thorp_library_version();
                return new Version(number / 10000, number / 100 % 100, number % 100);
            }
        }

        // A village keeps the handle itself open, so that cannot say whether the pack was disposed.
        internal PackHandle Handle => disposed ? throw new ObjectDisposedException(nameof(Pack)) : handle;

        /// <summary>Maps a file.</summary>
        public static Pack Open(string path, PackFlags flags = PackFlags.None)
        {
            NativePackDesc desc = Describe(flags);
            Check(Native.thorp_pack_open_path(Utf8(Required(path, nameof(path))), ref desc, out PackHandle opened));
            return new Pack(opened);
        }

        /// <summary>Opens a copy of the bytes, as from a Unity TextAsset or Godot's FileAccess.</summary>
        public static Pack Open(byte[] bytes, PackFlags flags = PackFlags.None)
        {
            var size = (UIntPtr)Required(bytes, nameof(bytes)).Length;
            NativePackDesc desc = Describe(flags | PackFlags.Copy);
            Check(Native.thorp_pack_open_memory(bytes, size, ref desc, out PackHandle opened));
            return new Pack(opened);
        }

        /// <summary>Maps part of a C file descriptor, as inside an APK. A length of 0 means up to the end.</summary>
        public static Pack OpenDescriptor(int descriptor, long offset, long length, PackFlags flags = PackFlags.None)
        {
            NativePackDesc desc = Describe(flags);
            Check(Native.thorp_pack_open_descriptor(
                descriptor, (ulong)offset, (ulong)length, ref desc, out PackHandle opened));
            return new Pack(opened);
        }

        /// <summary>The pack's memory goes once its villages are disposed too.</summary>
        public void Dispose()
        {
            if (!disposed)
            {
                disposed = true;
                handle.Dispose();
            }
        }

        // ---- Databases and items ----

        public PackInfo Info =>
            Read<NativePackInfo, PackInfo>(r => Native.thorp_pack_describe(Handle, out r.Value), n => new PackInfo(n));

        /// <summary>The locales that have a translation.</summary>
        public string[] GetLocales() =>
            ListText(r => Native.thorp_pack_list_locales(Handle, r.Items, r.Capacity, out r.Count));

        public DatabaseInfo[] GetDatabases() => List<NativeDatabase, DatabaseInfo>(
            r => Native.thorp_pack_list_databases(Handle, r.Items, r.Capacity, out r.Count), n => new DatabaseInfo(n));

        /// <summary>Chapters come in the author's order, scenarios in menu order, and others in ID order.</summary>
        public Id[] GetItems(Id database) =>
            List<Id>(r => Native.thorp_database_list_items(Handle, database, r.Items, r.Capacity, out r.Count));

        public ItemInfo GetItem(Id database, Id item, string locale = null) => Read<NativeItemInfo, ItemInfo>(
            r => Native.thorp_item_describe(Handle, database, item, Locale(locale), out r.Value), n => new ItemInfo(n));

        public string[] GetFormerIds(Id database, Id item) =>
            ListText(r => Native.thorp_item_list_former_ids(Handle, database, item, r.Items, r.Capacity, out r.Count));

        /// <summary>An opportunity's conversation, or the reply to a choice.</summary>
        public Line[] GetLines(Id database, Id item, string locale = null) => List<NativeLine, Line>(
            r => Native.thorp_item_list_lines(Handle, database, item, Locale(locale), r.Items, r.Capacity, out r.Count),
            n => new Line(n));

        public Id[] GetLinks(Id database, Id item, Link link) =>
            List<Id>(r => Native.thorp_item_list_links(Handle, database, item, link, r.Items, r.Capacity, out r.Count));

        public ItemRules GetRules(Id database, Id item)
        {
            Check(Native.thorp_item_read_rules(Handle, database, item, out ItemRules rules));
            return rules;
        }

        /// <summary>The values that one of the item's filters lets through; empty for any.</summary>
        public FilterValue[] GetFilter(Id database, Id item, Filter filter) => List<FilterValue>(
            r => Native.thorp_item_list_filter(Handle, database, item, filter, r.Items, r.Capacity, out r.Count));

        public Requirement[] GetRequirements(Id database, Id item) => List<Requirement>(
            r => Native.thorp_item_list_requirements(Handle, database, item, r.Items, r.Capacity, out r.Count));

        /// <summary>The choices that one of the item's requirements counts, or waits after.</summary>
        public Id[] GetRequirementChoices(Id database, Id item, int index) => List<Id>(r =>
            Native.thorp_requirement_list_choices(Handle, database, item, index, r.Items, r.Capacity, out r.Count));

        // ---- What each built-in database adds ----

        public OpportunityInfo GetOpportunity(Id opportunity)
        {
            Check(Native.thorp_opportunity_describe(Handle, opportunity, out OpportunityInfo info));
            return info;
        }

        public Then GetThen(Id choice)
        {
            Check(Native.thorp_choice_read_then(Handle, choice, out Then then));
            return then;
        }

        public Effect[] GetEffects(Id choice) =>
            List<Effect>(r => Native.thorp_choice_list_effects(Handle, choice, r.Items, r.Capacity, out r.Count));

        public StatInfo GetStat(Id stat)
        {
            Check(Native.thorp_stat_describe(Handle, stat, out StatInfo info));
            return info;
        }

        /// <summary>In thousandths, for a month from 1 to 12.</summary>
        public int GetWeatherWeight(Id weather, int month)
        {
            Check(Native.thorp_weather_read_weight(Handle, weather, month, out int weight));
            return weight;
        }

        public StoryFlags GetStoryFlags(Id database, Id item)
        {
            Check(Native.thorp_item_read_story_flags(Handle, database, item, out StoryFlags flags));
            return flags;
        }

        public bool IsFallbackChapter(Id chapter)
        {
            Check(Native.thorp_chapter_read_fallback(Handle, chapter, out int fallback));
            return fallback != 0;
        }

        public int GetRank(Id opportunityType)
        {
            Check(Native.thorp_opportunity_type_read_rank(Handle, opportunityType, out int rank));
            return rank;
        }

        // ---- The game's own fields ----

        public Field[] GetFields(Id database) =>
            Fields(r => Native.thorp_database_list_fields(Handle, database, r.Items, r.Capacity, out r.Count));

        /// <summary>One value for a plain field, none for an absent one, and any number for a list.</summary>
        public FieldValue[] GetValues(Id database, Id item, Id field, string locale = null) => Values(r =>
            Native.thorp_item_list_values(
                Handle, database, item, field, Locale(locale), r.Items, r.Capacity, out r.Count));

        /// <summary>The arguments that a behavior takes.</summary>
        public Field[] GetBehaviorFields(Id behavior) =>
            Fields(r => Native.thorp_behavior_list_fields(Handle, behavior, r.Items, r.Capacity, out r.Count));

        /// <summary>The arguments that are written in one of a choice's effects.</summary>
        public Field[] GetEffectFields(Id choice, int index) =>
            Fields(r => Native.thorp_effect_list_fields(Handle, choice, index, r.Items, r.Capacity, out r.Count));

        /// <summary>One of those arguments as it was written.</summary>
        public FieldValue[] GetEffectValues(Id choice, int index, Id field, string locale = null) => Values(r =>
            Native.thorp_effect_list_values(
                Handle, choice, index, field, Locale(locale), r.Items, r.Capacity, out r.Count));

        /// <summary>An argument of <see cref="Village.OnBehavior"/>, with a range rolled.</summary>
        public FieldValue[] GetArgument(VillageEvent behavior, Id field, string locale = null) => Values(r =>
            Native.thorp_event_list_values(
                Handle, ref behavior, field, Locale(locale), r.Items, r.Capacity, out r.Count));

        // ---- Assets ----

        /// <summary>From the content folder, with forward slashes.</summary>
        public string[] GetAssetPaths() => List<NativeAsset, string>(
            r => Native.thorp_pack_list_assets(Handle, r.Items, r.Capacity, out r.Count), n => n.Path.ToString());

        /// <summary>A copy of an asset's bytes, or null unless the pack was baked with --embed-assets.</summary>
        public byte[] ReadAsset(string path) => Read<NativeAsset, byte[]>(
            r => Native.thorp_asset_find(Handle, Utf8(Required(path, nameof(path)).Normalize()), out r.Value),
            n => n.Data == IntPtr.Zero ? null : Copy(n.Data, n.Size));

        /// <summary>Throws if an embedded asset is damaged, which opening does not check.</summary>
        public void VerifyAssets() => Check(Native.thorp_pack_verify_assets(Handle));

        // ---- Scenarios ----

        /// <summary>An asset's path; empty if there is none.</summary>
        public string GetBackground(Id scenario) =>
            ReadText(r => Native.thorp_scenario_read_background(Handle, scenario, out r.Value));

        /// <summary>In drawing order.</summary>
        public SceneObject[] GetObjects(Id scenario, string locale = null) => List<NativeObject, SceneObject>(
            r => Native.thorp_scenario_list_objects(Handle, scenario, Locale(locale), r.Items, r.Capacity, out r.Count),
            n => new SceneObject(n));

        /// <summary>The object starts in the first.</summary>
        public StateFrame[] GetStates(Id scenario, Id sceneObject) => List<StateFrame>(
            r => Native.thorp_object_list_states(Handle, scenario, sceneObject, r.Items, r.Capacity, out r.Count));

        public Step[] GetSteps(Id scenario) =>
            List<Step>(r => Native.thorp_scenario_list_steps(Handle, scenario, r.Items, r.Capacity, out r.Count));

        /// <summary>Empty for a move that matches no step.</summary>
        public string GetMessage(Step step, string locale = null) =>
            ReadText(r => Native.thorp_step_read_message(Handle, ref step, Locale(locale), out r.Value));

        public ObjectState[] GetPostconditions(Step step) => List<ObjectState>(
            r => Native.thorp_step_list_postconditions(Handle, ref step, r.Items, r.Capacity, out r.Count));

        private static NativePackDesc Describe(PackFlags flags) =>
            new NativePackDesc { Size = Marshal.SizeOf<NativePackDesc>(), Flags = flags };

        // CultureInfo.Name has a hyphen where gettext has an underscore.
        private static byte[] Locale(string name) => Utf8(name?.Replace('-', '_'));

        private static Field[] Fields(Func<Many<NativeField>, int> call) => List(call, n => new Field(n));

        private static FieldValue[] Values(Func<Many<NativeValue>, int> call) => List(call, n => new FieldValue(n));
    }
}
