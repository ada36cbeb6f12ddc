using System;
using System.Runtime.InteropServices;
using static Thorp.Interop;

namespace Thorp
{
    /// <summary>How a village starts, and how much of its past it keeps.</summary>
    public sealed class VillageOptions
    {
        /// <summary>Any text; null for a fresh UUID.</summary>
        public string Seed { get; set; }

        /// <summary>Decisions already taken.</summary>
        public int Counter { get; set; }

        /// <summary>Days to keep, today among them; 0 for all.</summary>
        public int HistoryDays { get; set; }

        /// <summary>Days of calls to keep for replay and undo, at least; 0 for all.</summary>
        public int JournalDays { get; set; }

        public VillageFlags Flags { get; set; }
    }

    /// <summary>
    /// One game on a pack, for one thread at a time. A call that the rules refuse throws
    /// <see cref="ThorpException"/> and changes nothing. A <c>day</c> of null means today.
    /// </summary>
    public sealed partial class Village : IDisposable
    {
        private readonly VillageHandle handle;

        public Village(Pack pack, string seed) : this(pack, new VillageOptions { Seed = seed }) { }

        public Village(Pack pack, VillageOptions options = null)
        {
            Pack = Required(pack, nameof(pack));
            handle = Create(pack.Handle, options ?? new VillageOptions());
            Run = new ScenarioRun(this);
        }

        public Pack Pack { get; }

        /// <summary>The scenario that is being played.</summary>
        public ScenarioRun Run { get; }

        public VillageInfo Info => Read<NativeVillageInfo, VillageInfo>(
            r => Native.thorp_village_describe(handle, out r.Value), n => new VillageInfo(n));

        /// <summary>The current chapter.</summary>
        public Id Chapter
        {
            get => Info.Chapter;
            set => Played(Native.thorp_chapter_set(handle, value));
        }

        internal VillageHandle Handle => handle;

        public void Dispose()
        {
            waiting.Clear();
            handle.Dispose();
        }

        /// <summary>An ID's text. Unlike the pack, a village knows the dormant IDs that a save brought.</summary>
        public string GetIdText(Id database, Id item) =>
            ReadText(r => Native.thorp_village_read_id(handle, database, item, out r.Value));

        /// <summary>A number from 0 to <paramref name="below"/> - 1, which replays with the game.</summary>
        public int Roll(int below)
        {
            Played(Native.thorp_village_roll(handle, below, out int value));
            return value;
        }

        public ItemStatus GetStatus(Id database, Id item)
        {
            Check(Native.thorp_item_read_status(handle, database, item, out ItemStatus status));
            return status;
        }

        public bool IsEnabled(Id database, Id item) => (GetStatus(database, item) & ItemStatus.Enabled) != 0;

        public bool IsAvailable(Id database, Id item) => (GetStatus(database, item) & ItemStatus.Available) != 0;

        /// <summary>Name a villager exactly when the stat is per villager.</summary>
        public int GetStat(Id stat, Id villager = default(Id))
        {
            Check(Native.thorp_stat_read(handle, stat, villager, out int value));
            return value;
        }

        /// <summary>Returns the value as it was clamped.</summary>
        public int SetStat(Id stat, long value, Id villager = default(Id))
        {
            Played(Native.thorp_stat_set(handle, stat, villager, value, out int stored));
            return stored;
        }

        // ---- Days ----

        /// <summary>By default, the day after the current date, with its weather drawn.</summary>
        public DayInfo GenerateDay(DateTime? date = null, Id weather = default(Id))
        {
            var desc = new NativeDayDesc
            {
                Size = Marshal.SizeOf<NativeDayDesc>(),
                Date = date.HasValue ? new NativeDate(date.Value) : default(NativeDate),
                Weather = weather,
            };
            Check(Native.thorp_day_generate(handle, ref desc));
            DayInfo day = GetDay();
            RaiseEvents();
            return day;
        }

        public DayInfo GetDay(int? day = null)
        {
            Check(Native.thorp_day_describe(handle, Number(day), out DayInfo info));
            return info;
        }

        public Id[] GetDestinations(int? day = null) =>
            List<Id>(r => Native.thorp_day_list_destinations(handle, Number(day), r.Items, r.Capacity, out r.Count));

        /// <summary>By destination, and then by spawnpoint.</summary>
        public Slot[] GetSlots(int? day = null) =>
            List<Slot>(r => Native.thorp_day_list_slots(handle, Number(day), r.Items, r.Capacity, out r.Count));

        public Slot GetSlot(Id spawnpoint, int? day = null)
        {
            Check(Native.thorp_slot_describe(handle, Number(day), spawnpoint, out Slot slot));
            return slot;
        }

        /// <summary>The choices that were made at a slot, in order.</summary>
        public Id[] GetChoicesMade(Id spawnpoint, int? day = null) => List<Id>(
            r => Native.thorp_slot_list_made(handle, Number(day), spawnpoint, r.Items, r.Capacity, out r.Count));

        // ---- Opportunities and choices ----

        /// <summary>Opens one of today's live slots, and returns the choices that it offered on opening.</summary>
        public Id[] Open(Id spawnpoint)
        {
            Check(Native.thorp_slot_open(handle, spawnpoint));
            Id[] offers = GetOffers();
            RaiseEvents();
            return offers;
        }

