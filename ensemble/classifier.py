"""The classifier that users call."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.chem.splitting import organic_components
from molkind.chem.verdict import no
from molkind.ensemble.combiners import Floats
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.deciding import Case, Decider, Decision, cases_of
from molkind.ensemble.levels.placing import Placer
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.ranking.evidence import Witness
from molkind.ensemble.ranking.ranker import Ranker, read_weights
from molkind.ensemble.reasons import Reasons
from molkind.ensemble.result import (
    Component,
    CoveredClass,
    Entry,
    Explanation,
    Membership,
    Result,
    Versions,
)
from molkind.ensemble.votes import ProgramVotes
from molkind.models.predictor import Probabilities
from molkind.ontology.hierarchy import id_order

# A salt is led by the kind of its main component, if that has this many heavy atoms.
_MAIN_COMPONENT_ATOMS = 8


class _Judged(NamedTuple):
    """All that was worked out for one concrete molecule."""

    case: Case
    tables: dict[str, Probabilities]
    scores: Floats
    decision: Decision
    found: dict[str, Membership]
    warnings: list[str]
    unfamiliar: bool


class Classifier:
    """Gives each molecule the same answer whatever else is in the batch."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.programs = Programs(self.options.registry)
        self._decider = decider = Decider(self.options, self.programs)
        self._models = decider.models
        self.hierarchy, self.covered = decider.hierarchy, decider.covered
        self.versions = Versions(decider.versions)
        self.versions.options = self.options
        self._reasons, self._placer = Reasons(decider, self.programs), Placer(self.programs)
        self.witness = Witness(self.hierarchy, self.programs.records)
        self._ranker = Ranker(self.witness, read_weights(self.options.models))
        # A class is not direct if ChEBI files another of the answer's below it, by any edge.
        self._as_filed = Consistency(self.hierarchy, self.covered, waived=True)
        self._wanted = frozenset(map(self.resolve, self.options.classes))
        self._targets = frozenset(decider.records)
        # The models read every program's verdict.
        if self._wanted and not self._models:
            self._targets &= self._wanted.union(*map(self.hierarchy.descendants, self._wanted))

    def classify(self, molecules: Sequence[Molecule]) -> list[Result]:
        """One result per molecule, in order."""
        components = [organic_components(molecule) for molecule in molecules]
        everything = [*molecules, *chain.from_iterable(components)]
        judged = self._of_instances(everything, model_atoms=self.options.model_atoms)
        of_parts = iter(judged[len(molecules) :])
        return [
            self._result(molecule, own, [(part, next(of_parts)) for part in parts])
            for molecule, own, parts in zip(molecules, judged, components, strict=False)
        ]

    def explain(self, molecule: Molecule, class_text: str) -> Explanation:
        """Why the molecule is, or is not, in the class with this id or name."""
        class_id = self.resolve(class_text)
        [judged] = self._of_instances([molecule], model_atoms=True)
        explanation = partial(
            Explanation,
            molecule.smiles,
            class_id,
            self.hierarchy.names[class_id],
            unfamiliar=any(one.unfamiliar for one in judged),
        )
        if "*" not in molecule.smiles:
            votes = self._decider.votes(judged[0].case.said, judged[0].tables, class_id)
            explanation = partial(explanation, votes=votes)
        if found := _shared(judged, molecule).get(class_id):
            return explanation(True, found.basis, found.probability, found.reason, found.atoms)
        if "*" in molecule.smiles:
            chance, refusal = None, no("is not a member for every group that * could stand for")
        else:
            [one] = judged
            chance = self._decider.probabilities([class_id], one.scores).get(class_id)
            refusal = self._reasons.why_not(one.case, one.decision, class_id)
        basis = self._reasons.basis(class_id)
        return explanation(False, basis, chance, refusal.reason, refusal.atoms)

    def classes(self) -> list[CoveredClass]:
        """Every class that an answer can hold."""
        listed, plain = [], Consistency(self.hierarchy, self.covered, waived=False)
        for class_id in sorted(self.covered, key=id_order):
            parents = plain.most_specific(plain.above(class_id))
            declared = self.programs.declarations.get(class_id)
            name = self.hierarchy.names[class_id]
            kind = declared.kind if declared else None
            listed.append(CoveredClass(class_id, name, sorted(parents, key=id_order), kind))
        return listed

    def resolve(self, class_text: str) -> str:
        """The id of the covered class with this id, name or synonym."""
        return self.hierarchy.resolve(class_text, self.covered)

    def search(self, text: str) -> list[str]:
        """The ids of the covered classes that the text names, or is a part of, the best first."""
        return self.hierarchy.search(text, self.covered)

    def close(self) -> None:
        """End any process that the classifier started."""
        self.programs.close()

    def _result(
        self,
        molecule: Molecule,
        judged: list[_Judged],
        parts: list[tuple[Molecule, list[_Judged]]],
    ) -> Result:
        components = [
            Component(part.smiles, self._ordered(part, own, self._levels(part, own)))
            for part, own in parts
        ]
        lead = None
        if parts and len(parts[0][0].atoms) >= _MAIN_COMPONENT_ATOMS and components[0].classes:
            lead = components[0].classes[0].id
        levels = self._levels(molecule, judged)
        classes = self._ordered(molecule, judged, levels, lead)
        if origins := molecule.input_atoms:
            for found in classes:
                found.input_atoms = tuple(sorted(origins[atom] for atom in found.atoms))
        return Result(
            smiles=molecule.smiles,
            classes=classes,
            components=components,
            unfamiliar=any(one.unfamiliar for one in judged),
            warnings=list(dict.fromkeys(note for one in judged for note in one.warnings)),
            versions=self.versions,
            kind=Entry(classes[0].id, classes[0].name) if classes else None,
            levels=levels,
        )

    def _levels(self, molecule: Molecule, judged: list[_Judged]) -> list[str]:
        if "*" in molecule.smiles:
            return list(self._placer.place([molecule], {})[0].levels)
        return list(judged[0].case.placement.levels)

    def _ordered(
        self, molecule: Molecule, judged: list[_Judged], levels: list[str], lead: str | None = None
    ) -> list[Membership]:
        """The telling classes, the other direct ones, and then the rest, the smallest first."""
        found = _shared(judged, molecule)
        if self._wanted:
            found = {term: one for term, one in found.items() if term in self._wanted}
        class_ids = sorted(found, key=self._decider.rank.__getitem__)
        direct = self._as_filed.most_specific(class_ids)
        for class_id in direct:
            found[class_id].direct = True
        ranked = self._ranker.mark(self.witness.candidates(molecule, found, levels), lead)
        return ranked + [found[term] for term in class_ids if term not in direct]

    def _of_instances(
        self, molecules: Sequence[Molecule], *, model_atoms: bool
    ) -> list[list[_Judged]]:
        """For a generic structure each of its instances, and for any other molecule itself."""
        groups = [instances(one) if "*" in one.smiles else [one] for one in molecules]
        judged = self._judged(list(chain.from_iterable(groups)))
        for one in judged if model_atoms else ():
            self._add_model_atoms(one)
        each = iter(judged)
        return [list(islice(each, len(group))) for group in groups]

    def _judged(self, molecules: Sequence[Molecule]) -> list[_Judged]:
        outcomes = self.programs.members(molecules, self._targets)
        said = [ProgramVotes(*outcome) for outcome in outcomes]
        # The models go first, while the graph that the programs ran on is still at hand.
        tables, warnings = (
            self._models.predict(molecules, [one.yes for one in said])
            if self._models
            else ({}, [[] for _ in molecules])
        )
        complete = len(self._targets) == len(self.programs.records)
        cases = cases_of(self._placer, molecules, said, complete=complete)
        unfamiliar = self._models.unfamiliar(molecules) if self._models else [False] * len(cases)
        scores = self._decider.scores(said, tables)
        judged = []
        for at, decision in enumerate(self._decider.decide(cases, scores)):
            case, outcome, row = cases[at], outcomes[at], scores[at]
            found = self._reasons.memberships(case, outcome, decision, row)
            notes = warnings[at] + [
                f"the program for {self.hierarchy.names[term]} failed and abstains: {error}"
                for term, error in outcome.failures.items()
            ]
            own = {name: table[at : at + 1] for name, table in tables.items()}
            judged.append(_Judged(case, own, row, decision, found, notes, unfamiliar[at]))
        return judged

    def _add_model_atoms(self, judged: _Judged) -> None:
        if self._models:
            basis = judged.decision.basis
            claims = sorted(set(basis.values()).difference(judged.case.said.yes))
            driving = self._models.bundle.driving_atoms(judged.case.molecule, claims)
            atoms = dict(zip(claims, driving, strict=True))
            for class_id, claim in basis.items():
                judged.found[class_id].atoms = atoms.get(claim, judged.found[class_id].atoms)


def _shared(judged: list[_Judged], molecule: Molecule) -> dict[str, Membership]:
    """The molecule's classes: for a generic structure, those that hold for every instance."""
    answers = [one.found for one in judged]
    if "*" not in molecule.smiles:
        return answers[0]
    shared = {}
    for class_id, first in answers[0].items() if answers else ():
        if all(class_id in answer for answer in answers):
            agreed = all(answer[class_id].reason == first.reason for answer in answers)
            shared[class_id] = replace(
                first,
                probability=None,
                reason=first.reason if agreed else "is a member in every form of it that was tried",
                atoms=tuple(atom for atom in first.atoms if atom in molecule.atoms),
            )
    return shared
