"""The classifier that users call."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from molkind.base.errors import MolkindError
from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.chem.splitting import organic_components
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.deciding import Decider, Decision
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.result import (
    Basis,
    Component,
    CoveredClass,
    Entry,
    Explanation,
    Membership,
    Result,
)
from molkind.ensemble.votes import ProgramVotes
from molkind.ontology.hierarchy import id_order
from molkind.programs.runner import Outcome

MODEL_REASON = "is predicted by the models; no rule stands behind it"
_OVERRULED_REASON = "is predicted by the models, although the class's rule does not match"


class _Answer(NamedTuple):
    classes: list[Membership]
    warnings: list[str]
    unfamiliar: bool


class Classifier:
    """Gives each molecule the same answer whatever else is in the batch."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.programs = Programs(self.options.registry)
        self._decider = decider = Decider(self.options, self.programs)
        self._models, self._consistency = decider.models, decider.consistency
        self.hierarchy = decider.hierarchy
        self.covered = decider.covered
        self._wanted = frozenset(map(self.resolve, self.options.classes))
        self._targets = frozenset(decider.records)
        # Any program may bear on a class that the models have a say in.
        if self._wanted and (not self._models or self._wanted <= decider.decided):
            kin: list[Collection[str]] = [*map(self.hierarchy.descendants, self._wanted)]
            kin += map(self.hierarchy.ancestors, self._wanted) if self._models else ()
            self._targets &= self._wanted.union(*kin)
        self.versions = decider.versions

    def classify(self, molecules: Sequence[Molecule]) -> list[Result]:
        """One result per molecule, in order."""
        components = [organic_components(molecule) for molecule in molecules]
        answers = self._answers([*molecules, *(part for parts in components for part in parts)])
        of_parts = iter(answers[len(molecules) :])
        results = []
        for molecule, answer, parts in zip(molecules, answers, components, strict=False):
            if origins := molecule.input_atoms:
                for found in answer.classes:
                    found.input_atoms = tuple(sorted(origins[atom] for atom in found.atoms))
            result = Result(smiles=molecule.smiles, versions=self.versions, **answer._asdict())
            if answer.classes:
                result.kind = Entry(answer.classes[0].id, answer.classes[0].name)
            result.components = [Component(part.smiles, next(of_parts).classes) for part in parts]
            results.append(result)
        return results

    def explain(self, molecule: Molecule, class_text: str) -> Explanation:
        """Why the molecule is, or is not, in the class with this id or name."""
        class_id = self.resolve(class_text)
        [answer] = self._answers([molecule], model_atoms=True)
        votes, probability = self._votes(molecule, class_id)
        name = self.hierarchy.names[class_id]
        explanation = partial(
            Explanation, molecule.smiles, class_id, name, votes=votes, unfamiliar=answer.unfamiliar
        )
        for found in answer.classes:
            if found.id == class_id:
                return explanation(True, found.basis, found.probability, found.reason, found.atoms)
        reason, atoms = self._why_not(molecule, class_id, probability)
        return explanation(False, self._basis(class_id), probability, reason, atoms)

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
        """The id of the covered class with this id or name."""
        class_id = self.hierarchy.resolve(class_text)
        if class_id not in self.covered:
            raise MolkindError(f"{self.hierarchy.names[class_id]} ({class_id}) is not covered")
        return class_id

    def close(self) -> None:
        """End any process that the classifier started."""
        self.programs.close()

    def _answers(self, molecules: Sequence[Molecule], model_atoms: bool = False) -> list[_Answer]:
        """Each molecule's answer. A generic structure gets the classes of all its instances."""
        groups = [instances(one) if "*" in one.smiles else [one] for one in molecules]
        concrete = [one for group in groups for one in group]
        outcomes, decisions, warnings = self._decided(concrete)
        memberships = list(map(self._memberships, outcomes, decisions))
        unfamiliar = [False] * len(concrete)
        if self._models:
            unfamiliar = self._models.unfamiliar(concrete)
            if model_atoms or self.options.model_atoms:
                for each in zip(concrete, memberships, decisions, strict=True):
                    self._add_model_atoms(*each)
        answers, end = [], 0
        for molecule, group in zip(molecules, groups, strict=True):
            own = slice(end, end := end + len(group))
            found = memberships[own]
            classes = _shared(found, molecule) if "*" in molecule.smiles else found[0]
            notes = list(dict.fromkeys(chain.from_iterable(warnings[own])))
            answers.append(_Answer(self._ordered(classes), notes, any(unfamiliar[own])))
        return answers

    def _decided(
        self, molecules: Sequence[Molecule]
    ) -> tuple[list[Outcome], list[Decision], list[list[str]]]:
        outcomes = self.programs.members(molecules, self._targets)
        tables, warnings = (
            self._models.predict(molecules) if self._models else ({}, [[] for _ in molecules])
        )
        for notes, outcome in zip(warnings, outcomes, strict=True):
            for class_id, error in outcome.failures.items():
                name = self.hierarchy.names[class_id]
                notes.append(f"the program for {name} failed and abstains: {error}")
        decisions = self._decider.decide([ProgramVotes(*outcome) for outcome in outcomes], tables)
        return outcomes, decisions, warnings

    def _memberships(self, outcome: Outcome, decision: Decision) -> dict[str, Membership]:
        verdicts, names, found = outcome.verdicts, self.hierarchy.names, {}
        chances = decision.probabilities
        for class_id, claim in decision.basis.items():
            atoms: tuple[int, ...] = ()
            if claim in verdicts:
                _, reason, atoms = verdicts[claim]
            elif claim in self._decider.records and claim not in outcome.failures:
                reason = _OVERRULED_REASON
            else:
                reason = MODEL_REASON
            kind = self._basis(class_id) if claim == class_id else "implied"
            if claim != class_id:
                reason = f"is in the subclass {names[claim]}"
                reason += "" if claim in verdicts else ", by the models alone"
            found[class_id] = Membership(
                class_id, names[class_id], False, kind, chances.get(class_id), reason, atoms
            )
        return found

    def _add_model_atoms(
        self, molecule: Molecule, found: dict[str, Membership], decision: Decision
    ) -> None:
        assert self._models
        claims = [t for t, one in found.items() if one.reason in (MODEL_REASON, _OVERRULED_REASON)]
        atoms = dict(zip(claims, self._models.bundle.driving_atoms(molecule, claims), strict=True))
        for class_id, claim in decision.basis.items():
            found[class_id].atoms = atoms.get(claim, found[class_id].atoms)

    def _votes(self, molecule: Molecule, class_id: str) -> tuple[dict[str, float], float | None]:
        """What each voter says about one class, and the calibrated probability."""
        if "*" in molecule.smiles:
            return {}, None
        [outcome] = self.programs.members([molecule], self._targets)
        tables = self._models.predict([molecule])[0] if self._models else {}
        return self._decider.votes(ProgramVotes(*outcome), tables, class_id)

    def _why_not(
        self, molecule: Molecule, class_id: str, probability: float | None
    ) -> tuple[str, tuple[int, ...]]:
        if "*" in molecule.smiles:
            return "is not a member for every group that * could stand for", ()
        alone = class_id in self._decider.decided or not self._models
        verdict = None
        if class_id in self._decider.records:
            outcome = self.programs.verdict(molecule, class_id)
            if class_id in outcome.failures and alone:
                name = self.hierarchy.names[class_id]
                raise MolkindError(f"the program for {name} failed: {outcome.failures[class_id]}")
            verdict = outcome.verdicts.get(class_id)
        if verdict is not None and not verdict.member:
            return verdict.reason, verdict.atoms
        guards = self._decider.decided & self.hierarchy.ancestors(class_id)
        for guard in sorted(guards, key=self._decider.rank.__getitem__):
            said = self.programs.verdict(molecule, guard).verdicts.get(guard)
            if said is not None and not said.member:
                outside = f"is outside {self.hierarchy.names[guard]}: it {said.reason}"
                return said.reason if said.reason.startswith("is outside") else outside, said.atoms
        excluded = alone or (
            self._decider.claims(class_id, probability) if probability is not None else False
        )
        conflict = "is in a class that excludes this one"
        if self._decider.weighs_ancestors:
            conflict += ", or is unlikely to be filed under its parents"
        if verdict is not None:
            but = conflict if excluded else "ChEBI is unlikely to file it there"
            return f"{verdict.reason}, but {but}", verdict.atoms
        if excluded:
            return f"is predicted by the models, but {conflict}", ()
        return "is not predicted by the models; no rule stands behind this class", ()

    def _ordered(self, found: dict[str, Membership]) -> list[Membership]:
        class_ids = sorted(found.keys() & self._wanted if self._wanted else found)
        class_ids.sort(key=self._decider.rank.__getitem__)
        for class_id in self._consistency.most_specific(class_ids):
            found[class_id].direct = True
        ordered = sorted(map(found.__getitem__, class_ids), key=lambda one: not one.direct)
        for one in ordered[:3]:
            one.telling = one.direct
        return ordered

    def _basis(self, class_id: str) -> Basis:
        return "definition" if class_id in self._decider.decided else "ensemble"


def _shared(answers: list[dict[str, Membership]], generic: Molecule) -> dict[str, Membership]:
    """The classes that hold for every instance of a generic structure."""
    shared = {}
    for class_id, first in answers[0].items() if answers else ():
        if all(class_id in answer for answer in answers):
            agreed = all(answer[class_id].reason == first.reason for answer in answers)
            shared[class_id] = replace(
                first,
                probability=None,
                reason=first.reason if agreed else "is a member with each group tried for *",
                atoms=tuple(atom for atom in first.atoms if atom in generic.atoms),
            )
    return shared
