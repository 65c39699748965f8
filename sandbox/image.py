"""The Docker engine, and the sandbox's image in it."""

import hashlib
import io
import tarfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from molkind.base.extras import require
from molkind.sandbox.protocol import SandboxUnavailable

# What the worker imports. The registry, with its test cases, and the ontologies stay out.
_CODE = {
    "base": ["*.py"],
    "chem": ["**/*"],
    "programs": ["*.py"],
    "sandbox": ["*.py"],
}


@contextmanager
def engine() -> Iterator[Any]:
    """A client of the engine that `DOCKER_HOST` names, or of the usual one."""
    require("synth", "docker")
    import docker

    try:
        client = docker.from_env()
    except docker.errors.DockerException as error:
        raise SandboxUnavailable(
            "no sandbox: no Docker engine answers. Install and start Docker or Podman, and set "
            f"DOCKER_HOST if its socket is not the usual one. ({error})"
        ) from error
    with closing(client):
        yield client


def image_name() -> str:
    """The tag changes with the worker's code and RDKit, so that a stale image is never used."""
    digest = hashlib.sha256(version("rdkit").encode() + _context())
    return f"molkind-sandbox:{digest.hexdigest()[:12]}"


def build_image(base: str | None = None) -> Iterator[str]:
    """Build the image, on another base if one is named. Yields the engine's log as it goes."""
    arguments = {"RDKIT": version("rdkit")} | ({"BASE": base} if base else {})
    with engine() as client:
        try:
            for event in client.api.build(
                fileobj=io.BytesIO(_context()),
                custom_context=True,
                tag=image_name(),
                buildargs=arguments,
                forcerm=True,
                decode=True,
            ):
                if "error" in event:
                    raise SandboxUnavailable(f"the image was not built: {event['error'].strip()}")
                yield event.get("stream", "")
        except OSError as error:
            raise SandboxUnavailable(f"the image was not built: {error}") from error


def _context() -> bytes:
    """The build context, as a tar archive that depends on the files' content alone."""
    contents = {"Dockerfile": (files("molkind.sandbox") / "Dockerfile").read_bytes()}
    for package, patterns in _CODE.items():
        folder = Path(str(files(f"molkind.{package}")))
        for path in (path for pattern in patterns for path in folder.glob(pattern)):
            if path.is_file() and "__pycache__" not in path.parts:
                name = f"molkind/{package}/{path.relative_to(folder).as_posix()}"
                contents[name] = path.read_bytes()
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in sorted(contents.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return archive.getvalue()
