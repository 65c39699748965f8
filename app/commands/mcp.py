"""`molkind mcp`."""

from pathlib import Path

import click

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.commands._own_classes import as_ontology
from molkind.commands._workspace import disjoint_option, open_ontology

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("mcp")
@click.option("--registry", type=_FOLDER, help="Your own programs, added to the shipped ones.")
@click.option("--ontology", metavar="FILE", help="Also offer the steps of synth, on this ontology.")
@click.option("--base", type=_FOLDER, help="The registry that synth builds on, if not the shipped.")
@disjoint_option
def command(
    registry: Path | None, ontology: str | None, base: Path | None, disjoint: Path | None
) -> None:
    """Serve molkind to an assistant, by the Model Context Protocol on standard input and output."""
    require("mcp", "mcp")
    from molkind.mcp_server import open_server
    from molkind.programs.registry import SHIPPED, Registry
    from molkind.sandbox.opening import open_sandbox
    from molkind.synth.workspace import Workspace

    def open_workspace() -> Workspace:
        if not (ontology and registry):
            raise MolkindError("with --ontology, name the working registry with --registry")
        opened = open_ontology(as_ontology(ontology, registry, base), disjoint)
        return Workspace(opened, registry, open_sandbox, base or SHIPPED)

    if registry and not ontology:
        Registry.existing(registry)
    with open_server(registry, open_workspace if ontology else None) as server:
        server.run()
