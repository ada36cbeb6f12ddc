// What transcripts do not reach of calendars, conversations and text, on the content in town/.
using System;
using System.Collections.Generic;
using System.Linq;
using Thorp;
using static Checks;

internal static class TownCases
{
    private static readonly GameDate NoGregorianDate = new GameDate(3, 2, 30, time: 1500);

    private static int Main() =>
        Run(typeof(TownCases), "town.pack", new VillageOptions { Seed = "tide", Flags = VillageFlags.Transcript });

    public static void CountsInItsOwnCalendar(Pack pack, Village village)
    {
        CalendarInfo calendar = pack.Calendar;
        Equal("2 3 3 0001-01-01",
              $"{calendar.MonthCount} {calendar.WeekdayCount} {calendar.PhaseCount} {calendar.FirstDate}");
        Equal(calendar.FirstDate, village.NextDate);
        Equal(new GameDate(4, 1, 1, 1500), pack.AddDays(NoGregorianDate, 1));
        DateInfo info = pack.GetDate(NoGregorianDate);
        Same(new Id[] { "bloom", "rest" }, new[] { info.MonthId, info.WeekdayId });
        Equal(95, info.DaysSinceEpoch);
        Refused(ErrorCode.Date, () => pack.GetDate(new GameDate(1, 1, 3)));
        Refused(ErrorCode.Date, () => village.GenerateDayOn(default(GameDate)));

        Equal("0003-02-30T00:00:01.500", NoGregorianDate.ToString());
        Equal(NoGregorianDate, GameDate.Parse(NoGregorianDate.ToString()));
        Equal(true, calendar.FirstDate < NoGregorianDate && NoGregorianDate < pack.AddDays(NoGregorianDate, 1));
        Throws<FormatException>(() => GameDate.Parse("0003-02-30T24:00:00.000"));
    }

    public static void PlaysAndSavesWithoutDateTime(Pack pack, Village village)
    {
        DayInfo day = village.GenerateDayOn(NoGregorianDate);
        Equal(NoGregorianDate, day.GameDate);
        Equal(2, day.Weekday);
        Throws<InvalidOperationException>(() => day.Date.ToString());
        Equal(null, village.GetRecord("bell").GameDate);
        village.AdvancePhase();
        Equal(NoGregorianDate, village.GetRecord("bell").GameDate);
        using (SavedGame save = SavedGame.Open(village.Save()))
        {
            Equal($"{NoGregorianDate} bloom noon", $"{save.Info.GameDate} {save.Time.Month} {save.Time.Phase}");
        }
    }

    public static void AHandlerGetsTheBoardAsItWas(Pack pack, Village village)
    {
        var heard = new List<Id>();
        village.OnPhaseAdvanced += board => heard.Add(board.Phase);
        village.OnChoiceSelected += e =>
        {
            Equal(Cause.Automatic, e.Cause);
            village.AdvancePhase();
        };
        village.GenerateDay();
        Equal<Id>("noon", village.AdvancePhase().Phase);
        Same(new Id[] { "noon", "evening" }, heard);
        Refused(ErrorCode.Phase, () => village.AdvancePhase());
    }

    public static void ReadsChoicesSchedulesAndClauses(Pack pack, Village village)
    {
        ChoiceInfo eel = pack.GetChoice("eel");
        Equal("Cooldown, PerVillager 2 PhaseStart", $"{eel.Flags} {eel.Cooldown} {pack.GetChoice("bell").When}");
        Equal(2, pack.GetCosts("eel").Single(cost => cost.Stat == new Id("coins")).Amount);
        Equal(2, pack.GetSchedule("mending").Priority);

        Clause any = pack.GetClauses(Databases.Choices, "secret").Single();
        Same(new[] { Quantity.Stat, Quantity.At }, any.GetParts().Select(part => part.Requirement.Quantity));
        Equal(Quantity.Any, pack.GetClause(any.Number).Requirement.Quantity);
        Same(new Id[] { "jory" }, pack.GetLineClause(Databases.Choices, "eel", 0).Value.GetItems());
        Equal<Id>("noon", pack.GetEffectClause("eel", 1).Value.GetFilter(Filter.Phase).Single().Id);
        Equal(null, pack.GetLineClause(Databases.Choices, "eel", 1) ?? pack.GetEffectClause("eel", 0));
    }

