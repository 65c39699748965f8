"""A prenol of two or more isoprene units; dolichols count."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import prenyl_chains
from molkind.chem.wording import counted


@program("CHEBI:26199", "polyprenol", exact=True, scope="is", within="prenols")
def classify(molecule: Molecule) -> Verdict:
    for chain in prenyl_chains(molecule):
        if len(chain.units) > 1:
            return yes(f"is a prenol of {counted(len(chain.units), 'isoprene unit')}", chain.atoms)
    return no("has only one isoprene unit")
