"""What the programs say about a part of an ontology, cached on disk."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.code import Code
from molkind.base.files import read_versioned, write_versioned
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ProgramVotes
from molkind.models.guided import Matches
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology, Rows
from molkind.programs.runner import Runner
from molkind.programs.toolkit import module_names

_FORMAT = 1
_CHUNK = 256


def programs_say(programs: Programs, corpus: Corpus, rows: Rows) -> list[ProgramVotes]:
    """One entry for each row. A change to any program or to the toolkit runs all again."""
    code = Code().digest([Runner.__module__, *module_names()])
    digest = hashlib.sha256(rows.tobytes() + f"{programs.version} {code}".encode())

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


def shipped_matches(ontology: Ontology) -> Callable[[Rows], Matches]:
    """A function that gives, for each of some rows, the shipped programs that say yes."""
    programs, corpus = Programs(), Corpus(ontology)
    return lambda rows: [said.yes for said in programs_say(programs, corpus, rows)]
