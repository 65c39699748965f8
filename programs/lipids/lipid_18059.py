"""A lipid: a fatty acid, a molecule built on a long fatty chain, or a glycerolipid, sphingolipid, steroid or isoprenoid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import MEDIUM
from molkind.chem.lipids.glycolipids import lipid_chains
from molkind.chem.wording import with_article


@program("CHEBI:18059", "lipid", exact=False, scope="is", screen="[#6]~[#6]~[#6]")
def classify(molecule: Molecule) -> Verdict:
    found = (
        molecule.verdict("glycerolipid")
        or molecule.verdict("sphingolipid")
        or molecule.verdict("fatty acid")
        or molecule.verdict("fatty acid anion")
    )
    if not found and molecule.elements["C"] >= MEDIUM.start:
        found = molecule.verdict("fatty alcohol")
    if found:
        return found
    for chain in lipid_chains(molecule)[:1]:
        if 3 * chain.carbons > molecule.elements["C"]:
            return yes(
                f"is built on a long fatty chain: {with_article(chain.description)}", chain.skeleton
            )
    found = (
        molecule.verdict("icosanoid")
        or molecule.verdict("steroid")
        or molecule.verdict("isoprenoid")
    )
    return found or no(
        "has no fatty chain, and no glycerolipid, sphingolipid, steroid or isoprenoid skeleton"
    )
