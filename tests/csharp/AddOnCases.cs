// Linking add-ons to the content in town/. test_csharp.py bakes them, and links linked.pack with the tool.
using System;
using System.IO;
using System.Linq;
using Thorp;
using static Checks;

internal static class AddOnCases
{
    private static int Main() => Run(typeof(AddOnCases), "town.pack", new VillageOptions());

    public static void LinksAsTheToolDoes(Pack pack, Village village)
    {
        using (Linker linker = With(pack, LinkerFlags.None, "kiln", "fair"))
        {
            Refused(ErrorCode.NotLinked, () => linker.OpenPack());
            LinkerNote note = linker.Link().Single();
            Equal("FieldConflict 2 1 False villagers/jory/name",
                  $"{note.Kind} {note.AddOn} {note.Other} {note.IsRefusal} {note.Database}/{note.Item}/{note.Field}");
            linker.Save("liée.pack");
            Equal(true, File.ReadAllBytes("linked.pack").SequenceEqual(linker.Save()));
            Equal(true, File.ReadAllBytes("liée.pack").SequenceEqual(linker.Save()));
        }
    }

    public static void PlaysTheResultAndSaysWhatIsInIt(Pack pack, Village village)
    {
        Pack linked;
        using (Linker linker = With(pack, LinkerFlags.None, "kiln"))
        {
            linker.Link();
            linked = linker.OpenPack();
        }
        using (linked)
        using (var played = new Village(linked))
        {
            Same(new[] { "kiln 0.3" }, linked.GetAddOns().Select(addOn => $"{addOn.Project} {addOn.Version}"));
            Equal("kiln", linked.GetAssetAddOn("pot.bin"));
            played.Load(village.Save());
            played.Make("fire");
            Equal(10, played.GetStat("coins"));
            using (SavedGame save = SavedGame.Open(played.Save()))
            {
                Equal("kiln", save.GetAddOns().Single().Project);
            }
        }
    }

    public static void KnowsWhetherACacheIsCurrent(Pack pack, Village village)
    {
        using (Pack cached = Pack.Open("linked.pack"))
        using (Linker same = With(pack, LinkerFlags.None, "kiln", "fair"))
        using (Linker other = With(pack, LinkerFlags.None, "fair", "kiln"))
        {
            Equal("True False", $"{same.IsCurrent(cached)} {other.IsCurrent(cached)}");
        }
    }

    public static void RefusesOrSkipsAnAddOn(Pack pack, Village village)
    {
        using (Linker strict = With(pack, LinkerFlags.None, "kiln", "kiln"))
        using (Linker lenient = With(pack, LinkerFlags.SkipRefused, "kiln", "kiln"))
        {
            ThorpException refusal = Throws<ThorpException>(() => strict.Link());
            Equal($"Refused {strict.GetNotes().Single().Message}", $"{refusal.Code} {refusal.Message}");
            Equal(LinkerNoteKind.ListedTwice, lenient.Link().Single(note => note.IsRefusal).Kind);
            using (Pack linked = lenient.OpenPack())
            {
                Equal(1, linked.GetAddOns().Length);
            }
        }
    }

    public static void TellsAGameFromAnAddOn(Pack pack, Village village)
    {
        using (Pack kiln = Pack.Open("kiln.pack"))
        using (var linker = new Linker(pack))
        {
            Same(new[] { "town" }, kiln.GetExtended());
            Equal(0, pack.GetExtended().Length + pack.GetAddOns().Length);
            Refused(ErrorCode.AddOn, () => new Village(kiln));
            Refused(ErrorCode.AddOn, () => new Linker(kiln));
            Refused(ErrorCode.AddOn, () => linker.Add(pack));
        }
    }

    public static void KeepsItsPacksOpen(Pack pack, Village village)
    {
        Linker linker = With(pack, LinkerFlags.None, "kiln");
        village.Dispose();
        pack.Dispose();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(0, linker.Link().Length);
        linker.Dispose();
        Throws<ObjectDisposedException>(() => linker.Link());
    }

    private static Linker With(Pack game, LinkerFlags flags, params string[] names)
    {
        var linker = new Linker(game, flags);
        foreach (string name in names)
        {
            using (Pack addOn = Pack.Open(name + ".pack"))
            {
                linker.Add(addOn);
            }
        }
        return linker;
    }
}
