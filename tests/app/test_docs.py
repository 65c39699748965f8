"""The manual's links lead somewhere, its commands exist, and its self-contained examples run."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from molkind.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
A_FILE = re.compile(r"[\w/.-]*\w{2}\.[a-z]{2,7}(\.gz)?|[A-Z]{3,4}|-|.*[$<>].*")


def commands_in(page):
    """The arguments of each `molkind` command in the page's shell examples."""
    for block in re.findall(r"```(?:sh|console)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        for line in block.replace("\\\n", " ").splitlines():
            if found := re.match(r"(?:\$ )?(?:scripts/)?molkind (.*)", line):
                yield shlex.split(found[1].partition(" | ")[0], comments=True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_their_options_exist(page):
    for arguments in commands_in(page):
        command, context = main, click.Context(main)
        while isinstance(command, click.Group) and not arguments[0].startswith("-"):
            command = command.get_command(context, arguments.pop(0))
        known = {name for one in command.get_params(context) for name in one.opts}
        assert {word.partition("=")[0] for word in arguments if word.startswith("--")} <= known


EXAMPLES = {
    tuple(arguments)
    for page in PAGES
    for arguments in commands_in(page)
    if arguments[0] in ("classify", "explain", "classes", "atc")
    if not any(
        A_FILE.fullmatch(word) or word in ("--registry", "--scheduler") for word in arguments
    )
}


@pytest.mark.parametrize("arguments", sorted(EXAMPLES), ids=" ".join)
def test_examples_that_need_no_file_run(arguments):
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, bool(result.stdout)) == (0, True), result.stderr


def test_the_readme_goes_from_names_to_a_workbook_and_a_chart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("names.txt").write_text("aspirin\ncaffeine\nPC 34:1\n")
    [arguments] = [one for one in commands_in(PAGES[0]) if "names.txt" in one]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    assert "alkaloids" in Path("sunburst.html").read_text("utf-8")
    assert Path("annotated.xlsx").exists()
