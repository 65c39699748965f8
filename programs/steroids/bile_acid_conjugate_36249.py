"""A bile acid joined to an amino acid, taurine, sulfuric acid, a sugar or coenzyme A."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids

AMINO_ACID = "N[C;$(CC(=O)[OD1,N]),$(CCC(=O)[OD1]),$(CCS(=O)(=O)[OD1])]"


@program("CHEBI:36249", "bile acid conjugate", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        ends = [locant for locant in (23, 24, 26) if steroid.has_atom("[C;!R](=O)[O,N,S]", locant)]
        if (
            steroid.modification
            or steroid.methyl_sites != (10, 13)
            or 28 in steroid.locants
            or not ends
        ):
            continue
        for partner, smarts, places in (
            ("an amino acid or taurine", AMINO_ACID, ends),
            ("coenzyme A", "SCCNC(=O)CCNC=O", ends),
            ("sulfuric acid", "OS(=O)(=O)O", ()),
            ("a sugar", "O[CH]1O[C]CC(O)C1", ()),
        ):
            for link in steroid.groups(smarts, *places):
                return yes(f"is a bile acid conjugated with {partner}", [*steroid.atoms, link.atom])
    return no("is not a bile acid with an amino acid, taurine, sulfate, sugar or coenzyme A on it")
