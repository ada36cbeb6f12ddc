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
    private Map choice; // the answer that events are filling in

    private Player(Village played)
    {
        village = played;
        pack = played.Pack;
        village.OnChoiceSelected += e => choice = new Map
        {
            ["event"] = "choice",
            ["choice"] = Text(Databases.Choices, e.Choice),
            ["effects"] = new List<object>(),
            ["enabled"] = new SortedSet<string>(StringComparer.Ordinal),
            ["disabled"] = new SortedSet<string>(StringComparer.Ordinal),
        };
        village.OnItemEnabled += e => (choice?["enabled"] as ISet<string>)?.Add(Path(e.Database, e.Item));
        village.OnItemDisabled += e => (choice?["disabled"] as ISet<string>)?.Add(Path(e.Database, e.Item));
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
        var options = loading ? null : new VillageOptions { Seed = args[2], Counter = int.Parse(args[4]) };
        using (Pack pack = Pack.Open(File.ReadAllBytes(args[0])))
        using (var village = new Village(pack, options))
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

    private Map Answer(string[] words)
    {
        choice = null;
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
                DateTime? date = words.Length > 0
                    ? DateTime.ParseExact(words[0], "yyyy-MM-dd", CultureInfo.InvariantCulture) : (DateTime?)null;
                return Day(village.GenerateDay(date, words.ElementAtOrDefault(1)));
            case "history": return Day(village.GetDay(int.Parse(words[0])));
            case "open": return Opened(village.Open(words[0]));
            case "close": village.CloseSlot(); return Event("close");
            case "preview": return Previewed(village.PreviewChoice(words[0]));
            case "choose": village.Choose(words[0]); return choice;
            case "make": village.Make(words[0]); return choice;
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

    private Map Day(DayInfo day) => new Map(Event("day"))
    {
        ["number"] = day.Number,
        ["date"] = day.Date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture),
        ["weather"] = Text(Databases.Weathers, day.Weather),
        ["chapter"] = Text(Databases.Chapters, day.Chapter),
        ["destinations"] = village.GetDestinations(day.Number).Select(place => new Map
        {
            ["id"] = Text(Databases.Destinations, place),
            ["slots"] = village.GetSlots(day.Number).Where(slot => slot.Destination == place).Select(slot => new Map
            {
                ["spawnpoint"] = Text(Databases.Spawnpoints, slot.Spawnpoint),
                ["villager"] = Text(Databases.Villagers, slot.Villager),
                ["opportunity"] = Text(Databases.Opportunities, slot.Opportunity),
                ["opened"] = slot.WasOpened,
                ["answered"] = slot.WasAnswered,
                ["choices"] = Choices(village.GetChoicesMade(slot.Spawnpoint, day.Number)),
            }),
        }),
    };

    private Map Opened(Id[] offers) => new Map(Event("open"))
    {
        ["opportunity"] = Text(Databases.Opportunities, village.Info.OpenOpportunity),
        ["choices"] = Choices(offers),
    };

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
        ["made"] = choice,
    };

    private Map State() => new Map(Event("state"))
    {
        ["counter"] = village.Info.Counter,
        ["day"] = village.Info.Day,
        ["chapter"] = Text(Databases.Chapters, village.Chapter),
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

    private void AddEffect(Map effect) => (choice?["effects"] as IList)?.Add(effect);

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
