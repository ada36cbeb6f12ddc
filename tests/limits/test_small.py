"""The limits that small files can reach, on both sides."""
from limit_test import MIB, LimitTest, ids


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

    def test_declared_databases(self):
        self.both_sides(4096, lambda count: {"databases": ids(count)})

    def test_declared_fields(self):
        self.both_sides(1024, lambda count: {"databases": {"pets": {"fields": dict.fromkeys(ids(count), "int")}}})

    def test_a_hundred_thousand_bad_references_are_all_reported(self):
        count = 100_000
        self.fill({"choices": [{"id": f"x{number}", "isEnabledBy": f"y{number}"} for number in range(count)]})
        self.assertIn(f"{count} errors", self.thorp("check", "game", status=1).stderr.replace(",", ""))
