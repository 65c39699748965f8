"""What an ontology's curators should look at, by the verdicts of exact programs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np
from scipy import sparse
from tqdm import tqdm

from molkind.base.files import replacing
from molkind.base.pages import template
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine, molecule_or_result
from molkind.batch.workers.pool import Pool
from molkind.chem.molecule import Molecule
from molkind.ensemble.depiction import svg
from molkind.ensemble.options import Options
from molkind.ensemble.result import Explanation
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import read_cases
from molkind.programs.program import source_hash
from molkind.programs.registry import SHIPPED

Kind = Literal["rejected", "disjoint", "missing"]
HEADINGS: dict[Kind, str] = {
    "rejected": "Filed members that the definition rejects",
    "disjoint": "Members of disjoint classes",
    "missing": "Missing is_a links",
}
_DRAWN = 200


class Finding(NamedTuple):
    """One entry and one class. `confidence` ranks findings of a kind; it is not calibrated."""

    kind: Kind
    confidence: float
    id: str
    name: str
    smiles: str
    class_id: str
    class_name: str
    reason: str
    atoms: tuple[int, ...] = ()


class _Lead(NamedTuple):
    confidence: float
    row: int
    class_id: str
    context: str


class Audit:
    """Runs the programs over every structure, once for each ontology and version of molkind."""

    def __init__(self, ontology: Ontology, pool: Pool, options: Options) -> None:
        self._ontology, self._pool, self._options = ontology, pool, options
        covered = pool.classes(options)
        self._exact = [one.id for one in covered if one.program == "exact" and one.id in ontology]
        # The last column marks the structures that could be judged.
        verdicts = self._verdicts()
        self._by_row = verdicts.tocsr()
        columns = np.split(verdicts.indices, verdicts.indptr[1:-1])
        self._matches = dict(zip(self._exact, columns, strict=False))
        self._judged = np.zeros(len(ontology.structures), dtype=bool)
        self._judged[columns[-1]] = True

    def findings(self, kind: Kind, top: int | None) -> list[Finding]:
        """The most confident findings of a kind, each with its reason."""
        leads = {"rejected": self._rejected, "disjoint": self._disjoint, "missing": self._missing}
        chosen = list(islice(leads[kind](), top))
        ontology = self._ontology
        terms = [ontology.structures[lead.row] for lead in chosen]
        records = [
            Record.of_text(ontology.smiles[term], place=lead.class_id)
            for term, lead in zip(terms, chosen, strict=True)
        ]
        explained = (
            one for _, some in self._pool.map(_explain, records, self._options) for one in some
        )
        return [
            Finding(
                *(kind, round(lead.confidence, 4), term, ontology.names[term]),
                why.smiles if why else ontology.smiles[term],
                *(lead.class_id, ontology.names[lead.class_id]),
                f"{lead.context} It {why.reason}." if why else lead.context,
                why.atoms if why else (),
            )
            for term, lead, why in zip(terms, chosen, explained, strict=True)
        ]

    def _verdicts(self) -> sparse.csc_array:
        ontology = self._ontology
        version = self._pool.ask(_version, self._options)
        path = ontology.cache / f"audit-{source_hash(version + ' '.join(self._exact))}.npz"
        if not path.exists():
            columns = {term: column for column, term in enumerate([*self._exact, ""])}
            records = (Record.of_text(ontology.smiles[term]) for term in ontology.structures)
            found = (
                one for _, some in self._pool.map(_members, records, self._options) for one in some
            )
            rows = [
                np.array([columns[term] for term in terms if term in columns], dtype=np.int32)
                for terms in tqdm(found, "Classifying", len(ontology.structures), disable=None)
            ]
            indices, starts = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
            parts = np.ones(len(indices), dtype=bool), indices, starts
            with replacing(path) as scratch:
                sparse.save_npz(scratch, sparse.csr_array(parts, shape=(len(rows), len(columns))))
        return sparse.csc_array(sparse.load_npz(path))

    def _rejected(self) -> Iterator[_Lead]:
        """Per entry, the class whose program finds the largest share of its other members."""
        ontology, reviewed = self._ontology, read_cases(SHIPPED)
        best: dict[int, _Lead] = {}
        for class_id, matches in self._matches.items():
            members = ontology.sound_members(class_id)
            members = members[self._judged[members]]
            missed = members[~np.isin(members, matches)]
            share = (len(members) - len(missed) + 1) / (len(members) + 2)
            for row in missed.tolist():
                term = ontology.structures[row]
                # A review that sided with the program halves the doubt.
                disputed = reviewed.get(class_id, {}).get(term) is False
                confidence = (1 + share) / 2 if disputed else share
                if row not in best or confidence > best[row].confidence:
                    best[row] = _Lead(confidence, row, class_id, self._filing(term, class_id))
        return _by_confidence(best.values())

    def _disjoint(self) -> Iterator[_Lead]:
        """Surest where programs say which of the two classes is wrong."""
        ontology = self._ontology
        axioms = {a: others for a, others in ontology.axioms.disjoint.items() if a in ontology}
        members = {term: ontology.sound_members(term) for term in axioms}
        best: dict[int, _Lead] = {}
        for first, others in sorted(axioms.items()):
            for second in sorted(others & axioms.keys()):
                for row in np.intersect1d(members[first], members[second]).tolist():
                    right, wrong = self._says(row, first), self._says(row, second)
                    confidence = 0.5 + 0.2 * (right is True) + 0.25 * (wrong is False)
                    if row not in best or confidence > best[row].confidence:
                        filing = self._filing(ontology.structures[row], second)
                        context = (
                            f"{filing} Also filed as {ontology.names[first]}, which excludes it."
                        )
                        best[row] = _Lead(confidence, row, second, context)
        return _by_confidence(best.values())

    def _missing(self) -> Iterator[_Lead]:
        """Surest for classes that curators otherwise fill completely."""
        ontology = self._ontology
        unfiled = {
            term: matches[~np.isin(matches, ontology.members(term))]
            for term, matches in self._matches.items()
        }
        filed = {term: len(self._matches[term]) - len(rows) for term, rows in unfiled.items()}
        shares = {term: (filed[term] + 1) / (len(self._matches[term]) + 2) for term in filed}
        for class_id in sorted(shares, key=lambda term: -shares[term]):
            context = f"Not filed here, though {filed[class_id]:,} others that fit are."
            for row in unfiled[class_id].tolist():
                if not any(class_id in ontology.ancestors(one) for one in self._classes_of(row)):
                    yield _Lead(shares[class_id], row, class_id, context)

    def _classes_of(self, row: int) -> list[str]:
        start, end = self._by_row.indptr[row : row + 2]
        return [self._exact[c] for c in self._by_row.indices[start:end] if c < len(self._exact)]

    def _says(self, row: int, class_id: str) -> bool | None:
        known = class_id in self._matches and self._judged[row]
        return class_id in self._classes_of(row) if known else None

    def _filing(self, term: str, class_id: str) -> str:
        """Names the entry's own is_a link that leads to the class."""
        ontology = self._ontology
        parents = ontology.parents(term)
        through = [ontology.names[one] for one in parents if class_id in ontology.ancestors(one)]
        route = f", through {through[0]}" if through and class_id not in parents else ""
        return f"Filed as {ontology.names[class_id]}{route}."


