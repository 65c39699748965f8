"""The cache of sweeps gives what running every program would, and runs little."""

import random
import uuid

import numpy as np
import pytest
from sources import pattern_program

from molkind.base.code import Code
from molkind.programs.program import Program
from molkind.programs.runner import Runner
from molkind.sandbox.opening import open_sandbox
from molkind.synth.judging import sweeps
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.sweep_cache import SweepCache, Swept, row_set
from molkind.synth.workspace import Workspace

PATTERNS = ["O", "N", "c", "[OH]", "C=O", "[CH3]", "[R]", "CC", "*"]


def catalogue_of(*sources):
    return Catalogue({}, str).including(*map(Program.from_source, sources))


def unseen():
    """A line that makes a program one that no cache holds."""
    return repr(uuid.uuid4().hex)


@pytest.fixture
def jobs(workspace, monkeypatch):
    seen, run = [], workspace.sandbox.run
    monkeypatch.setattr(workspace.sandbox, "run", lambda job: seen.append(job) or run(job))
    return seen


def test_any_series_of_edits_and_partial_sweeps_gives_the_true_matches(workspace):
    generator, evidence, salt = random.Random(0), workspace.evidence, unseen()
    rows = np.flatnonzero(evidence.scored)

    def program(number):
        within = tuple(
            f"T:{n}"
            for n in generator.sample(range(number), min(number, 2))[: generator.randrange(3)]
        )
        smarts = generator.choice(PATTERNS)
        return pattern_program(f"T:{number}", f"t{number}", smarts, body=salt, within=within)

    sources = list(map(program, range(6)))
    for _ in range(25):
        number = generator.randrange(6)
        sources[number] = program(number)
        catalogue, wanted = (
            catalogue_of(*sources),
            generator.sample([f"T:{n}" for n in range(6)], 2),
        )
        among = generator.choice([rows, rows[::3], rows[:90]])
        found = workspace.sweeps.run(catalogue, wanted, row_set(among)).matches
        runner = Runner(catalogue.declarations, catalogue.source)
        said = {row: runner.members(evidence.corpus.molecule(row)).verdicts for row in among}
        assert found.keys() >= set(wanted)
        assert found == {
            term: row_set([row for row in among if term in said[row]]) for term in found
        }


def test_a_genus_runs_only_where_it_is_needed_and_its_edit_runs_nothing_below_it(workspace, jobs):
    child = pattern_program("T:2", "nitrile", "C#N", body=unseen(), within="T:1", screen="C#N")
    before = catalogue_of(pattern_program("T:1", "genus", "*", body=unseen()), child)
    matches = workspace.sweeps.run(before, ["T:2"]).matches["T:2"]
    [job] = jobs
    assert 0 < matches.bit_count() <= len(job.molecules) < workspace.evidence.scored.sum() / 4
    workspace.sweeps.run(before, ["T:2"])
    after = catalogue_of(pattern_program("T:1", "genus", "*", body=unseen()), child)
    assert workspace.sweeps.run(after, ["T:2"]).matches["T:2"] == matches
    assert [job.targets for job in jobs[1:]] == [["T:1"]]


def test_a_program_that_hangs_fails_alone_with_those_below_it(workspace):
    hang = f"{unseen()}\n    while molecule.has('C#N'): pass"
    catalogue = catalogue_of(
        pattern_program("T:1", "hangs", "*", body=hang),
        pattern_program("T:2", "below", "N", within="T:1"),
        pattern_program("T:3", "sound", "N", body=unseen()),
    )
    one_nitrile = row_set(workspace.evidence.filed("CHEBI:18379")[:1])
    sweep = workspace.sweeps.run(catalogue, ["T:2", "T:3"], one_nitrile)
    assert (sweep.failures.keys(), sweep.matches) == ({"T:1", "T:2"}, {"T:3": one_nitrile})


def test_a_digest_follows_every_import_and_no_other_file(tmp_path):
    files = {
        "__init__": "",
        "rings/__init__": "LIMIT = 3",
        "rings/fused": "'Doc.'\ndef f():\n from molkind.chem import names\n return 1",
        "names": "TABLE = {'a': 1}",
        "lipids": "X = 1",
    }

    def digest(**edits):
        for name, text in (files | edits).items():
            (path := tmp_path / "chem" / f"{name}.py").parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return Code(tmp_path).digest(["molkind.chem.rings.fused"])

    reworded = {"rings/fused": files["rings/fused"].replace("Doc", "Text") + "  # note"}
    assert digest() == digest(lipids="X = 2") == digest(**reworded)
    assert len({digest(), digest(names="TABLE = {}"), digest(**{"rings/__init__": ""})}) == 3


def test_a_damaged_cache_is_begun_afresh(tmp_path):
    SweepCache(tmp_path).close()
    next(tmp_path.glob("*.sqlite")).write_bytes(b"damaged" * 1000)
    cache = SweepCache(tmp_path)
    cache.keep_swept({"key": Swept(6, 2)})
    assert cache.swept("key") == Swept(6, 2)
    cache.close()


def test_several_sandboxes_find_what_one_does(workspace, monkeypatch):
    def matches():
        catalogue = catalogue_of(pattern_program("T:1", "ol", "[OH]", body=unseen()))
        with Workspace(workspace.ontology, workspace.folder, open_sandbox, workspace.base) as own:
            return own.sweeps.run(catalogue, ["T:1"]).matches

    alone = matches()
    monkeypatch.setattr(sweeps, "_CHUNK", 20)
    monkeypatch.setattr(sweeps.os, "cpu_count", lambda: 2)
    assert matches() == alone
