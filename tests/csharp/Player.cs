// Answers play commands as `thorp play --json` does, through the binding's public face alone.
//
//     Player.exe PACK (--seed TEXT --counter N | --load SAVE) < SCRIPT
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Thorp;
using Map = System.Collections.Generic.Dictionary<string, object>;

internal sealed class Player
{
    private readonly Pack pack;
    private readonly Village village;
    private readonly List<Map> makings = new List<Map>(); // of this command, with their outcomes inside them
    private Map making; // the one that events are filling in
    private Map opening;

    private Player(Village played)
    {
        village = played;
        pack = played.Pack;
        village.OnOpportunityOpened += e => opening = new Map(Event("open"))
        {
            ["opportunity"] = Text(e.Database, e.Item),
            ["said"] = new List<int>(),
        };
        village.OnVillagerVisited += e => opening = new Map(Event("visit")) { ["villager"] = Text(e.Database, e.Item) };
        village.OnLineSaid += e => ((IList)(making ?? opening)["said"]).Add(e.LineIndex);
        village.OnChoiceSelected += StartMaking;
        village.OnItemEnabled += e => AddSwitch("enabled", e);
        village.OnItemDisabled += e => AddSwitch("disabled", e);
        village.OnChapterChanged += e => AddEffect(new Map { ["chapter"] = Text(e.Database, e.Item) });
        village.OnScenarioStarted += e => AddEffect(new Map { ["scenario"] = Text(e.Database, e.Item) });
        village.OnStatChanged += e => AddEffect(new Map
        {
            ["stat"] = Text(e.Database, e.Item),
            ["villager"] = Text(Databases.Villagers, e.Villager),
            ["rolled"] = e.Rolled,
            ["value"] = e.Value,
        });
        village.OnBehavior += e => AddEffect(new Map
        {
            ["behavior"] = Text(e.Database, e.Item),
            ["args"] = pack.GetEffectFields(e.Choice, e.Effect)
                .ToDictionary(field => field.Name, field => Argument(field, pack.GetArgument(e, field.Id))),
        });
    }

    private static void Main(string[] args)
    {
        bool loading = args[1] == "--load";
        using (Pack pack = Pack.Open(File.ReadAllBytes(args[0])))
        using (var village = new Village(pack, Options(pack, loading ? null : args)))
        {
            if (loading)
            {
                village.Load(args[2]);
            }
            var player = new Player(village);
            for (string line; (line = Console.ReadLine()) != null;)
            {
                string[] words = Regex.Matches(line, "\"[^\"]*\"|\\S+").Cast<Match>()
                    .Select(word => word.Value.Trim('"')).ToArray();
                Console.WriteLine(Json(player.Answer(words)));
            }
        }
    }

    private static VillageOptions Options(Pack pack, string[] args) => new VillageOptions
    {
        Seed = args?[2],
        Counter = int.Parse(args?[4] ?? "0"),
        Flags = pack.Info.RulesVersion > 1 ? VillageFlags.Transcript : VillageFlags.None, // as in the tool
    };

    private Map Answer(string[] words)
    {
        makings.Clear();
        making = null;
        try
        {
            return Obey(words[0], words.Skip(1).ToArray());
        }
        catch (Exception fault) when (fault is ThorpException || IsMalformed(fault))
        {
            return Event("refused");
        }
    }

    private static bool IsMalformed(Exception fault) =>
        fault is FormatException || fault is OverflowException ||
        fault is IndexOutOfRangeException || fault is InvalidOperationException;

