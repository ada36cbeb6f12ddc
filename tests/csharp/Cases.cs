// What transcripts do not reach: reading a pack, events, lifetimes and saves. test_csharp.py bakes the
// packs and the constants in GameIds, and runs this in their folder.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Thorp;
using static Checks;

internal static class Cases
{
    private static readonly DateTime Thursday = new DateTime(2026, 8, 13, 9, 30, 15, 250);

    private static int Main() => Run(typeof(Cases), "école.pack", new VillageOptions { Seed = "tour-7" });

    public static void IdsAreHashesOfNormalisedText(Pack pack, Village village)
    {
        Equal<Id>(Databases.Choices, "choices");
        Equal<Id>(GameIds.villagers_ID.teacher, "teacher");
        Equal<Id>("Zo\u00e9", "Zoe\u0301");
        Equal(Id.None, new Id(null));
        Throws<ArgumentException>(() => new Id("cut\0short"));
        Equal(1, Pack.RuntimeVersion.Major);
    }

    public static void AnUnknownIdIsNamed(Pack pack, Village village)
    {
        Action<string, Action> names = (named, call) =>
            Equal($"the pack has no such ID ({named})", Throws<ThorpException>(call).Message);
        names("\"fly\"", () => village.Make("fly"));
        names("\"villagers\", \"techer\"", () => pack.GetItem(Databases.Villagers, "techer"));
        names("\"choices\", \"fly\"", () => pack.GetStoryFlags(Databases.Choices, "fly"));
        names("\"prizes\", \"cup\", \"colour\"", () => pack.GetValues("prizes", "cup", "colour"));
        names("\"trust\", \"nobody\"", () => village.SetStat("trust", 1, "nobody"));
        names("0x00000000000000AB", () => village.Chapter = 0xABUL);
        foreach (DatabaseInfo database in pack.GetDatabases().Where(d => d.Flags.HasFlag(DatabaseFlags.BuiltIn)))
        {
            names($"\"{database.Name}\", \"?\"", () => pack.GetItem(database.Id, "?"));
        }
    }

    public static void ReadsItems(Pack pack, Village village)
    {
        Equal("school First Term 1.0 en True", $"{pack.Info.Project} {pack.Info.Name} {pack.Info.Version} " +
              $"{pack.Info.Locale} {pack.Info.HasEmbeddedAssets}");
        Equal(new FileInfo("école.pack").Length, pack.Info.Size);
        Equal(1, pack.GetDatabases().Single(database => database.Name == "recipes").ItemCount);
        Same(new Id[] { "term", "exams" }, pack.GetItems(Databases.Chapters));
        Same(new[] { "trophy" }, pack.GetFormerIds("prizes", "cup"));

        Line[] lines = pack.GetLines(Databases.Opportunities, "summons");
        Same(new Id[] { "head", Id.None, "head" }, lines.Select(line => line.Speaker));
        Equal("The clock ticks.", lines[1].Text);

        Same(new[] { "fr" }, pack.GetLocales());
        Equal("Maths teacher", pack.GetItem(Databases.Villagers, "teacher").Name);
        Equal("Professeur de mathématiques", pack.GetItem(Databases.Villagers, "teacher", "fr-CA").Name);
    }

    public static void ReadsRules(Pack pack, Village village)
    {
        Same(new Id[] { "exam.work", "exam.copy" }, pack.GetLinks(Databases.Opportunities, "exam", Link.Choices));
        Equal(0x1F, pack.GetRules(Databases.Destinations, "classroom").Weekdays);
        FilterValue[] schoolDays = pack.GetFilter(Databases.Destinations, "classroom", Filter.Weekday);
        Same(new[] { 0, 1, 2, 3, 4 }, schoolDays.Select(day => day.Position));
        ItemRules fair = pack.GetRules(Databases.Opportunities, "fair");
        Equal("False All Any", $"{fair.StartsEnabled} {fair.EnableCondition} {fair.DisableCondition}");

        Requirement[] needs = pack.GetRequirements(Databases.Opportunities, "results");
        Requirement wait = needs.Single(need => need.Quantity == Quantity.DaysSince);
        Equal<long?>(4, wait.AtLeast);
        Equal(null, wait.AtMost);
        Same(new Id[] { "exam.copy" },
             pack.GetRequirementChoices(Databases.Opportunities, "results", Array.IndexOf(needs, wait)));

        OpportunityInfo exam = pack.GetOpportunity("exam");
        Equal("20 1000 True", $"{exam.Rank} {exam.Weight} {exam.Once}");
        Equal(10, pack.GetRank("sideStory"));
        Equal(Then.Defer, pack.GetThen("office.shrug"));
        Effect grades = pack.GetEffects("exam.work")[0];
        Equal("Add -2 4 100", $"{grades.Kind} {grades.Low} {grades.High} {grades.Chance}");
        Equal(-10, pack.GetStat("trust").Min);
        Equal(2500, pack.GetWeatherWeight("rain", 3));
        Equal(false, pack.IsFallbackChapter("term"));
    }

