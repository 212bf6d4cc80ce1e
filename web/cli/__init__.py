"""The command line's entry point. Import nothing heavy here, for a fast start."""

import os
import sys
from typing import Any

COMMANDS = ("serve", "solve", "link", "export", "generate", "check", "compare")


class _Main:
    """Stands in for click's group of commands, which it loads unless the call is a plain solve.

    Importing click takes far longer than solving a judge's input does.
    """

    def __call__(self) -> None:
        match sys.argv[1:]:
            case ["solve"] | ["solve", "-"]:
                _solve("-")
            case ["solve", file] if file[:1] != "-" and os.path.isfile(file):  # noqa: PTH113
                _solve(file)
            case _:
                self.main()

    def __getattr__(self, name: str) -> Any:
        from web.cli.group import group

        return getattr(group, name)


def _solve(source: str) -> None:
    from web.cli import solving, terminal

    with terminal.session():
        solving.print_answers(source)


main = _Main()
