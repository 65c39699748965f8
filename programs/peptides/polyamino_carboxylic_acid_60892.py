"""An amino acid of the complexone kind, with several carboxymethyl groups on amino nitrogens."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.wording import counted


@program("CHEBI:60892", "polyamino carboxylic acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    arms = molecule.matches(f"{AMINO}[CH2]C(=O)[OH]")
    atoms = {atom for arm in arms for atom in arm}
    reason = f"has {counted(len(arms), 'carboxymethyl group')} on amino nitrogen"
    if len(arms) < 2:
        return no(f"{reason}, not two or more", atoms)
    return yes(reason, atoms)
