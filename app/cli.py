"""The `molkind` command. Subcommands import what is heavy only when they run."""

import pkgutil
import sys
from collections.abc import Sequence
from glob import glob
from importlib import import_module
from typing import Any

import click

from molkind import commands
from molkind.base.errors import MolkindError
from molkind.base.notation import starts_with_structure


class CouldNotRun(click.ClickException):
    exit_code = 2


def expand_file_patterns(arguments: Sequence[str]) -> list[str]:
    """Windows leaves this to the program. Click's own way takes the SMILES `C*` for a pattern."""
    return [
        expanded
        for text in arguments
        for expanded in (not starts_with_structure(text) and sorted(glob(text))) or [text]  # noqa: PTH207
    ]


class Commands(click.Group):
    """Finds each subcommand in `molkind.commands`, and reports a `MolkindError` plainly."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        if args is None and sys.platform == "win32":
            args = expand_file_patterns(sys.argv[1:])
        return super().main(args, *more, **settings)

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