    private Map Obey(string verb, string[] words)
    {
        switch (verb)
        {
            case "day":
                DayInfo day = words.Length == 0
                    ? village.GenerateDay()
                    : village.GenerateDayOn(GameDate.Parse(words[0]), words.ElementAtOrDefault(1));
                return Day("day", village.GetBoard(day.Number));
            case "phase": return Day("phase", village.AdvancePhase(words.SingleOrDefault()));
            case "history":
                return Day("day", village.GetBoards(int.Parse(words[0]))
                    .Last(board => words.Length == 1 || board.Phase == new Id(words[1])));
            case "visit": return Opened(village.Visit(words.Single()));
            case "open": return Opened(village.Open(words[0]));
            case "close": village.CloseSlot(); return Event("close");
            case "preview": return Previewed(village.PreviewChoice(words[0]));
            case "choose":
                village.Choose(words[0]);
                Id[] offers = village.Conversation.HasValue ? village.GetOffers() : new Id[0];
                return new Map(makings[0]) { ["offers"] = Choices(offers) };
            case "make": village.Make(words[0]); return makings[0];
            case "chapter":
                village.Chapter = words[0];
                return new Map(Event("chapter")) { ["chapter"] = Text(Databases.Chapters, village.Chapter) };
            case "set":
                string villager = words.ElementAtOrDefault(2);
                int value = village.SetStat(words[0], long.Parse(words[1]), villager);
                return new Map(Event("stat")) { ["stat"] = words[0], ["villager"] = villager, ["value"] = value };
            case "roll": return new Map(Event("roll")) { ["value"] = village.Roll(int.Parse(words.Single())) };
            case "scenario": village.Run.Start(words[0]); return Scene();
            case "reset": village.Run.Reset(); return Scene();
            case "leave": village.Run.Leave(); return Event("leave");
            case "click": return Moved(village.Run.Click(words[0]));
            case "drag": return Moved(village.Run.Drag(words[0], words.Skip(1).Select(w => new Id(w)).ToArray()));
            case "state": return State();
            case "save": village.Save(words[0]); return Event("saved");
            default: return Event("refused");
        }
    }

    private Map Day(string name, Board board)
    {
        DayInfo day = village.GetDay(board.Key);
        return new Map(Event(name))
        {
            ["number"] = day.Number,
            ["date"] = day.GameDate.ToString(),
            ["phase"] = Text(Databases.Phases, board.Phase),
            ["weather"] = Text(Databases.Weathers, day.Weather),
            ["chapter"] = Text(Databases.Chapters, day.Chapter),
            ["destinations"] = village.GetDestinations(board.Key).Select(place => Destination(place, board.Key)),
            ["automatic"] = makings,
        };
    }

    private Map Destination(Id place, int key) => new Map
    {
        ["id"] = Text(Databases.Destinations, place),
        ["slots"] = village.GetSlots(key).Where(slot => slot.Destination == place).Select(slot => new Map
        {
            ["spawnpoint"] = Text(Databases.Spawnpoints, slot.Spawnpoint),
            ["villager"] = Text(Databases.Villagers, slot.Villager),
            ["opportunity"] = Text(Databases.Opportunities, slot.Opportunity),
            ["opened"] = slot.WasOpened,
            ["answered"] = slot.WasAnswered,
            ["choices"] = Choices(village.GetChoicesMade(slot.Spawnpoint, key)),
            ["cast"] = village.GetCast(slot.Spawnpoint, key).Select(id => Text(Databases.Villagers, id)),
        }),
        ["present"] = village.GetPresent(key).Where(who => who.Destination == place).Select(who => new Map
        {
            ["villager"] = Text(Databases.Villagers, who.Villager),
            ["spawnpoint"] = Text(Databases.Spawnpoints, who.Spawnpoint),
            ["schedule"] = Text(Databases.Schedules, who.Schedule),
        }),
    };

    private Map Opened(Id[] offers) =>
        new Map(opening) { ["topic"] = makings.FirstOrDefault(), ["choices"] = Choices(offers) };

    private Map Previewed(Preview[] previews) => new Map(Event("preview"))
    {
        ["stats"] = previews.Select(preview => new Map
        {
            ["stat"] = Text(Databases.Stats, preview.Stat),
            ["villager"] = Text(Databases.Villagers, preview.Villager),
            ["min"] = preview.Min,
            ["max"] = preview.Max,
        }),
    };

    private Map Scene() => new Map(Event("scenario"))
    {
        ["scenario"] = Text(Databases.Scenarios, village.Run.Scenario),
        ["objects"] = Objects(village.Run.GetObjects()),
    };

    private Map Moved(Step step) => new Map(Event("step"))
    {
        ["step"] = step.Matched ? Spell(step.Actor) + "+" + (step.IsClick ? "self" : Spell(step.Receiver)) : null,
        ["type"] = step.Type.ToString().ToLowerInvariant(),
        ["message"] = pack.GetMessage(step).Length > 0 ? pack.GetMessage(step) : null,
        ["won"] = step.Won,
        ["objects"] = Objects(village.Run.GetOutcome()),
        ["made"] = makings.FirstOrDefault(),
    };

