"""The structure editor, OpenChemLib: fetched once from its makers' package, and then served."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_data_path

from molkind.base.errors import MolkindError
from molkind.base.files import replacing

PACKAGE = "openchemlib@9.26.0"
# As `npm view PACKAGE dist.integrity` gives it.
SHA512 = "pbB641c9ykhZC8eRjqQzaaYhMOWiyp2RTsZo/fvgw7fie6fvMkgzsSvK+6/ERSOTZzyZ4X8ukhJG/MxI7aGFMA=="
_KEPT = ("package/LICENSE", "package/dist/openchemlib.js")
_NPM_OPTIONS = ("--ignore-scripts", "--fetch-retries=0", "--fetch-timeout=30000")


def script_path() -> Path:
    """Where the editor is, once it has been fetched."""
    return user_data_path("molkind") / PACKAGE / "openchemlib.js"


def fetch() -> None:
    """Get the editor, unless it is there. npm knows the user's registry, proxy and log-in."""
    if script_path().is_file():
        return
    if not (npm := shutil.which("npm")):
        raise MolkindError("the structure editor is fetched with npm. Install Node.js to get it")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--loglevel=error", "--no-update-notifier", *_NPM_OPTIONS]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode:
            raise MolkindError(f"npm could not fetch {PACKAGE}:\n{run.stderr.strip()}")
        [archive] = Path(folder).glob("*.tgz")
        if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(SHA512):
            raise MolkindError(f"the registry's {PACKAGE} does not have the pinned checksum")
        _unpack(archive)


def _unpack(archive: Path) -> None:
    try:
        with tarfile.open(archive) as package:
            for name in _KEPT:
                member = package.extractfile(name)
                assert member  # The checksum fixes what the archive holds.
                with replacing(script_path().with_name(Path(name).name)) as scratch:
                    scratch.write_bytes(member.read())
    except OSError as error:
        raise MolkindError(f"cannot keep the structure editor: {error}") from error
