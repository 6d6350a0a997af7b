"""python -m tests.web.monkey: whole episodes, seed after seed, until so many steps are done."""

import argparse
import os
import sys
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count

from . import episode
from .openings import OPENINGS


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.web.monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=1, help="at least; the default is one episode")
    parser.add_argument("--seed", type=int, default=0, help="of the first episode")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--mode", choices=OPENINGS, metavar="MODE", help=" | ".join(OPENINGS))
    arguments = parser.parse_args()
    steps, finished, failed, episodes = Counter(), Counter(), [], 0
    for result in _results(arguments):
        steps, finished, episodes = steps + result.steps, finished + result.finished, episodes + 1
        if result.failure:
            failed.append(result.seed)
            mode = f" --mode '{arguments.mode}'" if arguments.mode else ""
            print(
                f"{result.report}\nReplay: {parser.prog} --seed {result.seed}{mode}\n", flush=True
            )
        if episodes % 25 == 0:
            print(f"{steps.total()} steps, {len(failed)} failed", file=sys.stderr, flush=True)
    for title, tally in ("Steps", steps), ("Games finished", finished):
        print(title, *(f"{times:8} {what}" for what, times in sorted(tally.items())), sep="\n")
    cpu = sum(os.times()[:4])
    print(
        f"{steps.total()} steps in {episodes} episodes, {finished.total()} games finished,"
        f" {cpu:.0f} s of CPU ({1000 * cpu / steps.total():.1f} ms a step)."
        f" Failed: {failed or 'none'}"
    )
    return bool(failed)


def _results(arguments):
    """In the order of their seeds, so that the number of workers changes nothing."""
    seeds, running, left = count(arguments.seed), deque(), arguments.steps
    with ProcessPoolExecutor(arguments.workers) as pool:
        while left > 0:
            while len(running) < 4 * arguments.workers - 3:
                running.append(pool.submit(episode.run, next(seeds), arguments.mode))
            result = running.popleft().result()
            left -= result.steps.total()
            yield result
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main())
