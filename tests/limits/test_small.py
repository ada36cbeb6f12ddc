"""The limits that small files can reach, on both sides."""
from limit_test import MIB, LimitTest, ids

DAY = {"clock": "day", "atLeast": 1}


def chain(count, leading_to):
    """Records that each have the fields `leading_to` the next."""
    names = ids(count)
    return [{"id": name, **leading_to(then)} for name, then in zip(names, names[1:])] + names[-1:]


class SmallLimits(LimitTest):
    def test_bytes_in_an_id(self):
        self.both_sides(255, lambda size: {"villagers": ["é" + "x" * (size - 2)]})

    def test_an_id_is_measured_once_trimmed_and_composed(self):
        self.both_sides(255, lambda size: {"villagers": [" " + "e\u0301" * 127 + "x" * (size - 254) + " "]})

    def test_bytes_in_a_text(self):
        self.both_sides(MIB, lambda size: {"villagers": [{"id": "a", "text": "x" * size}]})

    def test_a_text_of_nothing_but_accents_out_of_order(self):
        self.fill({"villagers": [{"id": "a", "text": "e" + "\u0301\u0323" * (MIB // 5)}]})
        self.assert_bakes_and_opens()

    def test_nesting(self):
        self.both_sides(64, lambda levels: '{"notes": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}")

    def test_chapters(self):
        self.both_sides(255, lambda count: {"chapters": ids(count)})

    def test_weathers(self):
        self.both_sides(255, lambda count: {"weathers": ids(count)})

    def test_effects_in_a_choice(self):
        self.both_sides(10_000, lambda count: {
            "stats": "coins", "choices": {"id": "a", "effects": [{"stat": "coins", "add": 1}] * count}})

    def test_costs_count_as_effects(self):
        self.both_sides(10_000, lambda count: {"stats": ["a", "b"], "choices": {
            "id": "a", "costs": {"a": 1, "b": 1}, "effects": [{"stat": "a", "add": 1}] * (count - 2)}})

    def test_months(self):
        self.both_sides(15, lambda count: {
            "months": [{"id": name, "days": 31} for name in ids(count)],
            "weathers": {"id": "sun", "weight": [1] * count}, "villagers": {"id": "a", "months": count}})

    def test_weekdays_and_phases(self):
        for name in ("weekdays", "phases"):
            self.both_sides(32, lambda count: {name: ids(count), "villagers": {"id": "a", name: ids(count)}})

    def test_depth_of_outcomes(self):
        self.both_sides(16, lambda depth: {"choices": chain(depth + 1, lambda then: {"outcomes": then})})

    def test_entries_in_one_requires(self):
        def village(count):
            entries = [{"speakers": "a", "months": 1}] * (count - 2)
            return {"villagers": {"id": "a", "requires": {"not": {"any": entries}}}}

        self.both_sides(4096, village)

    def test_entries_of_a_condition_count_at_each_use(self):
        def village(count):
            entries = [{"condition": "big"}] * 4 + [DAY] * (count - 4 * 1002)
            return {"conditions": {"id": "big", "any": [DAY] * 1000},
                    "choices": {"id": "a", "lines": {"text": "Hello.", "requires": entries}}}

        self.both_sides(4096, village)

    def test_a_chain_of_conditions(self):
        self.both_sides(4096, lambda count: {
            "conditions": chain(count, lambda then: {"requires": {"condition": then}}),
            "choices": {"id": "a", "when": "dayStart", "requires": {"condition": "x0"}}})

    def test_a_chain_far_past_its_limit_is_one_mistake(self):
        self.fill({"conditions": chain(20_000, lambda then: {"requires": [{"condition": then}] * 2})})
        self.assert_refused("4096")
        self.fill({"choices": chain(20_000, lambda then: {"outcomes": then})})
        self.assert_refused("16")

    def test_content_for_the_first_release_may_have_any_number_of_its_entries(self):
        village = {"villagers": {"id": "a", "requires": [DAY] * 4097}}
        self.fill(village)
        self.assert_bakes_and_opens()
        self.fill({"project": {"thorp": "1.1"}, **village})
        self.assert_refused("4096")

    def test_choices_in_one_call(self):
        def village(count):
            moments = ["dayEnd", "dayStart", "phaseStart"]
            each = [{"id": name, "when": moments[number % 3], "forEachVillager": True, "outcomes": "last"}
                    for number, name in enumerate(ids(512))]
            single = [{"id": name, "when": "dayEnd"} for name in ids(count - 512 * 2 * 1023, "y")]
            return {"villagers": ids(1023), "choices": ["last", *each, *single]}

        self.both_sides(1 << 20, village)

    def test_declared_databases(self):
        self.both_sides(4096, lambda count: {"databases": ids(count)})

    def test_declared_fields(self):
        self.both_sides(1024, lambda count: {"databases": {"pets": {"fields": dict.fromkeys(ids(count), "int")}}})

    def test_a_hundred_thousand_bad_references_are_all_reported(self):
        count = 100_000
        self.fill({"choices": [{"id": f"x{number}", "isEnabledBy": f"y{number}"} for number in range(count)]})
        self.assertIn(f"{count} errors", self.thorp("check", "game", status=1).stderr.replace(",", ""))
