"""Two nucleosides that phosphate joins. A flavin or a molybdopterin may stand for one of them."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleotides

# Each pattern starts at the oxygen that the phosphate holds.
COFACTORS = {
    "a ribityl heterocycle, as in a flavin": "O[CH2][CX4;R0](O)[CX4;R0](O)[CX4;R0](O)[CH2][#7R]",
    "a molybdopterin": "O[CH2]C(O)C(~S)~C(~S)~[#6R]~[#7R]",
}


@program("CHEBI:47885", "dinucleotide", exact=True, scope="is", within="nucleotide")
def classify(molecule: Molecule) -> Verdict:
    for first, _, second, _ in nucleoside_bridges(molecule):
        if first.base_atoms.isdisjoint(second.base_atoms):
            return yes("has two nucleosides that phosphate joins", first.atoms | second.atoms)
    for name, smarts in COFACTORS.items():
        for match in molecule.matches(smarts):
            for unit in nucleotides(molecule):
                if any(match[0] in chain.ends for chain in unit.phosphates.values()):
                    return yes(
                        f"has a nucleotide whose phosphate bears {name}", unit.atoms.union(match)
                    )
    return no(
        "has no phosphate that joins a nucleoside to a second one, a flavin or a molybdopterin"
    )
