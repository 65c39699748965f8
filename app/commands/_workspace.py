"""Options shared by the commands that read an ontology or work on a registry."""

import gc
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from molkind.ontology.ontology import Ontology

ontology_option = click.option(
    "--ontology",
    required=True,
    envvar="MOLKIND_ONTOLOGY",
    metavar="FILE",
    help="chebi.obo, chebi.obo.gz or your own OBO file; 'starter' for the small built-in one.",
)
disjoint_option = click.option(
    "--disjoint",
    type=click.Path(dir_okay=False, path_type=Path),
    help="More disjointness axioms: class ids that exclude each other, a set per line.",
)


def open_ontology(name: str, disjoint: Path | None = None) -> "Ontology":
    """The ontology that `--ontology` and `--disjoint` name."""
    from molkind.ontology.axioms import shipped_axioms
    from molkind.ontology.ontology import STARTER, Ontology

    axioms = shipped_axioms().with_disjoint(disjoint) if disjoint else None
    return Ontology.open(STARTER if name == "starter" else Path(name), axioms)


def with_workspace(action: Callable[..., None]) -> Callable[..., None]:
    """Give a command the workspace options, and pass it the open `Workspace`."""

    @ontology_option
    @click.option(
        "--registry",
        required=True,
        envvar="MOLKIND_WORKING_REGISTRY",
        type=click.Path(file_okay=False, path_type=Path),
        help="The working registry. It is made if it is not there.",
    )
    @click.option(
        "--base",
        type=click.Path(file_okay=False, path_type=Path),
        help="The registry to build on and promote into, in place of the shipped one.",
    )
    @click.option(
        "--sandbox",
        type=click.Choice(["local", "docker"]),
        help="Default: local on Linux, docker elsewhere.",
    )
    @click.option(
        "--marks",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="The web app's feedback file. Programs must agree with it; no prompt shows it.",
    )
    @disjoint_option
    @wraps(action)
    def command(
        ontology: str,
        registry: Path,
        base: Path | None,
        sandbox: Any,
        disjoint: Path | None,
        marks: Path | None,
        **options: Any,
    ) -> None:
        from molkind.ontology.feedback import Feedback
        from molkind.programs.registry import SHIPPED
        from molkind.sandbox.opening import open_sandbox
        from molkind.synth.workspace import Workspace

        # The ontology is millions of objects that the collector would walk again and again.
        gc.set_threshold(100_000, 50, 100)
        opened = open_ontology(ontology, disjoint)
        gc.freeze()
        start_sandbox = partial(open_sandbox, sandbox)
        with Workspace(opened, registry, start_sandbox, base or SHIPPED) as workspace:
            workspace.marks = Feedback(marks).marks() if marks else ()
            action(workspace, **options)

    return command
