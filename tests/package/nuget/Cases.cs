// What only .NET can show of the binding. This is compiled with nullable on, and warnings as errors.
using System;
using System.Collections.Generic;
using System.Text.Json.Serialization;
using Newtonsoft.Json;
using Thorp;
using static Checks;
using Json = System.Text.Json.JsonSerializer;

internal sealed record Diary(Id Friend, Id? Rival, GameDate Met, Dictionary<Id, int> Gifts);

[JsonSerializable(typeof(Diary))]
internal sealed partial class DiaryContext : JsonSerializerContext { }

internal static class Cases
{
    private static int Main() => Run(typeof(Cases), "town.pack", new VillageOptions { Seed = null });

    public static void IdsAndDatesGoThroughJson(Pack pack, Village village)
    {
        var diary = new Diary(ulong.MaxValue, null, new GameDate(1, 2, 30), new() { [0xABUL] = 2 });
        const string Written =
            """{"Friend":"ffffffffffffffff","Rival":null,"Met":"0001-02-30","Gifts":{"00000000000000ab":2}}""";
        Equal(Written, Json.Serialize(diary));
        Equal(Written, Json.Serialize(diary, DiaryContext.Default.Diary));
        Equal(Written, JsonConvert.SerializeObject(diary));
        Diary?[] reads = { Json.Deserialize<Diary>(Written), JsonConvert.DeserializeObject<Diary>(Written) };
        foreach (Diary? read in reads)
        {
            Equal(diary, read! with { Gifts = diary.Gifts });
            Same(diary.Gifts, read!.Gifts);
        }
        foreach (string wrong in new[] { "\"maren\"", "\"ab\"", "7", "null", """{"IsNone":false}""" })
        {
            Throws<System.Text.Json.JsonException>(() => Json.Deserialize<Id>(wrong));
        }
    }

    public static void ReadingTheBoardAllocatesNothing(Pack pack, Village village)
    {
        var ids = new List<Id>();
        var slots = new List<Slot>();
        var present = new List<Presence>();
        village.GenerateDay();
        village.Visit("maren");
        Equal(0, BytesFor(() =>
        {
            village.ReadDestinations(ids);
            village.ReadSlots(slots);
            village.ReadPresent(present);
            village.ReadCast(ids, "steps");
            village.ReadOffers(ids);
            village.ReadMenu(ids);
            _ = (village.Chapter, village.Conversation, village.GetDay().GameDate, village.GetBoard());
            _ = (village.GetSlot("door"), village.Locate("maren"), village.GetStat("trust", "maren"));
            _ = (village.GetStatus(Databases.Choices, "eel"), village.GetRecord("eel"), village.Run.IsWon);
        }));
        Equal("2 1 2", $"{slots.Count} {present.Count} {ids.Count}");
        Equal(true, BytesFor(() => village.GetSlots()) > 0);
    }

    public static void NullsNeedNoExcuse(Pack pack, Village village)
    {
        string? locale = null;
        Equal("Salt End", pack.GetName(locale));
        Equal("3", village.Format("{eggs}", null, ("eggs", 3)));
    }

    public static void TextIsNormalised(Pack pack, Village village) => Equal<Id>("Zo\u00e9", "Zoe\u0301");

    public static void TheGodotScriptPlays(Pack pack, Village village)
    {
        var node = new Valley();
        node._Ready();
        node._ExitTree();
    }

    /// <summary>Allocated by a hundred frames, after a first.</summary>
    private static long BytesFor(Action frame)
    {
        frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 100; i++)
        {
            frame();
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
