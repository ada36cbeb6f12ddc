"""Texts in `thorp play`: filled in, and in the play's locale."""
from harness import ROOT, ToolTest

EGGS = "{eggs, plural, =0 {No eggs} one {An egg} other {# eggs}}, {player}."
VILLAGE = {
    "project": {"thorp": "1.1", "name": "The Mill", "locale": "en"},
    "placeholders": [{"id": "player"}],
    "databases": [{"id": "tools", "name": "Tools"}],
    "tools": [{"id": "spade", "name": "A spade", "isEnabledBy": ["take"]}],
    "stats": [{"id": "eggs", "start": 1}, {"id": "trust", "perVillager": True}],
    "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
    "villagers": ["ada"],
    "opportunities": [{"id": "chat", "villager": "ada", "spawnpoints": ["door"], "choices": [
        {"id": "take", "text": EGGS, "effects": [{"stat": "trust", "add": 4}],
         "lines": [{"id": "thanks", "speaker": "ada", "text": "{{{trust} it is."}]}]}]}
POLISH = {("choices/take/text", EGGS): "{eggs, plural, one {Jajko} few {# jajka} other {# jajek}}, {player}.",
          ("project/name", "The Mill"): "Młyn", ("databases/tools/name", "Tools"): "Narzędzia"}


class Texts(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("game/village.json", VILLAGE)
        self.write("game/locales/pl.po", "\n".join(f'msgctxt "{context}"\nmsgid "{source}"\nmsgstr "{text}"\n'
                                                   for (context, source), text in POLISH.items()))

    def texts(self, operands, *options):
        answers = self.play("game", [f"text {words}" for words in operands], *options)
        return [answer.get("text", answer.get("reason")) for answer in answers]

    def test_values_come_before_stats(self):
        self.assertEqual(self.texts(["choices/take", "choices/take eggs=0 'player=A = b'", "lines/thanks",
                                     "villagers/ada"]),
                         ["An egg, {player}.", "No eggs, A = b.", "{0 it is.", ""])
        self.assertEqual(self.texts(["choices/take eggs=22", "choices/take eggs=12"], "--locale", "pl_PL"),
                         ["22 jajka, {player}.", "12 jajek, {player}."])

    def test_refusals(self):
        self.assertEqual(self.texts(["take", "chores/take", "choices/tak", "lines/x", "choices/take eggs"]),
                         ['"take" is not a DATABASE/ID such as choices/nod', 'there is no database "chores"',
                          'there is no record "tak"; did you mean "take"?', 'there is no line "x"',
                          '"eggs" is not a NAME=VALUE such as eggs=3'])

    def test_what_a_player_reads(self):
        shown = self.thorp("play", "game", "--locale", "pl", stdin="day\nopen door\nchoose take\n").stdout
        for text in ("Młyn\n", "1 Jajko, Robin. [take]", "» Jajko, Robin.", "ada: {4 it is.",
                     "tools/spade (Narzędzia: A spade)"):
            self.assertIn(text, " ".join(filter(None, shown.split(" "))))

    def test_what_is_filled_in_stays_for_the_rest_of_the_game(self):
        shown = self.thorp("play", "game", stdin="fill 'player=Lou B'\nday\nundo\nday\nopen door\n").stdout
        self.assertIn("An egg, Lou B. [take]", shown)

    def test_a_value_must_fit_its_placeholder(self):
        declared = [{"id": "player"}, {"id": "age", "type": "int"}, {"id": "gender", "values": ["f", "m"]}]
        self.write("game/village.json", VILLAGE | {"placeholders": declared})
        answers = self.play("game", ["fill gender=f", "fill player=Lou gender=x", "fill age=old", "fill name=Lou",
                                     "fill age=-3 gender=m"])
        self.assertEqual([answer.get("values", answer.get("reason")) for answer in answers], [
            {"player": "Robin", "gender": "f"}, '"x" does not fit gender=f|m', '"old" does not fit age=N',
            'there is no placeholder "name"; this game takes `fill age=N gender=f|m player=TEXT`',
            {"player": "Robin", "gender": "m", "age": "-3"}])

    def test_a_scenarios_states(self):
        english, french = (self.thorp("play", ROOT / "content", "--locale", locale, stdin="scenario tea\n").stdout
                           for locale in ("en", "fr"))
        self.assertIn(" empty [", english)
        self.assertIn(" vide [", french)
        self.assertNotIn(" empty [", french)
