"""The command line. Each command is `command` in the module of its name, loaded on first use."""

from importlib import import_module

import click

from solver.messages import InputError
from web.cli import console

COMMANDS = ("serve", "solve", "link", "export", "generate", "check", "compare")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"web.cli.{name}").command if name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            console.warn(error.located())
            ctx.exit(2)


@click.group(cls=_Commands, invoke_without_command=True)
@click.pass_context
def main(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("web.cli.serve").command)
