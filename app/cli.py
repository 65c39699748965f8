"""The `molkind` command. Subcommands import what is heavy only when they run."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from molkind import commands
from molkind.base.errors import MolkindError


class CouldNotRun(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    """Finds each subcommand in `molkind.commands`, and reports a `MolkindError` plainly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return sorted(module.name for module in modules if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"molkind.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MolkindError as error:
            raise CouldNotRun(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="molkind")
def main() -> None:
    """Say what kind of molecule a structure is, in the classes of ChEBI, and why."""
