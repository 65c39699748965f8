"""An assembly of cations and anions, or of a base and an acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import salt
from molkind.chem.wording import counted


@program(
    "CHEBI:24866", "salt", exact=True, scope="assembly", within="heteroatomic molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    ions = salt(molecule)
    if ions is None:
        return no("is not made of cations and anions")
    if ions.cations == ions.anions:
        return yes("has a metal bound to the anion of an acid")
    return yes(
        f"is made of {counted(len(ions.cations), 'cation')} and {counted(len(ions.anions), 'anion')}"
    )
