"""Fetches the editor with the real npm, from a registry of the test's own."""

import base64
import hashlib
import io
import json
import shutil
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from molkind.base.errors import MolkindError
from molkind.web import editor

NAME, VERSION = editor.PACKAGE.split("@")
MANIFEST = {"name": NAME, "version": VERSION}
FILES = {"package.json": json.dumps(MANIFEST), "LICENSE": "terms", "dist/openchemlib.js": "script"}


@pytest.fixture
def checksum(tmp_path, monkeypatch, needed):
    """Points npm at a registry that holds a stand-in package, and gives that package's checksum."""
    needed(shutil.which("npm"), "npm on the PATH")
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        for name, text in FILES.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))

    class Registry(BaseHTTPRequestHandler):
        def do_GET(self):
            release = MANIFEST | {"dist": {"tarball": f"{url}/package.tgz"}}
            listing = json.dumps({"name": NAME, "versions": {VERSION: release}}).encode()
            self.send_response(200)
            self.end_headers()
            self.wfile.write(packed.getvalue() if self.path.endswith(".tgz") else listing)

    with ThreadingHTTPServer(("127.0.0.1", 0), Registry) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        monkeypatch.setenv("npm_config_registry", url)
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setattr(editor, "user_data_path", tmp_path.joinpath)
        yield base64.b64encode(hashlib.sha512(packed.getvalue()).digest())
        server.shutdown()


def test_the_editor_is_fetched_once_and_only_if_it_is_the_pinned_one(checksum, monkeypatch):
    with pytest.raises(MolkindError, match="pinned checksum"):
        editor.fetch()
    assert not editor.script_path().exists()
    monkeypatch.setattr(editor, "SHA512", checksum)
    editor.fetch()
    monkeypatch.setenv("PATH", "")
    editor.fetch()
    assert editor.script_path().read_text() == "script"
    editor.script_path().unlink()
    with pytest.raises(MolkindError, match="fetched with npm"):
        editor.fetch()
