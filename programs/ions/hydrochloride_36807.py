"""The salt of an organic base with hydrochloric acid."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:36807", "hydrochloride", exact=True, scope="assembly", within="organic chloride salt"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[ClH1,#1+]") or molecule.has("[#7+;!H0;D{1-}]"):
        return yes("is the salt of an organic base with hydrochloric acid", molecule.find("[ClD0]"))
    return no("has no protonated base")
