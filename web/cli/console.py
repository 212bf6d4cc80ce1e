"""Reading and writing at the terminal."""

import click

from solver.limits import MAX_TEXT_BYTES
from solver.messages import Message
from web.i18n import word

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8226
LOCAL_URL = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"


def read_bytes(source: str) -> bytes:
    """A file, standard input for "-", or `source` itself when it is a share link."""
    with click.open_file(source, "rb") as file:
        data: bytes = file.read(MAX_TEXT_BYTES + 1)
    return data


def say(message: Message | str) -> None:
    """One line on standard output."""
    click.echo(word(message))


def warn(message: Message | str) -> None:
    """One line on standard error."""
    click.echo(word(message), err=True)
