#!/usr/bin/env python3
"""Checks that alea-cli and Icepool 2.2 give the same distributions, and compares their speed.

Each timing is of a first evaluation in a fresh process, because Icepool caches its results.
Start-up, imports and printing are not timed. Icepool is charged only its processor time, so that
other work on the machine cannot flatter Alea. It must be installed or on PYTHONPATH.
"""

import argparse
import importlib
import importlib.util
import json
import multiprocessing
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

DEPTH = 9

# Each takes Icepool's `d`.
FORMULAS: dict[str, Callable[[Any], Any]] = {
    "100d6": lambda d: 100 @ d(6),
    "500d6": lambda d: 500 @ d(6),
    "50d100": lambda d: 50 @ d(100),
    "50d20kh25": lambda d: d(20).highest(50, 25),
    "100d20kh50": lambda d: d(20).highest(100, 50),
    "10d6!!": lambda d: 10 @ d(6).explode(depth=DEPTH),
    "10d10!!kh5": lambda d: d(10).explode(depth=DEPTH).highest(10, 5),
}

# Each takes the module.
PROGRAMS: dict[str, Callable[[Any], Any]] = {
    "[wins of 10d10 against 10d10]":
        lambda ice: ice.d(10).pool(10).sort_pair(">", ice.d(10).pool(10), extra="drop").size(),
    "[best of 12d6 cancelled by 12d6]":
        lambda ice: (ice.d(6).pool(12) - ice.d(6).pool(12)).highest(1).sum(),
    "[dice of 10d20 above 10d20]":
        lambda ice: ice.d(20).pool(10).versus_all(">", ice.d(20).pool(10)).size(),
    "[largest set in 30d10]": lambda ice: ice.d(10).pool(30).largest_count(),
    "[longest straight in 20d10]": lambda ice: ice.d(10).pool(20).largest_straight(),
    "[draw 13 from {1..13:4}]": lambda ice: ice.Deck(range(1, 14), times=4).deal(13).sum(),
}

# The cases, the goal for each ratio, and that for their geometric mean.
SUITES = {"formulas": (FORMULAS, 100, 1000), "programs": (PROGRAMS, 30, 100)}


class Run(NamedTuple):
    milliseconds: float
    chances: dict[int, Fraction]


def run_icepool(formula: str) -> Run:
    icepool = importlib.import_module("icepool")
    start = time.process_time()
    die = FORMULAS[formula](icepool.d) if formula in FORMULAS else PROGRAMS[formula](icepool)
    milliseconds = 1000 * (time.process_time() - start)
    total = die.denominator()
    return Run(milliseconds, {value: Fraction(ways, total) for value, ways in die.items() if ways})


def run_icepool_afresh(formula: str) -> Run:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(run_icepool, (formula,))


def run_alea(program: str, formula: str) -> Run:
    command = [program, "dice", formula, "--depth", str(DEPTH), "--json"]
    if formula in PROGRAMS:
        command = [program, "program", "-", "--json"]
    done = subprocess.run(command, check=True, input=f"output {formula}".encode(),
                          stdout=subprocess.PIPE)
    answer = json.loads(done.stdout)
    odds = answer["outputs"][0] if formula in PROGRAMS else answer
    chances = {value: Fraction(int(ways), int(odds["total"])) for value, ways in odds["weights"]}
    return Run(answer["compute_ms"], chances)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of an optimised alea-cli")
    parser.add_argument("--runs", type=int, default=3, help="the best of so many counts (3)")
    parser.add_argument("--suite", choices=SUITES, default="formulas", help="what to compare")
    options = parser.parse_args()
    cases, least_ratio, least_mean_ratio = SUITES[options.suite]
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if importlib.util.find_spec("icepool") is None:
        parser.error("Icepool is neither installed nor on PYTHONPATH")

    print(f"Icepool {importlib.import_module('icepool').__version__}")
    print(f"{'Case':34}{'Icepool ms':>12}{'Alea ms':>10}{'Ratio':>8}")
    ratios = []
    for formula in cases:
        theirs = [run_icepool_afresh(formula) for _ in range(options.runs)]
        ours = [run_alea(options.program, formula) for _ in range(options.runs)]
        if ours[0].chances != theirs[0].chances:
            print(f"The distributions of {formula} differ.", file=sys.stderr)
            return 1
        slow, fast = (min(run.milliseconds for run in runs) for runs in (theirs, ours))
        ratios.append(slow / fast)
        print(f"{formula:34}{slow:12.1f}{fast:10.3f}{ratios[-1]:8.0f}", flush=True)

    mean = statistics.geometric_mean(ratios)
    print("All distributions are the same.")
    print(f"Lowest ratio {min(ratios):.0f} (goal {least_ratio}), "
          f"geometric mean {mean:.0f} (goal {least_mean_ratio}).")
    return 0


if __name__ == "__main__":
    sys.exit(main())
