// What a pack holds. thorp.h explains each member.

#pragma warning disable 169, 649 // the native library writes these fields

namespace Thorp
{
    /// <summary>A pack's project, and the versions that it was baked with.</summary>
    public sealed class PackInfo
    {
        internal PackInfo(NativePackInfo native)
        {
            RulesHash = native.RulesHash;
            Size = native.Size;
            FormatVersion = native.FormatVersion;
            RulesVersion = native.RulesVersion;
            Placement = native.Placement;
            HasEmbeddedAssets = native.HasEmbeddedAssets != 0;
            Project = native.Project.ToString();
            Name = native.Name.ToString();
            Version = native.Version.ToString();
            Locale = native.Locale.ToString();
        }

        public ulong RulesHash { get; }
        public long Size { get; }
        public int FormatVersion { get; }
        public int RulesVersion { get; }
        public Placement Placement { get; }
        public bool HasEmbeddedAssets { get; }
        public string Project { get; }
        public string Name { get; }
        public string Version { get; }
        public string Locale { get; }
    }

    /// <summary>A built-in database, or one of the game's own.</summary>
    public sealed class DatabaseInfo
    {
        internal DatabaseInfo(NativeDatabase native)
        {
            Id = native.Id;
            Flags = native.Flags;
            ItemCount = native.ItemCount;
            Name = native.Name.ToString();
        }

        public Id Id { get; }
        public DatabaseFlags Flags { get; }
        public int ItemCount { get; }
        public string Name { get; }
    }

    /// <summary>An item's ID as it was written, and its words. Absent text is empty.</summary>
    public sealed class ItemInfo
    {
        internal ItemInfo(NativeItemInfo native)
        {
            IdText = native.IdText.ToString();
            Name = native.Name.ToString();
            Text = native.Text.ToString();
        }

        public string IdText { get; }
        public string Name { get; }
        public string Text { get; }
    }

    /// <summary>One line of a conversation.</summary>
    public sealed class Line
    {
        internal Line(NativeLine native)
        {
            Speaker = native.Speaker;
            Text = native.Text.ToString();
        }

        public Id Speaker { get; }
        public string Text { get; }
    }

    /// <summary>A field that the game declared for a database or a behavior.</summary>
    public sealed class Field
    {
        internal Field(NativeField native)
        {
            Id = native.Id;
            Database = native.Database;
            Type = native.Type;
            Flags = native.Flags;
            Name = native.Name.ToString();
        }

        public Id Id { get; }
        public Id Database { get; }
        public FieldType Type { get; }
        public FieldFlags Flags { get; }
        public string Name { get; }
    }

    /// <summary>A field's value. Only the members that belong to the field's type are set.</summary>
    public sealed class FieldValue
    {
        internal FieldValue(NativeValue native)
        {
            Integer = native.Integer;
            High = native.High;
            Real = native.Real;
            Reference = native.Reference;
            Text = native.Text.ToString();
        }

        public long Integer { get; }
        public long High { get; }
        public bool Boolean => Integer != 0;
        public double Real { get; }
        public Id Reference { get; }
        public string Text { get; }
    }

    /// <summary>Something in a scenario's scene. X and Y are its centre, from the top left.</summary>
    public sealed class SceneObject
    {
        internal SceneObject(NativeObject native)
        {
            Id = native.Id;
            X = native.X;
            Y = native.Y;
            IsMobile = native.Mobile != 0;
            StateCount = native.StateCount;
            Name = native.Name.ToString();
            Image = native.Image.ToString();
        }

        public Id Id { get; }
        public int X { get; }
        public int Y { get; }
        public bool IsMobile { get; }
        public int StateCount { get; }
        public string Name { get; }
        public string Image { get; }
    }

    /// <summary>An item's enabling, and its calendar filters as bits from Monday, January and the 1st.</summary>
    [Mirrors("thorp_item_rules")]
    public readonly struct ItemRules
    {
        private readonly int startsEnabled;
        public readonly Condition EnableCondition, DisableCondition;
        public readonly int Weekdays, Months, MonthDays;

        public bool StartsEnabled => startsEnabled != 0;
    }

    /// <summary>Bounds on a quantity. A bound that was not written is null.</summary>
    [Mirrors("thorp_requirement")]
    public readonly struct Requirement
    {
        public readonly Id Stat, Villager;
        private readonly long atLeast, atMost;
        public readonly Quantity Quantity;
        public readonly int ChoiceCount;

        public long? AtLeast => atLeast == long.MinValue ? (long?)null : atLeast;
        public long? AtMost => atMost == long.MaxValue ? (long?)null : atMost;
    }

    /// <summary>How an opportunity is placed. Its weight is in thousandths, and its cooldown in days.</summary>
    [Mirrors("thorp_opportunity_info")]
    public readonly struct OpportunityInfo
    {
        public readonly Id Villager, Type;
        public readonly int Rank, Weight;
        private readonly int once;
        public readonly int Cooldown;

        public bool Once => once != 0;
    }

    /// <summary>One of a choice's effects, as it was written.</summary>
    [Mirrors("thorp_effect")]
    public readonly struct Effect
    {
        public readonly Id Target, Villager, OnGold;
        public readonly int Low, High;
        public readonly EffectKind Kind;
        public readonly int Chance;
    }

    /// <summary>Where a stat starts, and its limits.</summary>
    [Mirrors("thorp_stat_info")]
    public readonly struct StatInfo
    {
        public readonly int Start, Min, Max;
        private readonly int perVillager;

        public bool PerVillager => perVillager != 0;
    }

    /// <summary>A state, and its frame in the object's image, in pixels from the top left.</summary>
    [Mirrors("thorp_state")]
    public readonly struct StateFrame
    {
        public readonly Id Id;
        public readonly int X, Y, Width, Height;
    }

    /// <summary>An object in one of its states.</summary>
    [Mirrors("thorp_object_state")]
    public readonly struct ObjectState
    {
        public readonly Id Object, State;
    }

    /// <summary>A step of a scenario, or a move that a player tried.</summary>
    [Mirrors("thorp_step")]
    public readonly struct Step
    {
        public readonly Id Scenario;
        public readonly ObjectState Actor, Receiver;
        public readonly StepType Type;
        private readonly int matched, won, reserved;

        public bool Matched => matched != 0;
        public bool Won => won != 0;
        public bool IsClick => Receiver.Object.IsNone;
    }
}