    public static void ReadsFieldsAndAssets(Pack pack, Village village)
    {
        Same(new[] { "icon Asset", "shiny Bool", "tags String", "weight Float" },
             pack.GetFields("prizes").Select(field => $"{field.Name} {field.Type}"));
        Equal(1.5, pack.GetValues("prizes", "cup", "weight").Single().Real);
        Equal(true, pack.GetValues("prizes", "cup", "shiny").Single().Boolean);
        Same(new[] { "gold", "村" }, pack.GetValues("prizes", "cup", "tags").Select(value => value.Text));
        Equal<Id>("lunch_lady", pack.GetValues("recipes", "crème brûlée", "teacher").Single().Reference);

        Same(new[] { "count", "recipe" }, pack.GetBehaviorFields("give").Select(field => field.Name));
        FieldValue count = pack.GetEffectValues("lunch.seconds", 1, "count").Single();
        Equal("1 3", $"{count.Integer} {count.High}");

        pack.VerifyAssets();
        Same(new[] { "cup.bin" }, pack.GetAssetPaths());
        Same(new byte[] { 0, 1, 255 }, pack.ReadAsset("cup.bin"));
        using (Pack bare = Pack.Open("patched.pack"))
        {
            Equal(null, bare.ReadAsset("cup.bin"));
        }
    }

    public static void HintsWinAScenario(Pack pack, Village village)
    {
        Equal("", pack.GetBackground("volcano"));
        SceneObject soda = pack.GetObjects("volcano")[1];
        Equal("baking soda 260 480 True", $"{soda.Name} {soda.X} {soda.Y} {soda.IsMobile}");
        Same(new Id[] { "full", "empty" }, pack.GetStates("volcano", soda.Id).Select(frame => frame.Id));
        Equal("full", pack.GetStateName("volcano", soda.Id, "full", "fr"));
        Step gold = pack.GetSteps("volcano").Single(step => step.Type == StepType.Gold);
        Same(new Id[] { "empty", "erupting" }, pack.GetPostconditions(gold).Select(pair => pair.State));

        var types = new List<StepType>();
        village.OnStep += step => types.Add(step.Type);
        village.Run.Start("volcano");
        for (Hint hint; (hint = village.Run.GetHint()).Kind == HintKind.Move;)
        {
            Step move = hint.Step;
            Step made = move.IsClick ? village.Run.Click(move.Actor.Object)
                                     : village.Run.Drag(move.Actor.Object, move.Receiver.Object);
            Equal(hint.Moves == 1, made.Won);
        }
        Equal("4 Gold True", $"{types.Count} {types.Last()} {village.Run.IsWon}");
        Equal("Eruption!", pack.GetMessage(village.Run.GetLog().Last()));
    }

    public static void ExplainsADayAndKeepsItsTime(Pack pack, Village village)
    {
        Equal(null, village.GetRecord("cheat.accept").Date);
        Equal(Thursday, village.GenerateDay(Thursday, "rain").Date);
        Equal<Id>("exam", village.GetSlot("desk").Opportunity);
        Equal(ReasonKind.Placed, village.GetReasons("exam")[0].Kind);
        Equal(ReasonKind.Weather, village.GetObstacles(Databases.Destinations, "yard").Single().Kind);
        Equal(false, village.IsAvailable(Databases.Destinations, "yard"));
        Equal(true, village.GetPassedOver().Contains(new Id("lesson")));

        village.Make("cheat.accept");
        Equal(Thursday, village.GetRecord("cheat.accept").Date);
        Refused(ErrorCode.NoDay, () => village.GetDay(-1));
        Refused(ErrorCode.NoDay, () => village.GetDay(-2));
        Refused(ErrorCode.NoDay, () => village.GetDay(int.MinValue));
    }

