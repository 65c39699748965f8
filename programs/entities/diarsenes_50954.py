"""A compound RAs=AsR: two doubly bonded arsenic atoms, each with hydrogen or one other group."""

from molkind.chem import Molecule, Verdict, no, program, yes

ARSENIC = "[AsX2+0;H1,$(*-[!As])]"


@program(
    "CHEBI:50954", "diarsenes", exact=True, scope="contains", within="arsenic molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"{ARSENIC}={ARSENIC}"):
        return yes("has a diarsene group, RAs=AsR", atoms)
    return no("has no diarsene group, RAs=AsR")
