#!/usr/bin/env python3
"""Checks that alea-cli and Icepool 2.2 give the same distributions, and compares their speed.

Each timing is of a first evaluation in a fresh process, because Icepool caches its results.
Start-up, imports and printing are not timed. Icepool must be installed or on PYTHONPATH.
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
LEAST_RATIO = 100
LEAST_MEAN_RATIO = 1000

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


class Run(NamedTuple):
    milliseconds: float
    chances: dict[int, Fraction]


def run_icepool(formula: str) -> Run:
    icepool = importlib.import_module("icepool")
    start = time.perf_counter()
    die = FORMULAS[formula](icepool.d)
    milliseconds = 1000 * (time.perf_counter() - start)
    total = die.denominator()
    return Run(milliseconds, {value: Fraction(ways, total) for value, ways in die.items() if ways})


def run_icepool_afresh(formula: str) -> Run:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(run_icepool, (formula,))


def run_alea(program: str, formula: str) -> Run:
    command = [program, "dice", formula, "--depth", str(DEPTH), "--json"]
    answer = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    total = int(answer["total"])
    chances = {value: Fraction(int(ways), total) for value, ways in answer["weights"]}
    return Run(answer["compute_ms"], chances)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of an optimised alea-cli")
    parser.add_argument("--runs", type=int, default=3, help="the best of so many counts (3)")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if importlib.util.find_spec("icepool") is None:
        parser.error("Icepool is neither installed nor on PYTHONPATH")

    print(f"Icepool {importlib.import_module('icepool').__version__}")
    print(f"{'Formula':12}{'Icepool ms':>12}{'Alea ms':>10}{'Ratio':>8}")
    ratios = []
    for formula in FORMULAS:
        theirs = [run_icepool_afresh(formula) for _ in range(options.runs)]
        ours = [run_alea(options.program, formula) for _ in range(options.runs)]
        if ours[0].chances != theirs[0].chances:
            print(f"The distributions of {formula} differ.", file=sys.stderr)
            return 1
        slow, fast = (min(run.milliseconds for run in runs) for runs in (theirs, ours))
        ratios.append(slow / fast)
        print(f"{formula:12}{slow:12.1f}{fast:10.3f}{ratios[-1]:8.0f}", flush=True)

    mean = statistics.geometric_mean(ratios)
    print("All distributions are the same.")
    print(f"Lowest ratio {min(ratios):.0f} (goal {LEAST_RATIO}), "
          f"geometric mean {mean:.0f} (goal {LEAST_MEAN_RATIO}).")
    return 0


if __name__ == "__main__":
    sys.exit(main())
