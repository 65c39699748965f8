"""A heme whose iron is in oxidation state II."""

from rdkit.Chem import BondType

from molkind.chem import Molecule, Verdict, no, program, yes


def oxidation_state(molecule: Molecule, iron: int) -> int:
    """The charge left on the metal when each ligand takes the electrons of its bonds."""
    atom = molecule.atom(iron)
    bonds = [bond for bond in atom.GetBonds() if bond.GetBondType() != BondType.DATIVE]
    return int(atom.GetFormalCharge()) + sum(int(bond.GetBondTypeAsDouble()) for bond in bonds)


@program("CHEBI:38573", "ferroheme", exact=True, scope="contains", within="heme")
def classify(molecule: Molecule) -> Verdict:
    irons = molecule.anchors("[Fe](~[#7])~[#7]")
    if ferrous := [iron for iron in irons if oxidation_state(molecule, iron) == 2]:
        return yes("has iron(II) bound by a porphyrin", ferrous)
    return no("has its porphyrin-bound iron in an oxidation state other than II", irons)
