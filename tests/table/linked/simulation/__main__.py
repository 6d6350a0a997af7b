"""python -m tests.table.linked.simulation FIRST COUNT: the schedules with those seeds."""

import argparse
import sys
import time
from collections import Counter

from . import skiff
from .schedule import Schedule


def run_seeds(description, schedule):
    """As the command line asks. Returns whether any failed."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("first", type=int)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    tally, failed = Counter(), 0
    for done, seed in enumerate(range(arguments.first, arguments.first + arguments.count), 1):
        try:
            tally += schedule(seed).run()
        except Exception as error:
            failed += 1
            print(f"seed {seed}: {error!r}", flush=True)
        if done % 100 == 0:
            print(f"{done} run, {failed} failed", file=sys.stderr, flush=True)
    for what, times in sorted(tally.items()):
        print(f"{times:8} {what}")
    print(f"{arguments.count} schedules, {failed} failed, {time.process_time():.0f} s of CPU")
    return bool(failed)


if __name__ == "__main__":
    with skiff.installed():
        sys.exit(run_seeds(__doc__, Schedule))
