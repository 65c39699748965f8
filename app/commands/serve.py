"""`molkind serve`."""

import socket
from pathlib import Path

import click

from molkind.base.errors import MolkindError
from molkind.base.extras import require


@click.command("serve")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), show_default=True)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="Any other address opens the app, which has no log-in, to that network.",
)
@click.option(
    "--registry",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Your own programs, added to the shipped ones. They run in a sandbox.",
)
@click.option(
    "--feedback",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where marks are kept. By default MOLKIND_FEEDBACK, or your user data folder.",
)
@click.option("--workers", default=1, type=click.IntRange(1), help="Processes for batches.")
@click.option(
    "--fetch-editor", is_flag=True, help="Only fetch the structure editor, with npm, and stop."
)
def command(
    port: int,
    host: str,
    registry: Path | None,
    feedback: Path | None,
    workers: int,
    fetch_editor: bool,
) -> None:
    """Serve the web app and its HTTP API. Nothing leaves this machine."""
    from molkind.web import editor

    if fetch_editor:
        editor.fetch()
        return
    require("web", "fastapi", "fastapi_offline", "uvicorn")
    import uvicorn

    from molkind.ontology.feedback import default_path
    from molkind.web.application import create_app
    from molkind.web.guards import LOOPBACK_NAMES
    from molkind.web.service import Service

    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise MolkindError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # Otherwise each reply on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    service = Service(feedback or default_path(), registry, workers)
    app = create_app(service, LOOPBACK_NAMES if host in LOOPBACK_NAMES else ())
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    click.echo(f"Serving {len(service.classes):,} classes at {address}", err=True)
    click.echo(f"Feedback is kept in {service.feedback.path}", err=True)
    if not editor.script_path().is_file():
        click.echo("To draw structures, run once: molkind serve --fetch-editor", err=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", limit_concurrency=256)).run([listener])
