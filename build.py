"""Build, serve, test or measure Kraken Table. `python build.py --help` says how."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("Python 3.11 or later is needed: install it from python.org and run this again.")

    from tooling.commands import main

    sys.exit(main(sys.argv[1:]))
