"""`python -m ramz` is the `ramz` command."""

from ramz.cli import main

main()
