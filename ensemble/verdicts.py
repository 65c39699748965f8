"""What the programs say about a part of an ontology, cached on disk."""

import hashlib
from importlib.resources import files
from pathlib import Path

from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.files import read_versioned, write_versioned
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ProgramVotes
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Rows

_FORMAT = 1
_CHUNK = 256


def programs_say(programs: Programs, corpus: Corpus, rows: Rows) -> list[ProgramVotes]:
    """One entry for each row. A change to any program or to the toolkit runs all again."""
    digest = hashlib.sha256(rows.tobytes() + programs.version.encode())
    for package in "molkind.chem", "molkind.programs":
        for module in sorted(Path(str(files(package))).rglob("*.py")):
            digest.update(module.read_bytes())

    def load(path: Path) -> list[ProgramVotes]:
        return [ProgramVotes(*entry) for entry in read_versioned(path, _FORMAT)["said"]]

    def build(path: Path) -> None:
        said, targets = [], frozenset(programs.records)
        for start in tqdm(range(0, len(rows), _CHUNK), "Running the programs", disable=None):
            molecules = [corpus.molecule(row) for row in rows[start : start + _CHUNK]]
            said += [
                (list(yes), list(failed)) for yes, failed in programs.members(molecules, targets)
            ]
        write_versioned(path, _FORMAT, {"said": said})

    return cached(corpus.folder / "verdicts" / f"{digest.hexdigest()[:16]}.json", load, build)
