"""An alcohol H-[CH2C(Me)=CHCH2]n-OH, or a dolichol: a cis-prenol with a saturated first unit."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import prenyl_chains
from molkind.chem.wording import counted


@program("CHEBI:26244", "prenols", exact=True, scope="is", screen="[OH][CH2]C~C([CH3])C")
def classify(molecule: Molecule) -> Verdict:
    for chain in prenyl_chains(molecule):
        whole = len(chain.atoms) + 1 == len(molecule.atoms)
        dolichol = chain.saturated == 1 and chain.cis and molecule.has("[OH][CH2][CH2][CH][CH3]")
        prenyl = dolichol or not chain.saturated
        if whole and prenyl and molecule.anchors("[OX2H]").intersection(chain.bearers):
            return yes(f"is an alcohol of {counted(len(chain.units), 'prenyl unit')}", chain.atoms)
    return no("is not a chain of unsaturated prenyl units that ends in a hydroxy group")