    public static void VisitsAndKeepsATranscript(Pack pack, Village village)
    {
        village.GenerateDay();
        Equal(0, village.Open("door").Length);
        Equal(null, village.Conversation);
        Same(new Id[] { "eel" }, village.Visit("maren"));
        Same(new Id[] { "eel", "secret" }, village.GetMenu());
        Equal<Id>("pier", village.Conversation.Value.Destination);
        village.Choose("eel");
        Equal(1, village.GetSpeakerRecord("eel", "maren").Count);
        Equal(0, village.GetSpeakerRecord("eel", "jory").Count);

        village.Load(village.Save());
        VillageEvent[] said = village.GetTranscript();
        Equal("Open Line Visit Choice Line", string.Join(" ", said.Select(e => e.Kind)));
        Equal("Rooms to let.", pack.GetLine(said[1]).Text);
        Equal<Id>("maren", pack.GetLine(said[4]).Speaker);
        Throws<ArgumentException>(() => pack.GetLine(said[0]));
    }

    public static void ExplainsVillagers(Pack pack, Village village)
    {
        village.GenerateDay();
        Equal<Id>("mending", village.Locate("maren").Schedule);
        Equal(true, village.Locate("jory").IsAway);
        Refused(ErrorCode.Away, () => village.Visit("jory"));
        Equal(ReasonKind.Scheduled, village.GetVillagerReasons("maren")[0].Kind);
        Same(new[] { "Requirement 0", "ClauseFails 1", "ClauseFails 2", "ClauseFails 2" },
             village.GetObstaclesWith("choices", "secret", "maren")
                 .Select(reason => $"{reason.Kind} {reason.Depth}"));
        village.AdvancePhase("evening");
        Equal(true, village.Locate("jory").IsInCast);
    }

    public static void TranslatesAndFormats(Pack pack, Village village)
    {
        Equal("fr en", $"{pack.FindLocale("fr-CA")} {pack.FindLocale("de")}");
        Equal("Bout-du-Sel Coquillages", $"{pack.GetName("fr")} {pack.GetTitle("shells", "fr")}");
        Equal("eel_1", pack.GetLineId(Databases.Choices, "eel", 1));
        Equal("glad", pack.GetLineValues(Databases.Choices, "eel", 1, pack.GetLineFields().Single().Id).Single().Text);

        string french = pack.GetLines(Databases.Choices, "eel", "fr")[1].Text;
        Equal("0 œuf pour toi, 村.", pack.Format(french, "fr-CA", ("eggs", 0), ("player", "村")));
        Equal("few", Placeholder.Format("{n, plural, few {few} other {#}}", "pl", ("n", 3)));
        Equal("", pack.Format(""));
        Throws<ArgumentException>(() => pack.Format("{a}", null, ("a", "cut\0short")));
        Refused(ErrorCode.Argument, () => pack.Format("{a}", null, default(Placeholder)));

        village.SetStat("trust", 4, "jory");
        Equal("9 4", village.FormatFor("jory", "{coins} {trust}"));
        village.GenerateDay();
        village.Visit("maren");
        Equal("7 0", village.Format("{coins} {trust}", null, ("coins", 7)));
    }

    public static void ReadsIntoListsWhatItGetsAsArrays(Pack pack, Village village)
    {
        var ids = new List<Id>();
        var slots = new List<Slot>();
        var present = new List<Presence>();
        Refused(ErrorCode.NoDay, () => village.ReadSlots(slots));
        village.GenerateDay();
        village.Visit("maren");
        village.ReadOffers(ids);
        Same(new Id[] { "eel" }, ids);
        village.ReadMenu(ids);
        Same(new Id[] { "eel", "secret" }, ids);

        int morning = village.GetBoard().Key;
        village.AdvancePhase("evening");
        village.ReadCast(ids, "steps");
        Same(new Id[] { "jory" }, ids);
        village.ReadDestinations(ids);
        Same(new Id[] { "inn", "pier" }, ids);
        village.ReadSlots(slots, morning);
        Same(new Id[] { "notice", Id.None }, slots.Select(slot => slot.Opportunity));
        village.ReadPresent(present);
        Same(new Id[] { "jory", "maren" }, present.Select(who => who.Villager));
    }

    public static void ReadsALongBoardIntoAList(Pack pack, Village village)
    {
        using (Pack wide = Pack.Open("wide.pack"))
        using (var crowded = new Village(wide))
        {
            var slots = new List<Slot>();
            crowded.GenerateDay();
            crowded.ReadSlots(slots);
            Equal(100, slots.Count);
            Same(crowded.GetSlots().Select(slot => slot.Spawnpoint), slots.Select(slot => slot.Spawnpoint));
        }
    }
}
