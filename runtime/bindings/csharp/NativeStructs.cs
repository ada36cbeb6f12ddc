// The structs of thorp.h that hold pointers. Games see copies of them, which outlive their handles.
using System;
using System.Text;

#pragma warning disable 169, 414, 649 // the native library reads and writes these fields

namespace Thorp
{
    [Mirrors("thorp_text")]
    internal struct NativeText
    {
        public IntPtr Data;
        public int Length;

        public override string ToString() => Encoding.UTF8.GetString(Interop.Copy(Data, Length));
    }

    [Mirrors("thorp_date")]
    internal struct NativeDate
    {
        public int Year, Month, Day, Time;

        public NativeDate(DateTime date)
        {
            Year = date.Year;
            Month = date.Month;
            Day = date.Day;
            Time = (int)(date.TimeOfDay.Ticks / TimeSpan.TicksPerMillisecond);
        }

        public DateTime? ToDateTime() =>
            Year == 0 ? (DateTime?)null : new DateTime(Year, Month, Day).AddTicks(Time * TimeSpan.TicksPerMillisecond);
    }

    [Mirrors("thorp_pack_desc")]
    internal struct NativePackDesc
    {
        public int Size;
        public PackFlags Flags;
        public IntPtr Allocator;
    }

    [Mirrors("thorp_village_desc")]
    internal struct NativeVillageDesc
    {
        public int Size;
        public VillageFlags Flags;
        public IntPtr Allocator, Seed;
        public int Counter, HistoryDays, JournalDays, Reserved;
    }

    [Mirrors("thorp_day_desc")]
    internal struct NativeDayDesc
    {
        public int Size, Flags;
        public NativeDate Date;
        public Id Weather;
    }

    [Mirrors("thorp_pack_info")]
    internal struct NativePackInfo
    {
        public ulong RulesHash;
        public long Size;
        public int FormatVersion, RulesVersion;
        public Placement Placement;
        public int HasEmbeddedAssets;
        public NativeText Project, Name, Version, Locale;
    }

    [Mirrors("thorp_database")]
    internal struct NativeDatabase
    {
        public Id Id;
        public DatabaseFlags Flags;
        public int ItemCount;
        public NativeText Name;
    }

    [Mirrors("thorp_item_info")]
    internal struct NativeItemInfo
    {
        public NativeText IdText, Name, Text;
    }

    [Mirrors("thorp_line")]
    internal struct NativeLine
    {
        public Id Speaker;
        public NativeText Text;
    }

    [Mirrors("thorp_field")]
    internal struct NativeField
    {
        public Id Id, Database;
        public FieldType Type;
        public FieldFlags Flags;
        public NativeText Name;
    }

    [Mirrors("thorp_value")]
    internal struct NativeValue
    {
        public long Integer, High;
        public double Real;
        public Id Reference;
        public NativeText Text;
    }

    [Mirrors("thorp_asset")]
    internal struct NativeAsset
    {
        public NativeText Path;
        public IntPtr Data;
        public int Size;
    }

    [Mirrors("thorp_object")]
    internal struct NativeObject
    {
        public Id Id;
        public int X, Y, Mobile, StateCount;
        public NativeText Name, Image;
    }

    [Mirrors("thorp_village_info")]
    internal struct NativeVillageInfo
    {
        public ulong StateHash;
        public Id Chapter, OpenSpawnpoint, OpenOpportunity, Scenario, OnGold;
        public int Won, Counter, Day, FirstDay;
        public NativeText Seed;
    }

    [Mirrors("thorp_save_info")]
    internal struct NativeSaveInfo
    {
        public ulong RulesHash;
        public int FormatVersion, Day;
        public NativeDate Date;
        public NativeText Project, Version, Seed, Chapter;
    }

    [Mirrors("thorp_finding")]
    internal struct NativeFinding
    {
        public Id Database, Item, Other;
        public int Before, After;
        public FindingKind Kind;
        public int Reserved;
        public NativeText Text;
    }
}
