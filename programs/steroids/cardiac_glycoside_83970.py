"""A glycoside of a cardenolide or bufadienolide."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:83970",
    "cardiac glycoside",
    exact=False,
    scope="contains",
    within=("steroid lactone", "steroid saponin"),
)
def classify(molecule: Molecule) -> Verdict:
    aglycone = molecule.verdict("cardenolides") or molecule.verdict("bufadienolides")
    if not aglycone:
        return no("has neither a cardenolide's nor a bufadienolide's lactone ring at C-17")
    return yes(f"{aglycone.reason}, and is a glycoside", molecule.verdict("steroid saponin").atoms)
