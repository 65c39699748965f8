"""An inorganic ion with an odd number of electrons, or with two unpaired ones as dioxygen has."""

from rdkit import Chem

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.composition.charges import charge_in_words


@series(exact=True, scope="assembly", within="inorganic radical ion", rows=[
    row("CHEBI:36879", "inorganic radical cation", within="radical cation"),
    row("CHEBI:36876", "inorganic radical anion", within="radical anion"),
])  # fmt: skip
def classify(molecule: Molecule) -> Verdict:
    electrons = sum(atom.GetAtomicNum() + atom.GetTotalNumHs() for atom in molecule.rdkit_atoms)
    valence = (
        sum(Chem.GetPeriodicTable().GetNOuterElecs(symbol) for symbol in molecule.symbols)
        - molecule.charge
    )
    if len(molecule.atoms) == 2 and valence == 12 and not molecule.has("[!H0]"):
        return yes(
            "has no carbon, and is a triplet like the isoelectronic dioxygen", molecule.atoms
        )
    if (electrons - molecule.charge) % 2 == 0:
        return no("has an even number of electrons")
    return yes(
        f"has no carbon, an odd number of electrons and {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
