"""Random small stories, and a brute-force search of each that shares no code with `thorp prove`.

A game is a dict that keeps what docs/rules.md says a village keeps. Wherever the rules draw, every result is followed.
Numbers that no story of these can tell apart are merged: counts and days stop at CAP, and the choices' numbers are
reduced to their order.
"""
import random

CAP = 4
RANKS = {"filler": 0, "sideStory": 10, "mainStory": 20}


class Writer:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.phases = ["am", "pm"] if rng.random() < 0.5 else []
        self.uses = {name for name in ("stats", "clock", "week", "talk", "automatic", "chapters", "game", "weather",
                                       "gates")
                     if rng.random() < (0.7 if name == "stats" else 0.3)}
        self.names = [f"c{i}" for i in range(rng.randint(3, 5))]

    def maybe(self, chance, feature=None):
        return (feature is None or feature in self.uses) and self.rng.random() < chance

    def bound(self, entry, top):
        return {**entry, self.rng.choice(["atLeast", "atLeast", "atMost"]): self.rng.randint(1, top)}

    def entry(self, depth=1):
        rng = self.rng
        options = [self.bound({"made": rng.sample(self.names, 2)}, 2)]
        options += [self.bound({"stat": "gold"}, 3)] * 4 * ("stats" in self.uses)
        if "clock" in self.uses:
            options += [self.bound({kind: name}, CAP - 1) for kind, name in
                        (("clock", "day"), ("daysSince", rng.choice(self.names)),
                         ("timesMade", rng.choice(self.names)))]
        if depth and self.maybe(0.2):
            return rng.choice([{"not": self.entry(0)}, {"any": [self.entry(0), self.entry(0)]}])
        return rng.choice(options)

    def gate(self, record, share):
        rng = self.rng
        for field, condition, chance in (("isEnabledBy", "enableCondition", 0.6),
                                         ("isDisabledBy", "disableCondition", 0.25)):
            if self.maybe(chance * share):
                record.update({field: rng.sample(self.names, rng.randint(1, 2)),
                               condition: rng.choice(["Any", "Any", "All"])})
        if "isEnabledBy" in record and self.maybe(0.2):
            record["startsEnabled"] = True
        for field, values, feature in (("phases", self.phases, None), ("weekdays", ["odd", "even"], "week"),
                                       ("chapters", ["one", "two"], "chapters"),
                                       ("weathers", ["sun", "rain"], "weather")):
            if values and self.maybe(0.35 * share, feature):
                record[field] = [rng.choice(values)]
        if self.maybe(0.45 * share):
            record["requires"] = [self.entry()]
        return record

    def choice(self, name):
        rng = self.rng
        effects = []
        if self.maybe(0.55, "stats"):
            effects.append({"stat": "gold", **rng.choice([{"add": 1}, {"add": 1}, {"add": -1}, {"add": [0, 2]},
                                                          {"set": 0}, {"set": 2}])})
        if self.maybe(0.3, "chapters"):
            effects.append({"chapter": rng.choice(["one", "two"])})
        for effect in effects:
            effect.update({"chance": 50} if self.maybe(0.15) else {"requires": [self.entry(0)]} if self.maybe(0.1)
                          else {})
        record = self.gate({"id": name, "effects": effects}, 0.2)
        if self.maybe(0.2):
            record.update(rng.choice([{"once": True}, {"cooldown": 0}, {"cooldown": 1}]))
        if self.maybe(0.1, "stats"):
            record["costs"] = {"gold": 1}
        later = [other for other in self.names if other > name]
        if later and self.maybe(0.25, "talk"):
            record["outcomes"] = rng.sample(later, min(2, len(later)))
        if self.maybe(0.25, "talk"):
            record["choices"] = rng.sample(self.names, 2)
        elif self.maybe(0.25):
            record["then"] = rng.choice(["stay", "defer", "top", "end"])
        if self.maybe(0.2, "talk"):
            record["priority"] = 1
        if name != self.names[-1] and self.maybe(0.3, "automatic"):
            record["when"] = rng.choice(["dayEnd", "dayStart", "phaseStart"])
        if name != self.names[-1] and self.maybe(0.15, "game"):
            record["madeByGame"] = True
        return record

    def opportunity(self, number, choices):
        rng = self.rng
        record = {"id": f"t{number}", "text": "Hello.", "choices": choices,
                  "type": rng.choice(["filler", "filler", "mainStory"]),
                  "spawnpoints": rng.sample(["door", "yard", "loft"], rng.choice([1, 1, 2]))}
        if self.maybe(0.8):
            record["villager"] = rng.choice(["ada", "bo"])
            if self.maybe(0.15, "talk"):
                record["cast"] = ["bo" if record["villager"] == "ada" else "ada"]
        if self.maybe(0.2, "talk"):
            record["topics"] = rng.sample(self.names, 2)
            record["choices"] = [] if self.maybe(0.3) else choices
        record.update(rng.choice([{"once": True}, {"once": True}, {"cooldown": 1}, {}, {}]))
        return self.gate(record, 1 if number else 0.1)

    def story(self):
        rng = self.rng
        count = rng.randint(2, 4)
        menus = [[] for _ in range(count)]
        for name in self.names[:-1]:
            menus[rng.choice([0, rng.randrange(count)])].append(name)
        menus[-1].append(self.names[-1])
        side = 0.5 * ("gates" in self.uses)
        villagers = [self.gate({"id": name}, side) for name in ("ada", "bo")]
        if self.maybe(0.5, "talk"):
            villagers[0][rng.choice(["choices", "topics"])] = rng.sample(self.names, rng.randint(1, 2))
        story = {
            "project": {"thorp": "1.1", "endings": self.names[-2:] if self.maybe(0.15) else self.names[-1:],
                        "placement": rng.choice(["tightestFirst", "storyFirst"])},
            "weekdays": ["odd", "even"], "chapters": ["one", "two"], "weathers": ["sun", "rain"],
            "stats": [{"id": "gold", "min": 0, "max": 3, "start": rng.choice([0, 0, 2]),
                       "setByGame": self.maybe(0.4, "game")}],
            "destinations": [{"id": "mill", "spawnpoints": ["door", "yard"]},
                             self.gate({"id": "barn", "spawnpoints": ["loft"]}, side)],
            "villagers": villagers,
            "choices": [self.choice(name) for name in self.names],
            "opportunities": [self.opportunity(i, menu or [rng.choice(self.names)]) for i, menu in enumerate(menus)],
        }
        if self.maybe(0.4, "talk"):
            story["schedules"] = [self.gate({"id": "walk", "villager": "ada",
                                             "destination": rng.choice(["mill", "barn"])}, 0.4)]
        return {**story, "phases": self.phases} if self.phases else story


