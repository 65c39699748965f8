"""Downloads an official ChEBI release."""

import shutil
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tqdm import tqdm

from molkind.base.errors import MolkindError
from molkind.base.files import replacing

_FIRST_OF_NEW_LAYOUT = 245
_TIMEOUT_SECONDS = 60


def release_path(release: int | None) -> str:
    """Where a release, or the latest, lies below ChEBI's download folder."""
    if release is None:
        return "ontology/chebi.obo.gz"
    archive = "archive" if release >= _FIRST_OF_NEW_LAYOUT else "archive/chebi_legacy/archive"
    return f"{archive}/rel{release}/ontology/chebi.obo"


def fetch(mirror: str, release: int | None, folder: Path) -> Path:
    """Download into the folder. An earlier file is replaced only by a whole new one."""
    url = f"{mirror.rstrip('/')}/{release_path(release)}"
    target = folder / ("chebi.obo.gz" if release is None else f"chebi-{release}.obo")
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as reply, replacing(target) as scratch:
            size = int(reply.headers.get("Content-Length", 0)) or None
            with (
                scratch.open("wb") as file,
                tqdm.wrapattr(reply, "read", size, desc=target.name, disable=None) as counted,
            ):
                shutil.copyfileobj(counted, file)
            if size and scratch.stat().st_size != size:
                raise MolkindError(f"cannot download {url}: the connection closed early")
    except (OSError, ValueError, HTTPException) as error:
        raise MolkindError(f"cannot download {url}: {error}") from error
    return target
