#!/usr/bin/env python3
"""Measures Thorp beside its peers and prints the table of docs/performance.md. Start it with run.sh."""
import argparse
import json
import os
import pathlib
import platform
import re
import shlex
import subprocess
import sys
import time
from statistics import median
from typing import Callable, Iterator, NamedTuple, Union

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK = ROOT / "build/bench"
THORP = ROOT / "build/release/thorp"
TIMINGS = ROOT / "build/release/tests/bench/timings"
SIZES = ("hamlet", "town", "city")

Word = Union[str, int, pathlib.Path]


class Row(NamedTuple):
    what: str
    ours: str
    beside: str = ""
    ratio: str = ""


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def run(*command: Word) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, cwd=WORK).stdout


def figures(*command: Word) -> dict[str, float]:
    return dict(json.loads(run(*command)))


def cost_once(command: tuple[Word, ...]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=WORK)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * 1024)


def race(runs: int, *commands: tuple[Word, ...]) -> list[Cost]:
    """Each command's quickest run. They take turns, so that a busy moment is not one's alone."""
    laps = [[cost_once(command) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*laps)]


def instructions(*command: Word) -> tuple[int, str]:
    output = run("valgrind", "--tool=callgrind", "--callgrind-out-file=callgrind.out", *command)
    total = re.search(r"^(?:summary|totals): (\d+)", (WORK / "callgrind.out").read_text(), re.MULTILINE)
    assert total
    return int(total[1]), output


def three_digits(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def duration(seconds: float) -> str:
    scale, unit = next(pair for pair in ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (0.0, "")) if seconds >= pair[0])
    return f"{three_digits(seconds / scale)} {unit}"


def megabytes(size: float) -> str:
    return f"{three_digits(size / 1e6)} MB"


def whole(count: float) -> str:
    return f"{count:,.0f}"


def compared(what: str, ours: float, peer: str, theirs: float, show: Callable[[float], str]) -> Row:
    return Row(what, show(ours), f"{peer}: {show(theirs)}", f"{ours / theirs:.2f} ×")


def faster(what: str, ours: float, peer: str, theirs: float) -> Row:
    return Row(what, duration(ours), f"{peer}: {duration(theirs)}", f"{theirs / ours:.0f} × faster")


def flatc(size: str) -> tuple[Word, ...]:
    return ("flatc", "--no-warnings", "--binary", HERE / "village.fbs", f"{size}.json")


def bake(size: str) -> tuple[Word, ...]:
    return (THORP, "bake", size, "-o", f"{size}.pack", "--threads", 2)


def prepare() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    for size in SIZES:
        if not (WORK / f"{size}.bin").exists():
            run(sys.executable, HERE / "make_village.py", size, size)
            run(sys.executable, HERE / "for_flatc.py", size, f"{size}.json")
            run(*flatc(size))
        run(*bake(size))


def bake_valley(size: str) -> tuple[Word, ...]:
    return (THORP, "bake", f"talk-{size}/content", "-o", f"talk-{size}.pack", "--threads", 2)


def prepare_valleys() -> None:
    for size in SIZES:
        if not (WORK / f"talk-{size}").exists():
            run(sys.executable, HERE / "make_valley.py", "talk", size, f"talk-{size}")
        run(*bake_valley(size))


def measure_bake() -> Iterator[Row]:
    for size in SIZES:
        ours, theirs = race(5 if size == "city" else 15, bake(size), flatc(size))
        yield compared(f"bake `{size}`", ours.seconds, "flatc", theirs.seconds, duration)
        if size != "hamlet":
            yield compared(f"peak memory baking `{size}`", ours.peak_bytes, "flatc", theirs.peak_bytes, megabytes)
    for size in SIZES:
        pack, flat = ((WORK / f"{size}.{ending}").stat().st_size for ending in ("pack", "bin"))
        yield compared(f"pack size, `{size}`", pack, "flatc", flat, megabytes)


def measure_valleys() -> Iterator[Row]:
    prepare_valleys()
    for size, runs in (("town", 7), ("city", 2)):
        valley, village = race(runs, bake_valley(size), bake(size))
        yield compared(f"bake `talk-{size}`", valley.seconds, f"`{size}`", village.seconds, duration)
        yield compared("its peak memory", valley.peak_bytes, f"`{size}`", village.peak_bytes, megabytes)


def measure_scenarios() -> Iterator[Row]:
    run(sys.executable, HERE / "make_scenarios.py", "scenarios")
    cores, one = race(3, (THORP, "check", "scenarios"), (THORP, "check", "scenarios", "--threads", 1))
    yield compared("`check` of ten large scenarios, on all cores", cores.seconds, "1 thread", one.seconds, duration)
    yield compared("its peak memory", cores.peak_bytes, "1 thread", one.peak_bytes, megabytes)


