"""Puts a decision into words: why each class is in an answer, and why another is not."""

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, outside
from molkind.ensemble.bounds import Cause, stated_bounds
from molkind.ensemble.combiners import Floats
from molkind.ensemble.deciding import Case, Decider, Decision
from molkind.ensemble.levels.placing import ORIGIN_REASON
from molkind.ensemble.programs import Programs
from molkind.ensemble.result import Basis, Membership
from molkind.programs.runner import Outcome

NO_RULE = "is predicted by the models; no rule stands behind it"
RULE_NOT_ASKED = "is predicted by the models; the class's rule was not asked"
BEYOND_THE_RULE = "is predicted by the models, although the class's rule does not match"


class Reasons:
    """Words for the decisions of one decider."""

    def __init__(self, decider: Decider, programs: Programs) -> None:
        self._decider, self._programs = decider, programs
        self._names = decider.hierarchy.names

    def memberships(
        self, case: Case, outcome: Outcome, decision: Decision, scores: Floats
    ) -> dict[str, Membership]:
        """The answer's classes, none of them marked as direct yet."""
        verdicts, names, found = outcome.verdicts, self._names, {}
        chances = self._decider.probabilities(decision.basis, scores)
        for class_id, claim in decision.basis.items():
            verdict = verdicts.get(claim)
            if claim != class_id:
                basis: Basis = "implied"
                reason = f"is in the subclass {names[claim]}"
                reason += "" if verdict else ", by the models alone"
            else:
                basis = self.basis(class_id)
                reason = verdict.reason if verdict else self._predicted(claim, case)
            atoms = verdict.atoms if verdict else ()
            found[class_id] = Membership(
                class_id, names[class_id], False, basis, chances.get(class_id), reason, atoms
            )
        return found

    def basis(self, class_id: str) -> Basis:
        """Who has the say on a class."""
        return "definition" if class_id in self._decider.decided else "ensemble"

    def why_not(self, case: Case, decision: Decision, class_id: str) -> Verdict:
        """The no of the class's own program, or else what the decision held against the class."""
        own = self._verdict(case.molecule, class_id) if class_id in self._decider.records else None
        if own is not None and not own.member:
            return own
        cause, other = self._decider.obstacle(case, decision, class_id)
        name = self._names[other]
        if cause is Cause.REFUSED:
            refusal = self._verdict(case.molecule, other)
            assert refusal is not None
            return outside(name, refusal)
        if cause is Cause.OUT_OF_BOUNDS:
            lacking = stated_bounds()[other].lacking(case.molecule)
            return no(f"lacks what every member of {name} has: {lacking}")
        if cause is Cause.UNLIKELY and own is None:
            unruled = class_id not in self._programs.records
            return no("is not predicted by the models" + "; no rule decides this class" * unruled)
        but = {
            Cause.UNLIKELY: "ChEBI is unlikely to file it there",
            Cause.UNLIKELY_PARENTS: "ChEBI is unlikely to file it under the classes above this one",
            Cause.EXCLUDED: f"it is in {name}, which excludes this class",
            Cause.SYNTHETIC: "it looks synthetic, and this is a family of natural products",
        }[cause]
        if own is None:
            return no(f"is predicted by the models, but {but}")
        return no(f"{own.reason}, but {but}", own.atoms)

    def _predicted(self, class_id: str, case: Case) -> str:
        if self._decider.heeds_origin and class_id in case.placement.families:
            return ORIGIN_REASON
        if class_id not in self._programs.records:
            return NO_RULE
        asked = class_id in self._decider.records and class_id not in case.said.failed
        return BEYOND_THE_RULE if asked else RULE_NOT_ASKED

    def _verdict(self, molecule: Molecule, class_id: str) -> Verdict | None:
        """A program's verdict in full. Its failure is an error only where it decides alone."""
        outcome = self._programs.verdict(molecule, class_id)
        alone = class_id in self._decider.decided or not self._decider.models
        if class_id in outcome.failures and alone:
            name = self._names[class_id]
            raise MolkindError(f"the program for {name} failed: {outcome.failures[class_id]}")
        return outcome.verdicts.get(class_id)