    public static void AHandlerMayCallTheVillage(Pack pack, Village village)
    {
        var heard = new List<string>();
        village.OnNewDayGenerated += day => heard.Add($"day {day.Number}");
        village.OnOpportunityOpened += e => village.PreviewChoice("cheat.accept");
        village.OnChoicePreviewed += e => village.Choose(e.Choice);
        village.OnStatChanged += e => heard.Add($"trust {e.Value}");
        village.OnChoiceSelected += e =>
        {
            village.GenerateDay();
            village.GenerateDay();
            heard.Add("choice");
        };
        village.GenerateDay(Thursday);
        village.Open("front_row");
        Same(new[] { "day 1", "choice", "trust 2", "day 2", "day 3" }, heard);
    }

    public static void EventsOutlastAHandlerThatThrows(Pack pack, Village village)
    {
        var heard = new List<EventKind>();
        village.OnEvent += e => heard.Add(e.Kind);
        village.OnChoiceSelected += e => throw new InvalidOperationException();
        Throws<InvalidOperationException>(() => village.Make("farewell.nod"));
        village.SetStat("energy", 1);
        Same(new[] { EventKind.Choice, EventKind.Chapter, EventKind.Stat }, heard);
    }

    public static void SavesCrossAPatch(Pack pack, Village village)
    {
        village.GenerateDay(Thursday);
        village.SetStat("grades", 20);
        byte[] bytes = village.Save();
        village.Save("partie é.save");
        Same(bytes, File.ReadAllBytes("partie é.save"));
        using (SavedGame save = SavedGame.Open(bytes))
        {
            Equal("1 school tour-7 term", $"{save.Info.Day} {save.Info.Project} {save.Info.Seed} {save.Info.Chapter}");
            Equal(Thursday, save.Info.Date);
        }

        using (Pack patched = Pack.Open("patched.pack"))
        using (var later = new Village(patched))
        {
            Finding clamped = later.Load(bytes).Single(finding => finding.Kind == FindingKind.StatClamped);
            Equal("grades 20 15", $"{clamped.Text} {clamped.Before} {clamped.After}");
            Refused(ErrorCode.Truncated, () => later.Load(bytes.Take(bytes.Length - 8).ToArray()));
            Equal(15, later.GetStat("grades"));
        }
    }

    public static void ReplaysRewindsAndUndoes(Pack pack, Village village)
    {
        village.GenerateDay();
        ulong first = village.Info.StateHash;
        village.Make("fair.won");
        village.Undo();
        Equal(first, village.Info.StateHash);

        village.GenerateDay();
        Equal(true, village.Replay(out ReplayReport report));
        Equal(2, report.Days);
        village.Rewind(1);
        Equal(first, village.Info.StateHash);

        using (var brief = new Village(pack, new VillageOptions { HistoryDays = 1, Flags = VillageFlags.NoJournal }))
        {
            brief.GenerateDay();
            brief.GenerateDay();
            Equal("2 36 False", $"{brief.Info.FirstDay} {brief.Info.Seed.Length} {brief.Replay(out report)}");
        }
    }

    public static void HandlesMayBeDisposedInAnyOrder(Pack pack, Village village)
    {
        pack.Dispose();
        Throws<ObjectDisposedException>(() => pack.GetItems(Databases.Choices));
        Equal(1, village.GenerateDay().Number);

        village.OnChoiceSelected += e => village.Dispose();
        village.Make("fair.won");
        Throws<ObjectDisposedException>(() => village.GenerateDay());
    }

    public static void TheCollectorTakesNothingThatIsInUse(Pack pack, Village village)
    {
        byte[] bytes = File.ReadAllBytes("école.pack");
        Village[] orphans = Enumerable.Range(0, 50).Select(_ => new Village(Pack.Open(bytes), "tour-7")).ToArray();
        Array.Clear(bytes, 0, bytes.Length);
        Array.Clear(orphans, 1, orphans.Length - 1);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(village.GenerateDay().Weather, orphans[0].GenerateDay().Weather);
    }

    public static void OpensFromADescriptorAndRefusesWhatIsNoPack(Pack pack, Village village)
    {
        using (FileStream file = File.OpenRead("école.pack"))
        using (Pack mapped = Pack.OpenDescriptor((int)file.SafeFileHandle.DangerousGetHandle(), 0, 0))
        {
            Equal(pack.Info.RulesHash, mapped.Info.RulesHash);
        }
        Refused(ErrorCode.Read, () => Pack.Open("absent.pack"));
        Refused(ErrorCode.WrongFile, () => Pack.Open(village.Save()));
        Refused(ErrorCode.UnknownId, () => village.Make("no such choice"));
        Throws<ArgumentNullException>(() => Pack.Open((byte[])null));
    }
}