def link(size: str) -> tuple[Word, ...]:
    """Bakes the valley of that size and its two add-ons, and gives the command that links them."""
    folder = WORK / f"add-ons-{size}"
    if not folder.exists():
        run(sys.executable, HERE / "make_valley.py", "add-ons", size, folder)
    packs: list[pathlib.Path] = []
    for content in (folder / "content", *sorted((folder / "add-ons").iterdir())):
        bases = [f"--base={pack}" for pack in packs]
        packs.append(folder / f"{content.name}.pack")
        run(THORP, "bake", content, *bases, "-o", packs[-1])
    return (THORP, "link", *packs, "-o", folder / "linked.pack")


def measure_link() -> Iterator[Row]:
    small, large, baking = race(7, link("hamlet"), link("town"), bake("add-ons-town/content"))
    yield compared("link `talk-town` and two add-ons", large.seconds, "baking the game alone", baking.seconds, duration)
    yield compared("the same", large.seconds, "`talk-hamlet`", small.seconds, duration)
    for_town, for_hamlet = ((WORK / f"add-ons-{size}/1-dlc.pack").stat().st_size for size in ("town", "hamlet"))
    yield compared("an add-on's pack for `talk-town`", for_town, "for `talk-hamlet`", for_hamlet, megabytes)


def measure_open() -> Iterator[Row]:
    run("flatc", "--no-warnings", "--cpp", HERE / "village.fbs")
    run("c++", "-std=c++17", "-O2", "-DNDEBUG", "-I.", HERE / "flat_verify.cpp", "-o", "flat_verify")
    opened = {size: figures(TIMINGS, "open", f"{size}.pack") for size in SIZES}
    for size in SIZES:
        verifier = figures("./flat_verify", f"{size}.bin")["time"]
        yield compared(f"verified open of `{size}`, in memory", opened[size]["memory"], "verifier", verifier, duration)
        yield compared("the same, mapping the file", opened[size]["mapped"], "verifier", verifier, duration)
    yield compared("trusted open of `city`", opened["city"]["trusted"], "`hamlet`", opened["hamlet"]["trusted"],
                   duration)
    parsing = figures(TIMINGS, "parse", *sorted((WORK / "town").rglob("*.json")))["time"]
    yield faster("verified open, new village and first day of `town`",
                 figures(TIMINGS, "first-day", "town.pack")["time"], "jansson parsing", parsing)


def day_instructions(size: str) -> float:
    short, long = (instructions(THORP, "simulate", f"{size}.pack", "--runs", 1, "--answers", 0, "--threads", 1,
                                "--days", days)[0] for days in (35, 400))
    return (long - short) / 365


def instructions_each(pack: str, measure: str, counted: str, *functions: str) -> float:
    """Of what the functions do, for each of the things that the measure counts."""
    total, output = instructions(*(f"--toggle-collect={name}" for name in functions), TIMINGS, measure, f"{pack}.pack")
    return total / int(json.loads(output)[counted])


def choice_instructions(pack: str) -> float:
    return instructions_each(pack, "choices", "choices", "thorp_choice_choose")


def opening_instructions(pack: str) -> float:
    return instructions_each(pack, "choices", "openings", "thorp_slot_open")


def board_instructions(pack: str) -> float:
    return instructions_each(pack, "boards", "boards", "thorp_day_generate", "thorp_phase_advance")


def measure_counts() -> Iterator[Row]:
    days = {size: day_instructions(size) for size in SIZES}
    yield Row("instructions for a day of `hamlet`", whole(days["hamlet"]))
    yield Row("instructions for a day of `town`", whole(days["town"]))
    yield compared("instructions for a day of `city`", days["city"], "`town`", days["town"], whole)
    yield compared("instructions for a choice in `city`", choice_instructions("city"), "`hamlet`",
                   choice_instructions("hamlet"), whole)


def measure_talk() -> Iterator[Row]:
    prepare_valleys()
    yield compared("instructions for a board of `talk-town`", board_instructions("talk-town"), "a day of `town`",
                   board_instructions("town"), whole)
    yield compared("the same without its automatic choices",
                   instructions_each("talk-town", "boards", "boards", "th_fill_board"), "a day of `town`",
                   board_instructions("town"), whole)
    for what, count in (("an opening", opening_instructions), ("a choice", choice_instructions)):
        yield compared(f"instructions for {what} in `talk-city`", count("talk-city"), "`talk-hamlet`",
                       count("talk-hamlet"), whole)