def freeze(game):
    return tuple(tuple(sorted(value.items())) if isinstance(value, dict) else value for key, value in game.items()
                 if key != "news")


class Rules:
    """`news` lists the choices that the last command made, and is no part of the state."""

    def __init__(self, story):
        self.story = story
        self.choices = {c["id"]: c for c in story["choices"]}
        self.talks = {o["id"]: o for o in story["opportunities"]}
        self.villagers = {v["id"]: v for v in story["villagers"]}
        self.phases = story.get("phases", [None])
        text = str(story)
        self.day_cap, self.times_cap = (CAP if word in text else 1 for word in ("'clock'", "timesMade"))
        self.timed = {name for name, c in self.choices.items() if "cooldown" in c or f"'daysSince': '{name}'" in text}
        self.filters = {field for field in ("weekdays", "weathers") if text.count(f"'{field}'") > 1}

    def start(self):
        return {"day": 0, "phase": None, "weekdays": None, "weathers": None, "chapter": "one",
                "gold": self.story["stats"][0]["start"],
                "order": (), "times": {}, "since": {}, "answered": {}, "dawn": (), "board": {}, "menus": {},
                "open": None, "news": ()}

    # Availability

    def enabled(self, game, record):
        def fired(field, condition):
            numbers = [game["order"].index(c) + 1 if c in game["order"] else 0 for c in record.get(field, [])]
            return 0 if record.get(condition) == "All" and 0 in numbers else max(numbers, default=0)
        on, off = fired("isEnabledBy", "enableCondition"), fired("isDisabledBy", "disableCondition")
        return on >= off if on or off else record.get("startsEnabled", "isEnabledBy" not in record)

    def holds(self, game, entry):
        if "not" in entry:
            return not self.holds(game, entry["not"])
        if "any" in entry:
            return any(self.holds(game, part) for part in entry["any"])
        number = (game["gold"] if "stat" in entry else game["day"] if "clock" in entry
                  else sum(c in game["times"] for c in entry["made"]) if "made" in entry
                  else game["times"].get(entry["timesMade"], 0) if "timesMade" in entry
                  else game["since"].get(entry["daysSince"]))
        return number is not None and entry.get("atLeast", number) <= number <= entry.get("atMost", number)

    def passes(self, game, record):
        now = {"phases": game["phase"], "weekdays": game["weekdays"], "weathers": game["weathers"],
               "chapters": game["chapter"]}
        return (all(value in record[field] for field, value in now.items() if field in record)
                and all(self.holds(game, entry) for entry in record.get("requires", [])))

    def available(self, game, record):
        return self.enabled(game, record) and self.passes(game, record)

    def offered(self, game, name):
        choice = self.choices[name]
        rests = name in game["times"] and (choice.get("once")
                                           or ("cooldown" in choice and game["since"][name] <= choice["cooldown"]))
        return not rests and self.available(game, choice) and game["gold"] >= choice.get("costs", {}).get("gold", 0)

    # Choices

    def make(self, game, name):
        choice = self.choices[name]
        effects = [{"stat": "gold", "add": -n} for n in choice.get("costs", {}).values()]
        effects += [e for e in choice["effects"] if all(self.holds(game, entry) for entry in e.get("requires", []))]
        games = [{**game, "order": tuple(c for c in game["order"] if c != name) + (name,),
                  "news": game["news"] + (name,),
                  "times": {**game["times"], name: min(game["times"].get(name, 0) + 1, self.times_cap)},
                  "since": {**game["since"], name: 0} if name in self.timed else game["since"]}]
        for effect in effects:
            games = [after for g in games for after in self.apply(g, effect)]
        for made in games:
            yield from self.pick(made, choice.get("outcomes", []), lambda age, priority: (-priority, age))

    def apply(self, game, effect):
        if "chance" in effect:
            yield game
        if "chapter" in effect:
            yield {**game, "chapter": effect["chapter"]}
            return
        amount = effect.get("add", effect.get("set"))
        for rolled in range(amount[0], amount[1] + 1) if isinstance(amount, list) else [amount]:
            yield {**game, "gold": max(0, min(3, rolled + game["gold"] * ("add" in effect)))}

    def pick(self, game, names, key):
        keys = {name: key(game["order"].index(name) if name in game["order"] else -1,
                          self.choices[name].get("priority", 0))
                for name in names if self.offered(game, name)}
        if not keys:
            yield game
        for name in keys:
            if keys[name] == min(keys.values()):
                yield from self.make(game, name)

    # Conversations. The board maps a spawnpoint to its opportunity, and a villager who is present to themselves.

    def record_at(self, game, where):
        return self.villagers.get(where) or self.talks[game["board"][where]]

    def live(self, game, where):
        record = self.record_at(game, where)
        people = [record["villager"], *record.get("cast", [])] if "villager" in record else []
        return self.enabled(game, record) and all(self.enabled(game, self.villagers[name]) for name in people)

    def offers(self, game, where):
        owner = game["menus"].get(where)
        menu = (self.choices[owner] if owner else self.record_at(game, where)).get("choices", [])
        return [name for name in menu if self.offered(game, name)]

    def finish(self, game, where):
        if where in self.villagers:
            return {**game, "open": None}
        return {**game, "open": None, "answered": {**game["answered"], game["board"][where]: 0},
                "board": {k: v for k, v in game["board"].items() if k != where},
                "menus": {k: v for k, v in game["menus"].items() if k != where}}

    def open(self, game, where):
        record = self.record_at(game, where)
        owner = game["menus"].get(where, "") if self.offers(game, where) else ""
        topics = [] if where in game["menus"] else record.get("topics", [])
        for after in self.pick(game, topics, lambda age, priority: (age, -priority)):
            menu = next((c for c in reversed(after["news"]) if "choices" in self.choices[c]), owner)
            after = {**after, "open": where, "menus": {**game["menus"], where: menu}}
            is_over = where not in self.villagers and not record["choices"] and not menu
            yield self.finish(after, where) if is_over else after

    def choose(self, game, name):
        where = game["open"]
        for after in self.make(game, name):
            last = next((self.choices[c] for c in reversed(after["news"])
                         if {"choices", "then"} & set(self.choices[c])), {})
            then = last.get("then", "menu" if last else "end")
            menu = {"menu": last.get("id"), "stay": game["menus"][where]}.get(then, "")
            after = {**after, "menus": {**game["menus"], where: menu}, "open": None if then == "defer" else where}
            yield self.finish(after, where) if then == "end" else after

    # Time

    def moment(self, games, when):
        for choice in sorted((c for c in self.choices.values() if c.get("when") == when),
                             key=lambda c: (-c.get("priority", 0), c["id"])):
            games = [after for g in games
                     for after in (self.make(g, choice["id"]) if self.offered(g, choice["id"]) else [g])]
        return games

    def dawn(self, game):
        for weather in ["sun", "rain"] if "weathers" in self.filters else [None]:
            yield {**game, "day": min(game["day"] + 1, self.day_cap), "phase": self.phases[0], "weathers": weather,
                   "weekdays": ("even" if game["weekdays"] == "odd" else "odd") if "weekdays" in self.filters else None,
                   "since": {c: min(days + 1, CAP) for c, days in game["since"].items()},
                   "answered": {o: days + 1 if days < self.talks[o].get("cooldown", 0) else days for o,
                                days in game["answered"].items()
                                if self.talks[o].get("once") or days < self.talks[o].get("cooldown", 0)},
                   "dawn": tuple(d["id"] for d in self.story["destinations"] if self.enabled(game, d))}

    def people(self, talk):
        return [talk.get("villager", talk["id"]), *talk.get("cast", [])]

    def place(self, slots, rounds, board, placed):
        if not rounds:
            yield {**board, **{name: name for name in placed if name in self.villagers}}
            return
        fits = {s: [o for o in rounds[0] if s in o["spawnpoints"] and not placed & set(self.people(o))] for s in slots
                if s not in board}
        counts = {s: len({self.people(o)[0] for o in talks}) for s, talks in fits.items() if talks}
        if not counts:
            yield from self.place(slots, rounds[1:], board, placed)
        for slot in (s for s in counts if counts[s] == min(counts.values())):
            for talk in (o for o in fits[slot]
                         if RANKS[o["type"]] == max(RANKS[other["type"]] for other in fits[slot])):
                yield from self.place(slots, rounds, {**board, slot: talk["id"]}, placed | set(self.people(talk)))

    def boards(self, game):
        places = [d for d in self.story["destinations"] if d["id"] in game["dawn"] and self.passes(game, d)]
        free = {name for name, v in self.villagers.items() if self.available(game, v)}
        talks = [o for o in self.talks.values() if o["id"] not in game["answered"] and self.available(game, o)
                 and set(self.people(o)) <= free | {o["id"]}]
        by_rank = [[o for o in talks if o["type"] == kind] for kind in ("mainStory", "filler")]
        walking = {s["villager"]: s["villager"] for s in self.story.get("schedules", [])
                   if s["villager"] in free and self.available(game, s)
                   and any(d["id"] == s["destination"] for d in places)}
        rounds = by_rank if self.story["project"]["placement"] == "storyFirst" else [talks]
        for board in self.place([s for d in places for s in d["spawnpoints"]], rounds, {}, set()):
            yield {**game, "board": {k: v for k, v in {**board, **walking}.items()
                                     if len(self.villagers.get(k, {}).keys() & {"choices", "topics"})
                                     or k not in self.villagers}, "menus": {}, "open": None}

    def moves(self, game):
        """Each command that a player or the game may give, with all that can come of it."""
        game = {**game, "news": ()}
        if game["day"] and game["phase"] != self.phases[-1]:
            verb, games = "phase", [{**game, "phase": self.phases[-1]}]
        else:
            evenings = self.moment([game], "dayEnd") if game["day"] else [game]
            verb, games = "day", self.moment([after for g in evenings for after in self.dawn(g)], "dayStart")
        yield verb, [after for g in self.moment(games, "phaseStart") for after in self.boards(g)]
        for where in game["board"]:
            if self.live(game, where):
                yield f"{'visit' if where in self.villagers else 'open'} {where}", list(self.open(game, where))
        if game["open"] and self.live(game, game["open"]):
            for name in self.offers(game, game["open"]):
                yield f"choose {name}", list(self.choose(game, name))
        for name, choice in self.choices.items():
            if choice.get("madeByGame"):
                yield f"make {name}", list(self.make(game, name))
        for value in range(4) if self.story["stats"][0]["setByGame"] else []:
            yield f"set gold {value}", [{**game, "gold": value}]


def search(rules, most):
    """The endings that can be made, and the softlocks; or None if there are over `most` states."""
    endings = set(rules.story["project"]["endings"])
    games = [rules.start()]
    sources = {freeze(games[0]): []}
    for game in games:
        if len(games) > most:
            return None
        here = freeze(game)
        for _, results in rules.moves(game) if not endings <= set(game["times"]) else []:
            for after in results:
                there = freeze(after)
                if there not in sources:
                    sources[there] = []
                    games.append(after)
                sources[there].append(here)
    alive = {freeze(game) for game in games if endings & set(game["times"])}
    waiting = list(alive)
    for state in waiting:
        waiting += [source for source in set(sources[state]) if source not in alive and not alive.add(source)]
    return {name for name in endings if any(name in game["times"] for game in games)}, set(sources) - alive


def write(seed):
    return Writer(seed).story()
