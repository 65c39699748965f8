"""Suggested by membership of one of the great families of lipids, or by a dominant fatty chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import lipid_chains
from molkind.chem.wording import with_article


@program("CHEBI:18059", "lipid", exact=False, scope="is", screen="[#6]~[#6]~[#6]")
def classify(molecule: Molecule) -> Verdict:
    for verdict in (
        molecule.verdict("glycerolipid"),
        molecule.verdict("sphingolipid"),
        molecule.verdict("fatty acid"),
        molecule.verdict("fatty acid anion"),
        molecule.verdict("fatty alcohol"),
    ):
        if verdict:
            return verdict
    for chain in lipid_chains(molecule)[:1]:
        if 3 * chain.carbons > molecule.elements["C"]:
            return yes(
                f"is built on a long fatty chain: {with_article(chain.description)}", chain.skeleton
            )
    for verdict in (
        molecule.verdict("icosanoid"),
        molecule.verdict("steroid"),
        molecule.verdict("isoprenoid"),
    ):
        if verdict:
            return verdict
    return no(
        "has no fatty chain, and no glycerolipid, sphingolipid, steroid or isoprenoid skeleton"
    )
