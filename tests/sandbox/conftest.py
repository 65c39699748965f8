"""Both sandboxes as fixtures. The Docker one uses only the engine in MOLKIND_TEST_ENGINE."""

import os
import re
import subprocess
import sys
import sysconfig
import tarfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from click.testing import CliRunner

from molkind.cli import main
from molkind.sandbox.image import engine, image_name
from molkind.sandbox.opening import open_sandbox

BASE = "localhost/molkind-test-base"
NOT_NEEDED = re.compile(r"(site|dist)-packages|config-.*|test|tests|idlelib|__pycache__")


def write_root_folder(tar):
    """This machine's Python and the worker's libraries, so that building needs no download."""
    standard = Path(sysconfig.get_path("stdlib"))
    python = Path(sys.executable).resolve()
    tar.add(standard, filter=lambda e: None if NOT_NEEDED.fullmatch(Path(e.name).name) else e)
    for name in ("rdkit", "numpy", "pillow", "msgspec", "landlock", "pyseccomp"):
        for file in distribution(name).files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                tar.add(file.locate(), f"packages/{file}")
    pip = next(standard.glob("ensurepip/_bundled/pip-*.whl"), None) or next(
        Path("/usr/share/python-wheels").glob("pip-*.whl")
    )
    tar.add(pip, "pip.whl")
    known = subprocess.check_output(["/sbin/ldconfig", "-p"], text=True)
    binaries = [python, "/bin/sh", "/sbin/ldconfig", *standard.glob("lib-dynload/*.so")]
    binaries += re.findall(r"/\S+/lib(?:seccomp|stdc\+\+|pthread|dl|rt|util|z)\.so\.\d+", known)
    linked = subprocess.run(["ldd", *binaries], capture_output=True, text=True).stdout
    for path in {*map(str, binaries), *re.findall(r"(/\S+) \(0x", linked), "/etc/ld.so.cache"}:
        if not path.startswith(f"{standard}/"):
            tar.add(Path(path).resolve(), os.path.normpath(path))
    link = tarfile.TarInfo("path/python")
    link.type, link.linkname = tarfile.SYMTYPE, str(python)
    tar.addfile(link)
    paths = Path(tar.name).with_name("sitecustomize.py")
    paths.write_text("import sys; sys.path += ['/packages', '/pip.whl']")
    tar.add(paths, standard / paths.name)


@pytest.fixture(scope="session")
def docker_engine(tmp_path_factory):
    """A client of the test engine, in which the real Dockerfile has been built."""
    address = os.environ.get("MOLKIND_TEST_ENGINE")
    if not address or sys.platform != "linux":
        pytest.skip("needs Linux and a Docker engine in MOLKIND_TEST_ENGINE: source .ci/podman")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOCKER_HOST", address)
        with engine() as client:
            if not client.images.list(BASE):
                root = tmp_path_factory.mktemp("image") / "root.tar"
                with tarfile.open(root, "w") as tar:
                    write_root_folder(tar)
                changes = ["ENV PATH=/path:/bin", "ENV PIP_NO_INDEX=1"]
                client.api.import_image(str(root), BASE, "latest", changes=changes)
                root.unlink()
            built = CliRunner().invoke(main, ["sandbox", "build", "--base", BASE])
            assert built.exit_code == 0, built.output
            assert built.stdout.strip() == image_name()
            yield client


@pytest.fixture(scope="module", params=["local", "docker"])
def kind(request):
    if request.param == "docker":
        request.getfixturevalue("docker_engine")
    elif sys.platform != "linux":
        pytest.skip("the local sandbox needs Linux")
    return request.param


@pytest.fixture(scope="module")
def sandbox(kind):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOLKIND_TEST_KEY", "a-secret-key")
        with open_sandbox(kind) as opened:
            yield opened
