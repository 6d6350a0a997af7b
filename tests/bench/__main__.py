"""`python build.py bench [PART ...]` prints the table in docs/develop/performance.md."""

import os
import platform
import sys
import time
import traceback

from tests.bench import (
    bots,
    comeback,
    engine,
    logbook,
    phones,
    play,
    resume,
    rooms,
    start,
    taps,
    undos,
)
from tests.bench.rows import HEADING

PARTS = {
    "start": start.measure,
    "taps": taps.measure,
    "engine": engine.measure,
    "resume": resume.measure,
    "logbook": logbook.measure,
    "undos": undos.measure,
    "memory": play.memory,
    "bots": bots.measure,
    "phones": phones.measure,
    "comeback": comeback.measure,
    "rooms": rooms.measure,
}


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part called {min(unknown)}: choose from {', '.join(PARTS)}.")
    print(f"\n{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print(HEADING)
    seconds, failures = {}, []
    for name in names or PARTS:
        began = time.monotonic()
        try:
            for row in PARTS[name]():
                print(row, flush=True)
        except Exception:  # the other parts still have their figures to give
            traceback.print_exc()
            failures.append(name)
        seconds[name] = time.monotonic() - began
    print("\nSeconds:", ", ".join(f"{name} {took:.0f}" for name, took in seconds.items()))
    if failures:
        sys.exit(f"Failed: {', '.join(failures)}")


if __name__ == "__main__":
    main(sys.argv[1:])