    private Map State() => new Map(Event("state"))
    {
        ["counter"] = village.Info.Counter,
        ["day"] = village.Info.Day,
        ["chapter"] = Text(Databases.Chapters, village.Chapter),
        ["open"] = Text(Databases.Spawnpoints, village.Conversation?.Spawnpoint ?? Id.None),
        ["visit"] = village.Conversation?.IsVisit == true
            ? Text(Databases.Villagers, village.Conversation.Value.Villager) : null,
        ["stats"] = ByText(Databases.Stats, stat => pack.GetStat(stat).PerVillager
            ? ByText(Databases.Villagers, villager => village.GetStat(stat, villager)) : (object)village.GetStat(stat)),
        ["disabled"] = pack.GetDatabases().Where(database => database.Flags.HasFlag(DatabaseFlags.Switchable))
            .SelectMany(database => pack.GetItems(database.Id).Where(item => !village.IsEnabled(database.Id, item))
                .Select(item => Path(database.Id, item)))
            .OrderBy(path => path, StringComparer.Ordinal),
    };

    private static object Argument(Field field, FieldValue[] values)
    {
        IEnumerable<object> plain = values.Select(value =>
            field.Type == FieldType.Int ? value.Integer :
            field.Type == FieldType.Bool ? value.Boolean :
            field.Type == FieldType.Float ? value.Real : (object)value.Text);
        return field.Flags.HasFlag(FieldFlags.List) ? plain : plain.SingleOrDefault();
    }

    private void StartMaking(VillageEvent e)
    {
        var next = new Map(Event("choice"))
        {
            ["choice"] = Text(Databases.Choices, e.Choice),
            ["villager"] = Text(Databases.Villagers, e.Villager),
            ["said"] = new List<int>(),
            ["effects"] = new List<object>(),
            ["enabled"] = new SortedSet<string>(StringComparer.Ordinal),
            ["disabled"] = new SortedSet<string>(StringComparer.Ordinal),
            ["outcome"] = null,
        };
        if (e.Cause == Cause.Outcome)
        {
            making["outcome"] = next;
        }
        else
        {
            makings.Add(next);
        }
        making = next;
    }

    private void AddEffect(Map effect) => (making?["effects"] as IList)?.Add(effect);

    // Delayed enabling is no part of any choice.
    private void AddSwitch(string key, VillageEvent e)
    {
        if (!e.Choice.IsNone)
        {
            ((ISet<string>)making[key]).Add(Path(e.Database, e.Item));
        }
    }

    private string Text(Id database, Id item) => item.IsNone ? null : village.GetIdText(database, item);

    private string Path(Id database, Id item) =>
        pack.GetDatabases().Single(found => found.Id == database).Name + "/" + Text(database, item);

    private string Spell(ObjectState pair) =>
        Text(Databases.Symbols, pair.Object) + "/" + Text(Databases.Symbols, pair.State);

    private IEnumerable<string> Choices(Id[] ids) => ids.Select(id => Text(Databases.Choices, id));

    private Map ByText(Id database, Func<Id, object> value) =>
        pack.GetItems(database).ToDictionary(item => Text(database, item), value);

    private Map Objects(ObjectState[] pairs) => pairs.ToDictionary(
        pair => Text(Databases.Symbols, pair.Object), pair => (object)Text(Databases.Symbols, pair.State));

    private static Map Event(string name) => new Map { ["event"] = name };

    private static string Json(object value)
    {
        if (value is string text)
        {
            return "\"" + string.Concat(text.Select(unit => "\\u" + ((int)unit).ToString("x4"))) + "\"";
        }
        if (value is Map map)
        {
            return "{" + string.Join(",", map.Select(pair => Json(pair.Key) + ":" + Json(pair.Value))) + "}";
        }
        if (value is IEnumerable list)
        {
            return "[" + string.Join(",", list.Cast<object>().Select(Json)) + "]";
        }
        return value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture).ToLowerInvariant();
    }
}