        /// <summary>Closes the open slot.</summary>
        public void CloseSlot() => Played(Native.thorp_slot_close(handle));

        /// <summary>The choices that the open slot offers now, in the author's order.</summary>
        public Id[] GetOffers() =>
            List<Id>(r => Native.thorp_slot_list_offers(handle, r.Items, r.Capacity, out r.Count));

        /// <summary>What an offered choice could do to stats.</summary>
        public Preview[] GetPreviews(Id choice) =>
            List<Preview>(r => Native.thorp_choice_list_previews(handle, choice, r.Items, r.Capacity, out r.Count));

        /// <summary>The same, and raises <see cref="OnChoicePreviewed"/>.</summary>
        public Preview[] PreviewChoice(Id choice)
        {
            Preview[] previews = GetPreviews(choice);
            Played(Native.thorp_choice_preview(handle, choice));
            return previews;
        }

        /// <summary>Answers the open slot with a choice that it offers.</summary>
        public void Choose(Id choice) => Played(Native.thorp_choice_choose(handle, choice));

        /// <summary>Makes any choice, available or not, outside any opportunity.</summary>
        public void Make(Id choice) => Played(Native.thorp_choice_make(handle, choice));

        public ChoiceRecord GetRecord(Id choice)
        {
            Check(Native.thorp_choice_read_record(handle, choice, out ChoiceRecord record));
            return record;
        }

        // ---- Explaining today ----

        /// <summary>Why an opportunity is or is not in today's village.</summary>
        public Reason[] GetReasons(Id opportunity) => List<Reason>(
            r => Native.thorp_opportunity_list_reasons(handle, opportunity, r.Items, r.Capacity, out r.Count));

        /// <summary>Why an item is not available now; empty if it is.</summary>
        public Reason[] GetObstacles(Id database, Id item) => List<Reason>(
            r => Native.thorp_item_list_obstacles(handle, database, item, r.Items, r.Capacity, out r.Count));

        /// <summary>The candidates of at least a rank that lost their villager or their slots today.</summary>
        public Id[] GetPassedOver(int minRank = int.MinValue) =>
            List<Id>(r => Native.thorp_day_list_passed_over(handle, minRank, r.Items, r.Capacity, out r.Count));

        // ---- Saves and replay ----

        public byte[] Save()
        {
            Check(Native.thorp_village_save_memory(handle, null, UIntPtr.Zero, out UIntPtr size));
            var bytes = new byte[(long)size];
            Check(Native.thorp_village_save_memory(handle, bytes, size, out size));
            return bytes;
        }

        /// <summary>Writes beside the file and renames over it, so that a failure leaves an older save whole.</summary>
        public void Save(string path) =>
            Check(Native.thorp_village_save_path(handle, Utf8(Required(path, nameof(path)))));

        /// <summary>Replaces the game with a saved one, and returns what has changed in the pack since.</summary>
        public Finding[] Load(SavedGame save)
        {
            Restored(Native.thorp_village_load(handle, Required(save, nameof(save)).Handle));
            return List<NativeFinding, Finding>(
                r => Native.thorp_village_list_findings(handle, r.Items, r.Capacity, out r.Count), n => new Finding(n));
        }

        public Finding[] Load(byte[] bytes)
        {
            using (SavedGame save = SavedGame.Open(bytes))
            {
                return Load(save);
            }
        }

        public Finding[] Load(string path)
        {
            using (SavedGame save = SavedGame.Open(path))
            {
                return Load(save);
            }
        }

        /// <summary>Plays the journal again on the side. False if a day differs, or none could be played.</summary>
        public bool Replay(out ReplayReport report)
        {
            int result = Native.thorp_village_replay(handle, out report);
            if (result != (int)ErrorCode.Diverged && result != (int)ErrorCode.NoJournal)
            {
                Check(result);
            }
            return result == Constants.Ok;
        }

        /// <summary>Goes back to just after a day was generated (0 for the start).</summary>
        public void Rewind(int day) => Restored(Native.thorp_village_rewind(handle, day));

        /// <summary>Takes back the last call that changed the village.</summary>
        public void Undo() => Restored(Native.thorp_village_undo(handle));

        private static int Number(int? day) =>
            day < 0 ? throw new ThorpException(ErrorCode.NoDay) : day ?? Constants.Today;

        private static VillageHandle Create(PackHandle pack, VillageOptions options)
        {
            GCHandle seed = GCHandle.Alloc(Utf8(options.Seed), GCHandleType.Pinned);
            try
            {
                var desc = new NativeVillageDesc
                {
                    Size = Marshal.SizeOf<NativeVillageDesc>(),
                    Flags = options.Flags,
                    Seed = options.Seed == null ? IntPtr.Zero : seed.AddrOfPinnedObject(),
                    Counter = options.Counter,
                    HistoryDays = options.HistoryDays,
                    JournalDays = options.JournalDays,
                };
                Check(Native.thorp_village_create(pack, ref desc, out VillageHandle village));
                village.Hold(pack);
                return village;
            }
            finally
            {
                seed.Free();
            }
        }
    }
}
