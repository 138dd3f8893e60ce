"""`beats` over all of Modern, as multiples of the floor. It needs the Modern sets."""

import argparse
import random
import statistics
import sys
from functools import partial

from timing import against_floor, clixjudge

from clixjudge import Judge
from clixjudge.library.files.home import default_home

TARGETS = ("def 17 toughness clicks 5", "def 17 impervious", "ve001", "sd029b", "xm97047")
MOST = 10


def sample(count: int) -> list[str]:
    cards = Judge().cards("format:modern type:character", limit=10_000)["cards"]
    return random.Random(20).sample(sorted(card["id"] for card in cards if card["dial"]), count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=TARGETS, metavar="FIGURE")
    parser.add_argument("--sample", type=int, metavar="N", help="take N Modern figures at random as the targets")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    targets = sample(options.sample) if options.sample else options.targets
    trials = {each: partial(clixjudge, ["beats", each, "format:modern"], default_home()) for each in targets}
    floor, costs = against_floor(trials, options.rounds)
    ratios = {name: cost.cpu / floor.cpu for name, cost in costs.items()}
    print(f"Floor: {floor.cpu * 1000:.0f} ms of processor time. The target is {MOST} times that.")
    for name in sorted(ratios, key=ratios.__getitem__):
        print(f"{name:<28}{costs[name].cpu:>6.1f} s{ratios[name]:>7.1f}")
    met = sum(ratio <= MOST for ratio in ratios.values())
    print(f"The median is {statistics.median(ratios.values()):.1f}, and {met} of {len(ratios)} meet the target.")
    sys.exit(met < len(ratios))


if __name__ == "__main__":
    main()