def measure_play() -> Iterator[Row]:
    laps = [{size: figures(TIMINGS, "days", f"{size}.pack") for size in SIZES} for _ in range(31)]
    town, city = ([lap[size]["day"] for lap in laps] for size in ("town", "city"))
    yield faster("a day of `town`", min(town), "the plain reading", figures(TIMINGS, "plain-days", "town")["day"])
    yield compared("a day of `city`", min(city), "`town`", min(town), duration)
    yield compared("the same, by the median of the turns", median(city), "`town`", median(town), duration)
    for size in SIZES:
        yield Row(f"memory for a village of `{size}` that keeps a week", megabytes(laps[0][size]["memory"]))
    decade = figures(TIMINGS, "decade", "town.pack")
    yield compared("replay of ten years of `town`", decade["replay"], "generating", decade["generate"], duration)
    yield Row("saving those years, and loading them", f"{duration(decade['save'])}, {duration(decade['load'])}")
    yield Row("that save", f"{megabytes(decade['bytes'])}, {decade['bytes'] / decade['slots']:.2f} bytes a slot")
    back = figures(TIMINGS, "going-back", "town.pack")
    for call in ("undo", "rewind"):
        yield compared(f"{call} after ten years of `town`", back[f"{call}-decade"], "after one", back[f"{call}-year"],
                       duration)


def measure_threads() -> Iterator[Row]:
    def simulate(runs: int, threads: int, answers: int) -> tuple[Word, ...]:
        return (THORP, "simulate", "town.pack", "--runs", runs, "--threads", threads, "--answers", answers)

    def show(rate: float) -> str:
        return f"{rate:.0f} runs a second"

    for runs, answers in ((100, 3), (300, 0)):
        # Two processes share nothing, so they show how much the machine's second core is worth.
        half = shlex.join(map(str, simulate(runs // 2, 1, answers)))
        one, two, apart = race(7, simulate(runs, 1, answers), simulate(runs, 2, answers),
                               ("sh", "-c", f"{half} & {half}; wait"))
        yield compared(f"`simulate` of `town`, {answers} answers a day, on 2 threads", runs / two.seconds, "1 thread",
                       runs / one.seconds, show)
        yield compared("the same as 2 processes", runs / apart.seconds, "1 thread", runs / one.seconds, show)


CODE_AND_CONSTANTS = (".text", ".rodata", ".data")


def kilobytes(listing: str, row: str, names: tuple[str, ...]) -> str:
    """The sum of the sections whose names start so. `row` finds the name and the size of each."""
    sections = re.findall(row, listing, re.MULTILINE)
    return f"{sum(int(size, 0) for name, size in sections if name.startswith(names)) / 1000:.1f} KB"


def measure_code() -> Iterator[Row]:
    one_file = ROOT / "build/release/single-file"
    run("cc", "-std=c11", "-Os", "-DTHORP_NO_LINKER", "-c", one_file / "thorp.c", "-o", "runtime.o")
    for what, names in (("the runtime's code and constants, x86-64 `-Os`", CODE_AND_CONSTANTS),
                        ("its unwind tables, which `MinSizeRel` leaves out", (".eh_frame",))):
        yield Row(what, kilobytes(run("size", "-A", "runtime.o"), r"^(\.\S+) +(\d+)", names))

    run("cc", "-std=c11", "-Os", "-ffunction-sections", "-fdata-sections", "-c", one_file / "thorp.c", "-o", "parts.o")
    run("cc", "-Os", f"-I{one_file}", ROOT / "runtime/examples/save_and_resume.c", "parts.o",
        "-Wl,--gc-sections,-Map=game.map", "-o", "game")
    kept = (WORK / "game.map").read_text().partition("Linker script and memory map")[2]
    yield Row("what a game keeps of them that only plays days, talks, saves and loads",
              kilobytes(kept, r"^ (\.\S+)\s+0x\w+ +(0x\w+) parts\.o$", CODE_AND_CONSTANTS))


def measure_editor() -> Iterator[Row]:
    faulty, sound, whole = figures(sys.executable, "-B", HERE / "time_edits.py", THORP, WORK / "town").values()
    yield compared("diagnostics after one edit in `town`", max(faulty, sound), "`check`", whole, duration)


PARTS = {"bake": measure_bake, "valleys": measure_valleys, "scenarios": measure_scenarios,
         "link": measure_link, "open": measure_open,
         "counts": measure_counts, "talk": measure_talk, "play": measure_play,
         "threads": measure_threads, "code": measure_code, "editor": measure_editor}


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text())
    tools = "; ".join(run(tool, "--version").split("\n")[0] for tool in ("cc", "flatc"))
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores; {tools}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure one part; may be repeated")
    parts = parser.parse_args().only or PARTS
    prepare()
    print(f"{hardware()}\n\n| what | Thorp | beside | ratio |\n| --- | --- | --- | --- |")
    for part in parts:
        for row in PARTS[part]():
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
