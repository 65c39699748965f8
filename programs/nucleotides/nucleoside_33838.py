"""One nucleobase on a ribose or deoxyribose, either of them modified or not, with no phosphate."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides, nucleotides
from molkind.chem.picking import pick

# Imidazolones, and the alkylimidazoles that come from histidine, are no precursors of purines.
FOREIGN_IMIDAZOLES = ("[#7]1~[#6](=O)~[#7]~[#6R1]~[#6R1]~1", "n1cn[cR1]([CX4])c1")
# A longer sugar that closes a second ring on O-3', as in the herbicidins.
FUSED_SUGAR = "O@C@C(@O)@C@C"


@program(
    "CHEBI:33838",
    "nucleoside",
    exact=True,
    scope="is",
    within="nucleobase-containing molecular entity",
    screen="[#7R]C1C~C~CO1",
)
def classify(molecule: Molecule) -> Verdict:
    if nucleotides(molecule):
        return no("has a phosphate on its sugar, so it is a nucleotide")
    if molecule.charge < 0 or (molecule.charge and molecule.has("[#7+;!H0,$(*:c[NH2])]")):
        return no(
            "is an anion or a conjugate acid, which ChEBI classes apart from the neutral form"
        )
    units = nucleosides(molecule)
    if len(units) > 1:
        return no("has several nucleoside units")
    return pick(
        units,
        "nucleobase N-linked to a ribose or deoxyribose",
        lambda unit: (
            unit.sugar.link == "N"
            and unit.family not in ("heterocycle", "benzimidazole")
            and not unit.sugar.bears("[#16]", 4)
            and not any(unit.sugar.bears(smarts, 1) for smarts in FOREIGN_IMIDAZOLES)
            and not unit.sugar.bears(FUSED_SUGAR, 3)
        ),
    )
