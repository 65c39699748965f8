"""A polyprenyl diphosphate whose double bonds are all (E)."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import prenyl_chains


@program(
    "CHEBI:55337",
    "all-trans-polyprenyl diphosphate",
    exact=True,
    scope="contains",
    within="polyprenyl diphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    chain = max(prenyl_chains(molecule), key=lambda chain: len(chain.units))
    # The last unit ends in two methyl groups, so its double bond has no geometry.
    if all(molecule.geometry.get(frozenset(unit[1:3])) == "E" for unit in chain.units[:-1]):
        return yes("is a polyprenyl diphosphate whose double bonds are all (E)", chain.atoms)
    return no("has an isoprene unit that is not stated to be (E)")
