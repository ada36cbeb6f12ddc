// The constants of thorp.h, which explains each. A later runtime may give values that are not here.
using System;

namespace Thorp
{
    /// <summary>Why a call was refused.</summary>
    [Mirrors("THORP_ERROR_")]
    public enum ErrorCode
    {
        Argument = -1,
        UnknownId = -2,
        Capacity = -3,
        Memory = -4,
        Limit = -5,
        Read = -10,
        Write = -11,
        WrongFile = -12,
        Truncated = -13,
        Damaged = -14,
        Newer = -15,
        Unsupported = -16,
        Date = -20,
        NoDay = -21,
        NotLive = -22,
        NotOpen = -23,
        NotOffered = -24,
        Villager = -25,
        NoRun = -26,
        NotMobile = -27,
        OntoItself = -28,
        OtherProject = -30,
        ChapterGone = -31,
        NoJournal = -32,
        Diverged = -33,
    }

    /// <summary>How a pack is opened.</summary>
    [Flags, Mirrors("THORP_PACK_")]
    public enum PackFlags
    {
        None = 0,
        Trusted = 1,
        Copy = 2,
    }

    /// <summary>The order in which a day's slots are filled.</summary>
    [Mirrors("THORP_PLACEMENT_")]
    public enum Placement
    {
        TightestFirst = 0,
        StoryFirst = 1,
    }

    /// <summary>Where a database comes from, and how its items are enabled.</summary>
    [Flags, Mirrors("THORP_DATABASE_")]
    public enum DatabaseFlags
    {
        None = 0,
        BuiltIn = 1,
        Switchable = 2,
        Delayed = 4,
    }

    /// <summary>The lists of other items that an item has.</summary>
    [Mirrors("THORP_LINK_")]
    public enum Link
    {
        Choices = 0,
        Spawnpoints = 1,
        EnabledBy = 2,
        DisabledBy = 3,
        Chapters = 4,
        Weathers = 5,
        Destination = 6,
    }

    /// <summary>How many of a list of choices must have been made.</summary>
    [Mirrors("THORP_CONDITION_")]
    public enum Condition
    {
        None = 0,
        Any = 1,
        All = 2,
    }

    /// <summary>What a requirement measures.</summary>
    [Mirrors("THORP_QUANTITY_")]
    public enum Quantity
    {
        Stat = 0,
        Made = 1,
        DaysSince = 2,
        Day = 3,
    }

    /// <summary>What a choice does with its slot.</summary>
    [Mirrors("THORP_THEN_")]
    public enum Then
    {
        End = 0,
        Defer = 1,
        Stay = 2,
    }

    /// <summary>What an effect does.</summary>
    [Mirrors("THORP_EFFECT_")]
    public enum EffectKind
    {
        Add = 0,
        Set = 1,
        Chapter = 2,
        Behavior = 3,
        Scenario = 4,
    }

    /// <summary>The type of one of the game's own fields.</summary>
    [Mirrors("THORP_VALUE_")]
    public enum FieldType
    {
        Int = 0,
        Float = 1,
        Bool = 2,
        String = 3,
        Text = 4,
        Asset = 5,
        Reference = 6,
    }

    /// <summary>How many values a field may have.</summary>
    [Flags, Mirrors("THORP_FIELD_")]
    public enum FieldFlags
    {
        None = 0,
        List = 1,
        Optional = 2,
    }

    /// <summary>The kind of message that a scenario's step shows.</summary>
    [Mirrors("THORP_STEP_")]
    public enum StepType
    {
        None = 0,
        Good = 1,
        Warning = 2,
        Error = 3,
        Reset = 4,
        Gold = 5,
    }

    /// <summary>What a village does without.</summary>
    [Flags, Mirrors("THORP_VILLAGE_")]
    public enum VillageFlags
    {
        None = 0,
        NoEvents = 1,
        NoJournal = 2,
    }

    /// <summary>An available item is enabled, and its filters and requirements hold.</summary>
    [Flags, Mirrors("THORP_STATUS_")]
    public enum ItemStatus
    {
        None = 0,
        Enabled = 1,
        Available = 2,
    }

    /// <summary>A live slot is today's, and can be opened now.</summary>
    [Flags, Mirrors("THORP_SLOT_")]
    public enum SlotFlags
    {
        None = 0,
        Opened = 1,
        Answered = 2,
        Live = 4,
    }

    /// <summary>Whether a hint has a move to offer, and if not why.</summary>
    [Mirrors("THORP_HINT_")]
    public enum HintKind
    {
        Move = 0,
        Won = 1,
        Stuck = 2,
        NoGoal = 3,
    }

    /// <summary>What a <see cref="VillageEvent"/> reports.</summary>
    [Mirrors("THORP_EVENT_")]
    public enum EventKind
    {
        Day = 1,
        Open = 2,
        Preview = 3,
        Choice = 4,
        Enabled = 5,
        Disabled = 6,
        Stat = 7,
        Chapter = 8,
        Behavior = 9,
        Scenario = 10,
        Step = 11,
    }

    /// <summary>Why something is or is not in today's village.</summary>
    [Mirrors("THORP_REASON_")]
    public enum ReasonKind
    {
        Placed = 1,
        Answered = 2,
        Disabled = 3,
        NotEnabled = 4,
        Chapter = 5,
        Weather = 6,
        Weekday = 7,
        Month = 8,
        MonthDay = 9,
        Requirement = 10,
        Spent = 11,
        Resting = 12,
        VillagerBusy = 13,
        SlotTaken = 14,
        OtherRules = 15,
        NoSpawnpoint = 16,
    }

    /// <summary>What a load found changed in the pack.</summary>
    [Mirrors("THORP_FINDING_")]
    public enum FindingKind
    {
        RulesChanged = 1,
        Renamed = 2,
        Dormant = 3,
        Enabled = 4,
        Disabled = 5,
        StatStarted = 6,
        StatClamped = 7,
        SlotGone = 8,
        RunRestarted = 9,
        RunEnded = 10,
        ChapterFallback = 11,
        Restored = 12,
    }
}
