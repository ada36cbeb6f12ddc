"""A village file that uses every field, and other ways to write the same."""
import copy
import json

CLEAN = {
    "project": {"id": "mill", "name": "Mill", "version": "2", "locale": "en", "placement": "storyFirst"},
    "databases": [
        {"id": "pets", "applies": "nextDay", "fields": {
            "legCount": "int", "mass": "float?", "tame": "bool?", "tags": "string[]", "motto": "text?",
            "owners": "villagers[]", "clé": "string?"}},
        {"id": "villagers", "fields": {"pet": "pets?"}},
    ],
    "behaviors": [{"id": "give", "fields": {"pet": "pets", "count": "int?", "at": "int[]"}}],
    "chapters": [{"id": "one"}, {"id": "2", "fallback": True}],
    "weathers": [{"id": "sun", "weight": 2.5}, {"id": "snow", "weight": [4] + [0.5] * 11}],
    "stats": [{"id": "coins", "start": 3, "min": 3, "max": 9}, {"id": "trust", "perVillager": True}],
    "opportunityTypes": [{"id": "fair", "rank": 15}],
    "destinations": [{"id": "mill", "spawnpoints": [{"id": "door"}, {"id": "yard"}]}],
    "villagers": [{"id": "Zoé", "name": "Zoé", "pet": "cat", "formerIds": ["z", "zo"]}, {"id": "bo"}],
    "pets": [{"id": "cat", "legCount": 4, "mass": 4, "tame": False, "tags": ["soft"], "owners": ["bo", "Zoé"],
              "clé": "C", "isEnabledBy": ["yes"], "enableCondition": "Any", "startsEnabled": False}],
    "choices": [{"id": "bye", "then": "defer", "lines": [{"text": "Bye."}]}, {"id": "yes", "effects": [
        {"stat": "coins", "add": [1, 2], "chance": 50}, {"stat": "trust", "villager": "bo", "set": 1},
        {"chapter": "2", "chance": 100}, {"behavior": "give", "args": {"pet": "cat", "count": [1, 3], "at": [7]}}]}],
    "opportunities": [{
        "id": "chat", "villager": "Zoé", "type": "mainStory", "weight": 1, "once": True, "cooldown": 2,
        "spawnpoints": ["door", "yard"], "choices": ["yes", "bye"], "chapters": ["one", "2"], "weathers": ["sun"],
        "weekdays": ["mon", "sun"], "months": [5, 12], "monthDays": [1],
        "isDisabledBy": ["bye", "yes"], "disableCondition": "All",
        "requires": [{"stat": "trust", "atLeast": 0}, {"made": ["yes", "bye"], "atMost": 1},
                     {"clock": "day", "atMost": 400}]}],
}
GONE = object()


def changed(changes, original=CLEAN):
    """A copy with a new value at each dotted path."""
    village = copy.deepcopy(original)
    for path, value in changes.items():
        *parents, last = [int(part) if part.isdigit() else part for part in path.split(".")]
        holder = village
        for part in parents:
            holder = holder[part]
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    return village


def respelt(spell):
    """CLEAN with every key spelt otherwise, but for those that declare a name."""
    def walk(value, declares=False):
        if isinstance(value, dict):
            return {key if declares else spell(key): walk(item, key == "fields") for key, item in value.items()}
        return [walk(item) for item in value] if isinstance(value, list) else value
    return walk(CLEAN)


def keyed():
    return {name: {record["id"]: {key: value for key, value in record.items() if key != "id"} for record in records}
            if isinstance(records, list) else records for name, records in CLEAN.items()}


def as_text(value):
    if isinstance(value, (dict, list)):
        return {k: as_text(v) for k, v in value.items()} if isinstance(value, dict) else [as_text(v) for v in value]
    return value if isinstance(value, str) else json.dumps(value)


TALK = "opportunities.0."
SAME = {
    "written for 1.0": changed({"project.thorp": "1.0"}),
    "written for 1.1, as a number": changed({"project.thorp": 1.1}),
    "upper-case keys": respelt(str.upper),
    "snake-case keys": respelt(lambda key: "".join("_" + c.lower() if c.isupper() else c for c in key)),
    "spaced keys": respelt(lambda key: "".join(" " + c if c.isupper() else c for c in key).title()),
    "keyed by ID": keyed(),
    "every value in quotes": as_text(CLEAN),
    "keys in another order": dict(reversed(CLEAN.items())),
    "bare IDs": changed({"villagers.1": "bo", "chapters.0": "one", "destinations.0.spawnpoints": ["yard", "door"]}),
    "bare under a key": changed({"destinations.0.spawnpoints": {"door": None, "yard": {}}}),
    "one value for a list": changed({
        "opportunities": CLEAN["opportunities"][0], "behaviors": CLEAN["behaviors"][0], "pets.0.tags": "soft",
        "pets.0.isEnabledBy": "yes", "choices.0.lines": {"text": "Bye."}, "choices.1.effects.3.args.at": 7}),
    "a line as its text": changed({"choices.0.lines": ["Bye."]}),
    "blanks": changed({"villagers.1.name": "", "villagers.1.pet": None, "villagers.1.chapters": [],
                       "villagers.1.requires": "", "pets.0.motto": "", "project.exclude": None}),
    "defaults left out": changed({
        "stats.0.start": GONE, TALK + "weight": GONE, "pets.0.enableCondition": GONE, "pets.0.startsEnabled": GONE,
        "choices.1.effects.2.chance": GONE}),
    "defaults written": changed({"villagers.1.startsEnabled": True, "villagers.1.enableCondition": "none",
                                 "opportunityTypes": [{"id": "filler", "rank": 0}, {"id": "fair", "rank": 15}]}),
    "repeats and order": changed({
        TALK + "chapters": [2, " one ", "2"], TALK + "choices": ["yes", "bye", "yes"],
        TALK + "isDisabledBy": ["yes", "bye", "bye"], TALK + "requires.1.made": ["bye", "yes", "bye"],
        "pets.0.owners": ["bo", "Zoe\u0301", "bo"], "villagers.0.formerIds": ["zo", "z", "zo"]}),
    "fixed words": changed({
        "project.placement": "story_first", TALK + "type": "Main Story", TALK + "weekdays": ["SUNDAY", "Mon"],
        TALK + "months": ["dec", "May"], TALK + "requires.2.clock": "Day", "choices.0.then": "DEFER",
        "databases.0.applies": "next-day", "databases.0.fields.owners": "Villagers []", "databases.1.id": "Villagers"}),
    "database codes": changed({TALK + "isDisabledBy": GONE, TALK + "OPP_IsDisabledBy": ["bye", "yes"],
                               TALK + "disableCondition": GONE, TALK + "OPP_DisableConditon": "ALL"}),
    "other numbers": changed({"weathers.0.weight": [2.5] * 12, "weathers.1.weight": {"Jan": 4, "default": 0.5},
                              "project.version": 2, "stats.0.max": 9.0, "pets.0.mass": 4.0, "pets.0.tame": 0,
                              "choices.1.effects.1.set": [1, 1]}),
    "a destination for its spawnpoints": changed({TALK + "destinations": "mill", TALK + "spawnpoints": "yard"}),
    "choices defined inside": changed({"choices": CLEAN["choices"][:1], TALK + "choices.0": CLEAN["choices"][1]}),
    "notes": changed({"$schema": "x", "project.//": 1, "databases.0.fields.comment": "Ask Bo.", TALK + "_name": 5,
                      TALK + "requires.0.Notes": [], "choices.1.effects.3.args.comment": {}}),
}
