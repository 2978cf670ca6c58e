#!/usr/bin/env python
"""Django's usual entry point; the installed `ludo` command is the same."""

from ludo_site.cli import main

if __name__ == "__main__":
    main()
