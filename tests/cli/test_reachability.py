"""The proofs about villages at sizes that a fixture cannot have. tests/diagnostics has the rest."""
import json

from harness import SCHOOL, ToolTest

LINKS = 100_000


class Reachability(ToolTest):
    def check_chain(self, first_enabler):
        links = [{"id": f"o{i}", "spawnpoints": "elm", "isEnabledBy": f"c{i - 1}" if i else first_enabler,
                  "isDisabledBy": f"c{i}", "choices": [{"id": f"c{i}"}]} for i in range(LINKS)]
        self.write("content/village.json",
                   json.dumps({"destinations": [{"id": "green", "spawnpoints": "elm"}], "opportunities": links}))
        return self.check("content")

    def test_a_long_chain_is_reached(self):
        self.assertEqual(self.check_chain(None), [])

    def test_a_long_cycle_is_one_cause_and_no_flood(self):
        warnings = self.check_chain(f"c{LINKS - 1}")
        self.assertEqual([entry["code"] for entry in warnings], ["enabling-cycle"] + ["unreachable-content"] * 50)
        self.assertIn(f"{LINKS - 1} items hang on it", json.dumps(warnings[0]))

    def test_a_dead_condition_is_found_through_thousands_of_others(self):
        conditions = [{"id": f"q{i}", "requires": [{"condition": f"q{i - 1}"}]} for i in range(1, 4000)]
        self.write("content/village.json", json.dumps({
            "destinations": [{"id": "green", "spawnpoints": "elm"}],
            "conditions": [{"id": "q0", "months": "feb", "monthDays": 30}, *conditions],
            "opportunities": [{"id": "o", "spawnpoints": "elm", "lines": "Hello.",
                               "requires": [{"condition": "q3999"}]}]}))
        roots = [entry for entry in self.check("content") if entry["code"] != "unreachable-content"]
        self.assertEqual([entry["code"] for entry in roots], ["filters-never-meet"])
        self.assertIn("4000 items hang on it", json.dumps(roots[0]))

    def test_the_school_has_three_faults(self):
        self.assertEqual([(entry["code"], entry["message"].split('"')[1]) for entry in self.check(SCHOOL)],
                         [("revived-content", "fair"), ("dead-end", "volcano"), ("unreached-state", "tray/painted")])
