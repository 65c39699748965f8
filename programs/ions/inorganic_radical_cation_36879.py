"""An inorganic cation with an odd number of electrons."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36879",
    "inorganic radical cation",
    exact=True,
    scope="assembly",
    within=("radical cation", "inorganic radical ion"),
)
def classify(molecule: Molecule) -> Verdict:
    electrons = sum(
        molecule.atom(atom).GetAtomicNum() + molecule.atom(atom).GetTotalNumHs()
        for atom in molecule.atoms
    )
    if (electrons - molecule.charge) % 2 == 0:
        return no("has an even number of electrons")
    return yes(
        f"has no carbon, an odd number of electrons and {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
