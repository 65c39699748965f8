"""A radical with a net positive charge; ylium ions are not radicals."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words, radical_atoms


@program(
    "CHEBI:36874", "radical cation", exact=True, scope="assembly", within=("radical ion", "cation")
)
def classify(molecule: Molecule) -> Verdict:
    atoms = radical_atoms(molecule)
    electrons = sum(molecule.atom(atom).GetNumRadicalElectrons() for atom in atoms)
    if electrons == 2 and len(atoms) == 1 and molecule.atom(atoms[0]).GetTotalDegree():
        return no("is an even-electron ylium ion", atoms)
    return yes(f"is a radical and has {charge_in_words(molecule.charge)}", atoms)
