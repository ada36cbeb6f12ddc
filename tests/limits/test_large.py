"""The limits that take large content, on both sides. Each refusal must come within 1 GiB of address space."""
import json
import os

from limit_test import MIB, LimitTest, ids

RECORDS = 1 << 20


class LargeLimits(LimitTest):
    refusal_memory = 1024 * MIB

    def test_records_in_a_database(self):
        self.both_sides(RECORDS, lambda count: {"choices": ids(count)})

    def test_records_spread_over_files(self):
        self.write("game/more.json", json.dumps({"choices": ids(RECORDS // 2, "y")}))
        self.both_sides(RECORDS, lambda count: {"choices": ids(count - RECORDS // 2)})

    def test_far_too_many_records(self):
        for number in range(12):
            self.write(f"game/{number}.json", json.dumps({"choices": ids(RECORDS, f"{number}.")}))
        self.assert_refused(str(RECORDS))

    def test_far_too_many_inner_records(self):
        self.fill({"destinations": {"id": "mill", "spawnpoints": ids(10 * RECORDS)}})
        self.assert_refused(str(RECORDS))

    def test_bytes_in_a_file(self):
        records = json.dumps({"villagers": {name: {"text": name.ljust(MIB - 100, ".")} for name in ids(255)}})
        self.both_sides(256 * MIB, records.ljust, "256 MiB")

    def test_an_excluded_file_may_be_past_the_limit(self):
        self.fill({"project": {"exclude": "huge.json"}})
        os.truncate(self.write("game/huge.json", ""), 4096 * MIB)
        self.assert_bakes_and_opens()

    def test_pairs_of_opportunity_and_spawnpoint(self):
        def village_with(pairs):
            whole, rest = divmod(pairs, 4096)
            talks = {name: {"destinations": "mill", "choices": "yes"} for name in ids(whole)}
            talks.update({name: {"spawnpoints": "x0", "choices": "yes"} for name in ids(rest, "y")})
            return {"destinations": {"mill": {"spawnpoints": ids(4096)}}, "choices": "yes", "opportunities": talks}
        self.both_sides(1 << 24, village_with)

    def test_values_of_stats(self):
        def village_with(values):
            whole, rest = divmod(values, 4096)
            stats = [{"id": name, "perVillager": True} for name in ids(whole)] + ids(rest, "y")
            return {"villagers": ids(4096), "stats": stats}
        self.both_sides(1 << 24, village_with)

    def test_bytes_in_a_pack(self):
        """Embedded assets fill it. Their files are sparse, and each begins differently."""
        self.bake_options = ["--embed-assets"]
        names = [name + ".bin" for name in ids(8)] + ["small.bin"]
        self.fill({"databases": {"art": {"fields": {"files": "asset[]"}}}, "art": {"all": {"files": names}}})
        for name in names:
            os.truncate(self.write("game/" + name, name), 1 if name == "small.bin" else 256 * MIB)
        self.assert_refused("2 GiB")
        os.truncate(self.dir / "game" / names[0], 256 * MIB - 8192)
        self.assert_bakes_and_opens()
        self.assertGreater((self.dir / "game.pack").stat().st_size, 2048 * MIB - 8192)
