"""A compound whose carbon skeleton is built of isoprene units, whole or rearranged."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids import prenyl_chains, terpenoid_frames
from molkind.chem.wording import counted


@program("CHEBI:24913", "isoprenoid", exact=False, scope="contains", screen="[#6][#6](~[#6])~[#6]")
def classify(molecule: Molecule) -> Verdict:
    for frame in terpenoid_frames(molecule):
        if frame.isoprene_units:
            units = counted(frame.isoprene_units, "isoprene unit")
            return yes(f"has a C{frame.carbons} skeleton of {units}", frame.atoms)
        return yes(
            f"has a C{frame.carbons} skeleton that is branched like a terpene's", frame.atoms
        )
    for chain in prenyl_chains(molecule):
        if chain.saturated < len(chain.units) and molecule.anchors("O[P]", "[OH]") & set(
            chain.bearers
        ):
            return yes("is a prenol or its phosphate", chain.atoms)
    for family in (molecule.verdict("iridoid monoterpenoid"), molecule.verdict("gibberellin")):
        if family:
            return family
    return no("has no carbon skeleton that is branched like a terpene's")
