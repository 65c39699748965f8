import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from molkind.cli import main

FILES = {
    "/ontology/chebi.obo.gz": b"latest",
    "/archive/rel248/ontology/chebi.obo": b"new layout",
    "/archive/chebi_legacy/archive/rel200/ontology/chebi.obo": b"old layout",
    "/archive/rel249/ontology/chebi.obo": b"cut off",
}


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path not in FILES:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", len(FILES[self.path]) + ("249" in self.path))
        self.end_headers()
        return self.wfile.write(FILES[self.path])


@pytest.fixture
def fetch(tmp_path):
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        options = ["--mirror", f"http://127.0.0.1:{server.server_port}", "--output", tmp_path]
        yield lambda *more: CliRunner().invoke(main, ["data", "fetch", *options, *more])
        server.shutdown()


@pytest.mark.parametrize(
    ("options", "name", "content"),
    [
        ([], "chebi.obo.gz", b"latest"),
        (["--release", "248"], "chebi-248.obo", b"new layout"),
        (["--release", "200"], "chebi-200.obo", b"old layout"),
    ],
)
def test_each_release_is_found(fetch, tmp_path, options, name, content):
    assert fetch(*options).stdout.strip() == str(tmp_path / name)
    assert (tmp_path / name).read_bytes() == content


@pytest.mark.parametrize(("release", "cause"), [("249", "closed early"), ("999", "404")])
def test_a_failed_download_keeps_the_earlier_file(fetch, tmp_path, release, cause):
    earlier = tmp_path / f"chebi-{release}.obo"
    earlier.write_text("earlier")
    result = fetch("--release", release)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert list(tmp_path.iterdir()) == [earlier]
    assert earlier.read_text() == "earlier"
