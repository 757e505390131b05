#!/usr/bin/env python3
"""Xunbi's commands, in a checkout that sets itself up. `python3 manage.py --help` lists them."""

import sys

# Nothing newer than this file's own syntax may be imported before the check.
OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Xunbi needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".")

    from core.site.cli import main

    main(bootstrap=True)
