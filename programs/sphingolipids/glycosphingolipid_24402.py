"""A sphingolipid with a sugar in its head group, and no net negative charge."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import sphingolipid_sugars
from molkind.chem.wording import counted


@program(
    "CHEBI:24402",
    "glycosphingolipid",
    exact=True,
    scope="is",
    within="sphingolipid",
    screen="[C;r5,r6](O)[O;R]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an anion, which ChEBI keeps apart from the acid")
    if residues := sphingolipid_sugars(molecule):
        atoms = [atom for sugar in residues for atom in sugar.atoms]
        return yes(
            f"has {counted(len(residues), 'sugar residue')} in the head group of a sphingoid base",
            atoms,
        )
    return no("has no sugar in the head group of its sphingoid base")