def page(findings: dict[Kind, list[Finding]], release: str) -> str:
    """The findings as one self-contained HTML page."""
    page = template(__file__, "audit.html")
    title = f"Audit of release {release}"
    return page.render(title=title, findings=findings, headings=HEADINGS, draw=svg, drawn=_DRAWN)


def _by_confidence(leads: Iterable[_Lead]) -> Iterator[_Lead]:
    return iter(sorted(leads, key=lambda lead: (-lead.confidence, lead.row)))


def _version(engine: Engine, records: Sequence[Record]) -> str:
    return engine.version


def _members(engine: Engine, records: Sequence[Record]) -> list[list[str]]:
    """Each record's classes, and "" if every program could be run on it."""
    read = [molecule_or_result(record) for record in records]
    programs = engine.classifier.programs
    molecules = [one for one in read if isinstance(one, Molecule)]
    outcomes = iter(programs.members(molecules, frozenset(programs.records)))
    judged = (next(outcomes) if isinstance(one, Molecule) else None for one in read)
    return [[*one.verdicts, ""] if one and not one.failures else [] for one in judged]


def _explain(engine: Engine, records: Sequence[Record]) -> list[Explanation | None]:
    """For the class whose id is each record's `place`, where it has a program."""
    records_by_class = engine.classifier.programs.records
    return [
        engine.classifier.explain(molecule, record.place)
        if isinstance(molecule := molecule_or_result(record), Molecule)
        and record.place in records_by_class
        else None
        for record in records
    ]
