import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def _serving(feedback):
    command = [sys.executable, "-m", "molkind", "serve", "--port=0", f"--feedback={feedback}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def serving():
    return _serving


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with _serving(tmp_path_factory.mktemp("web") / "feedback.sqlite") as url:
        yield url


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as opened:
        yield opened


@pytest.fixture(scope="session")
def needed():
    """Gives back what was found. If nothing was, the test is skipped, except in CI."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return found

    return check
