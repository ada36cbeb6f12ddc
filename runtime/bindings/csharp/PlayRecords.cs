// What a village and a save report. thorp.h explains each member.
using System;

#pragma warning disable 169, 649 // the native library writes these fields

namespace Thorp
{
    /// <summary>Where a game stands.</summary>
    public sealed class VillageInfo
    {
        internal VillageInfo(NativeVillageInfo native)
        {
            StateHash = native.StateHash;
            Chapter = native.Chapter;
            OpenSpawnpoint = native.OpenSpawnpoint;
            OpenOpportunity = native.OpenOpportunity;
            Scenario = native.Scenario;
            OnGold = native.OnGold;
            Won = native.Won != 0;
            Counter = native.Counter;
            Day = native.Day;
            FirstDay = native.FirstDay;
            Seed = native.Seed.ToString();
        }

        public ulong StateHash { get; }
        public Id Chapter { get; }
        public Id OpenSpawnpoint { get; }
        public Id OpenOpportunity { get; }
        public Id Scenario { get; }
        public Id OnGold { get; }
        public bool Won { get; }
        public int Counter { get; }
        public int Day { get; }
        public int FirstDay { get; }
        public string Seed { get; }
    }

    /// <summary>Enough for a menu of saves. The date is null before the first day.</summary>
    public sealed class SaveInfo
    {
        internal SaveInfo(NativeSaveInfo native)
        {
            RulesHash = native.RulesHash;
            FormatVersion = native.FormatVersion;
            Day = native.Day;
            Date = native.Date.ToDateTime();
            Project = native.Project.ToString();
            Version = native.Version.ToString();
            Seed = native.Seed.ToString();
            Chapter = native.Chapter.ToString();
        }

        public ulong RulesHash { get; }
        public int FormatVersion { get; }
        public int Day { get; }
        public DateTime? Date { get; }
        public string Project { get; }
        public string Version { get; }
        public string Seed { get; }
        public string Chapter { get; }
    }

    /// <summary>Something that a load found changed in the pack.</summary>
    public sealed class Finding
    {
        internal Finding(NativeFinding native)
        {
            Kind = native.Kind;
            Database = native.Database;
            Item = native.Item;
            Other = native.Other;
            Before = native.Before;
            After = native.After;
            Text = native.Text.ToString();
        }

        public FindingKind Kind { get; }
        public Id Database { get; }
        public Id Item { get; }
        public Id Other { get; }
        public int Before { get; }
        public int After { get; }
        public string Text { get; }
    }

    /// <summary>A day that was generated.</summary>
    [Mirrors("thorp_day_info")]
    public readonly struct DayInfo
    {
        public readonly Id Weather, Chapter;
        private readonly NativeDate date;
        public readonly int Number;
        private readonly int weekday;
        public readonly int DestinationCount, SlotCount;

        public DateTime Date => date.ToDateTime().GetValueOrDefault();
    }

    /// <summary>A spawnpoint on one day, and who stands there.</summary>
    [Mirrors("thorp_slot")]
    public readonly struct Slot
    {
        public readonly Id Destination, Spawnpoint, Villager, Opportunity;
        public readonly SlotFlags Flags;
        public readonly int ChoiceCount;

        public bool IsEmpty => Opportunity.IsNone;
        public bool IsLive => (Flags & SlotFlags.Live) != 0;
        public bool WasOpened => (Flags & SlotFlags.Opened) != 0;
        public bool WasAnswered => (Flags & SlotFlags.Answered) != 0;
    }

    /// <summary>The lowest and highest value that a stat can have after a choice.</summary>
    [Mirrors("thorp_preview")]
    public readonly struct Preview
    {
        public readonly Id Stat, Villager;
        public readonly int Min, Max;
    }

    /// <summary>How often a choice was made, and when last. The date is null if it never was on a day.</summary>
    [Mirrors("thorp_choice_record")]
    public readonly struct ChoiceRecord
    {
        public readonly int Count, Number, Day;
        private readonly NativeDate date;

        public DateTime? Date => date.ToDateTime();
    }

    /// <summary>The first move of a shortest win, and how many moves that win has.</summary>
    [Mirrors("thorp_hint")]
    public readonly struct Hint
    {
        public readonly HintKind Kind;
        public readonly int Moves;
        public readonly Step Step;
    }

    /// <summary>Something that happened. Each kind sets some members, and the others are zero.</summary>
    [Mirrors("thorp_event")]
    public readonly struct VillageEvent
    {
        public readonly EventKind Kind;
        public readonly int Effect;
        public readonly Id Database, Item, Choice, Villager, Spawnpoint;
        public readonly long Rolled, Value;
        public readonly ulong Key;
        public readonly Step Step;
        private readonly ulong reserved0, reserved1;
    }

    /// <summary>Why an item is or is not in today's village.</summary>
    [Mirrors("thorp_reason")]
    public readonly struct Reason
    {
        public readonly Id Database, Item, Other, Spawnpoint;
        public readonly long Value;
        public readonly ReasonKind Kind;
        public readonly int Day, Index;
        private readonly int reserved;
    }

    /// <summary>How much of the journal was played again, and the first day that differed.</summary>
    [Mirrors("thorp_replay_report")]
    public readonly struct ReplayReport
    {
        public readonly int Stretches, Skipped, Days, Calls, DivergedDay;
    }
}
