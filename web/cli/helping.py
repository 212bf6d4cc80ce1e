"""Help and usage errors in the user's language. The catalogue loads only when one is shown."""

from copy import copy
from typing import TypeVar

import click

from web.i18n import N_, language, translate

# Never read: this lists click's own texts for the catalogue.
CLICK_TEXTS = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Positional arguments"),
    N_("Show this message and exit."),
    N_("Show the version and exit."),
    N_("default: {default}"),
    N_("env var: {var}"),
    N_("required"),
    N_("Aborted!"),
    N_("Error: {message}"),
    N_("Try '{command} {option}' for help."),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Did you mean {possibility}?"),
    N_("(Did you mean one of: {possibilities}?)"),
    N_("Missing argument"),
    N_("Missing option"),
    N_("Got unexpected extra argument ({args})"),
    N_("Got unexpected extra arguments ({args})"),
    N_("Option {name!r} requires an argument."),
    N_("Option {name!r} does not take a value."),
    N_("Invalid value: {message}"),
    N_("Invalid value for {param_hint}: {message}"),
    N_("Choose from:\n\t{choices}"),
    N_("{value!r} is not one of {choices}."),
    N_("{value!r} is not a valid {number_type}."),
    N_("{value} is not in the range {range}."),
    N_("file"),
    N_("directory"),
    N_("path"),
    N_("{name} {filename!r} does not exist."),
    N_("{name} {filename!r} is a directory."),
    N_("{name} {filename!r} is not readable."),
    N_("{name} {filename!r} is not writable."),
)

_Helped = TypeVar("_Helped", click.Command, click.Parameter)


class Context(click.Context):
    def get_help(self) -> str:
        command = translated(self.command)
        command.params = [translated(param) for param in command.get_params(self)]
        command.add_help_option = False
        return command.get_help(self)

    def make_formatter(self) -> click.HelpFormatter:
        formatter = super().make_formatter()
        if language.get() == "ko":
            # click counts characters, and a Korean one is two columns wide.
            formatter.width = formatter.width * 3 // 4
        return formatter


def translated(original: _Helped) -> _Helped:
    """A copy of a command or an option with its help texts in the current language."""
    duplicate = copy(original)
    for field in ("help", "short_help", "epilog"):
        if text := getattr(original, field, None):
            setattr(duplicate, field, translate(text))
    return duplicate


def translate_click() -> None:
    """Point click at our catalogue. It has no hook for that, short of compiled .mo files."""
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=translate, ngettext=_translate_plural)


def _translate_plural(one: str, many: str, count: int) -> str:
    return translate(one if count == 1 else many)
