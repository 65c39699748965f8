"""The classifier that users call."""

from collections.abc import Sequence
from dataclasses import replace

from molkind.base.errors import MolkindError
from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.chem.splitting import organic_components
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.options import Options
from molkind.ensemble.panel import Panel
from molkind.ensemble.result import Basis, Component, CoveredClass, Explanation, Membership, Result
from molkind.ontology.hierarchy import id_order
from molkind.programs.runner import Outcome


class Classifier:
    """Gives each molecule the same answer whatever else is in the batch."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        if self.options.method in ("curated", "neural"):
            raise MolkindError(f"the method {self.options.method} needs trained models")
        self.panel = Panel(self.options.registry)
        self.hierarchy = self.panel.hierarchy
        self.covered = frozenset(self.panel.records)
        self._exact = {term for term, declared in self.panel.declarations.items() if declared.exact}
        self._consistency = Consistency(self.hierarchy, self.covered, waived=False)
        self._wanted = frozenset(map(self.resolve, self.options.classes))
        self._targets = self.covered
        if self._wanted:
            self._targets = self._wanted.union(*map(self.hierarchy.descendants, self._wanted))
            self._targets &= self.covered
        by_size = sorted(self.covered, key=lambda t: (self.panel.records[t].scores.matches, t))
        self._rank = {class_id: rank for rank, class_id in enumerate(by_size)}

    def classify(self, molecules: Sequence[Molecule]) -> list[Result]:
        """One result per molecule, in order."""
        components = [organic_components(molecule) for molecule in molecules]
        answers = iter(self._answers([*molecules, *(p for parts in components for p in parts)]))
        results = [Result(smiles=molecule.smiles, classes=next(answers)) for molecule in molecules]
        for result, molecule, parts in zip(results, molecules, components, strict=True):
            result.components = [Component(part.smiles, next(answers)) for part in parts]
            if origins := molecule.input_atoms:
                for found in result.classes:
                    found.input_atoms = tuple(sorted(origins[atom] for atom in found.atoms))
        return results

    def explain(self, molecule: Molecule, class_text: str) -> Explanation:
        """Why the molecule is, or is not, in the class with this id or name."""
        class_id = self.resolve(class_text)
        about = (molecule.smiles, class_id, self.hierarchy.names[class_id])
        for found in self._answers([molecule])[0]:
            if found.id == class_id:
                evidence = (found.basis, found.probability, found.reason, found.atoms)
                return Explanation(*about, True, *evidence)
        outcome = self.panel.verdict(molecule, class_id)
        if class_id in outcome.failures:
            raise MolkindError(f"the program for {about[2]} failed: {outcome.failures[class_id]}")
        _, reason, atoms = verdict = outcome.verdicts[class_id]
        if "*" in molecule.smiles:
            reason, atoms = "is not a member for every group that * could stand for", ()
        elif verdict:
            reason = f"{reason}, but is in a class that excludes this one"
        return Explanation(*about, False, self._basis(class_id), None, reason, atoms)

    def classes(self) -> list[CoveredClass]:
        """Every class that an answer can hold."""
        listed = []
        for class_id in sorted(self.covered, key=id_order):
            parents = self._consistency.most_specific(self._consistency.above(class_id))
            declared = self.panel.declarations.get(class_id)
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
        self.panel.close()

    def _answers(self, molecules: Sequence[Molecule]) -> list[list[Membership]]:
        """Each molecule's classes. A generic structure gets those that all its instances have."""
        groups = [instances(one) if "*" in one.smiles else [one] for one in molecules]
        outcomes = iter(self.panel.members([m for group in groups for m in group], self._targets))
        answers = []
        for molecule, group in zip(molecules, groups, strict=True):
            found = [self._memberships(next(outcomes)) for _ in group]
            generic = "*" in molecule.smiles
            answers.append(self._ordered(_shared(found, molecule) if generic else found[0]))
        return answers

    def _memberships(self, outcome: Outcome) -> dict[str, Membership]:
        verdicts = outcome.verdicts
        if self.options.method == "programs":
            basis = {class_id: class_id for class_id in verdicts}
        else:
            claims = sorted(verdicts, key=self._rank.__getitem__)
            certain = [class_id for class_id in claims if class_id in self._exact]
            likely = [class_id for class_id in claims if class_id not in self._exact]
            refused = (self._exact & self._targets).difference(outcome.failures) if likely else ()
            basis = self._consistency.settle(certain, likely, refused)
        names = self.hierarchy.names
        found = {}
        for class_id, claim in basis.items():
            _, reason, atoms = verdicts[claim]
            kind = self._basis(class_id) if claim == class_id else "implied"
            if claim != class_id:
                reason = f"is in the subclass {names[claim]}"
            found[class_id] = Membership(
                class_id, names[class_id], False, kind, None, reason, atoms
            )
        return found

    def _ordered(self, found: dict[str, Membership]) -> list[Membership]:
        class_ids = sorted(found.keys() & self._wanted if self._wanted else found)
        class_ids.sort(key=self._rank.__getitem__)
        for class_id in self._consistency.most_specific(class_ids):
            found[class_id].direct = True
        return sorted(map(found.__getitem__, class_ids), key=lambda one: not one.direct)

    def _basis(self, class_id: str) -> Basis:
        return "definition" if class_id in self._exact else "ensemble"


def _shared(answers: list[dict[str, Membership]], generic: Molecule) -> dict[str, Membership]:
    """The classes that hold for every instance of a generic structure."""
    shared = {}
    for class_id, first in answers[0].items() if answers else ():
        if all(class_id in answer for answer in answers):
            agreed = all(answer[class_id].reason == first.reason for answer in answers)
            shared[class_id] = replace(
                first,
                reason=first.reason if agreed else "is a member with each group tried for *",
                atoms=tuple(atom for atom in first.atoms if atom in generic.atoms),
            )
    return shared
