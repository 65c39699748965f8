"""A noble gas, or a small molecule with only weak forces between its kind."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.composition.elements import NOBLE_GASES, elements_among

HYDRIDE = "[$([Cl,Br,I;H1]),$([S,Se;H2]),$([P,As;H3]),$([Si,Ge;H4]);+0]"
POLAR = ("[O,N,F;!H0]", "[#6]-[#6]=O", "[#6]-[#7]", "[#6]-[#8]-!@[#6]", "[#6;!H0]C#N", "[CH]#N")
VOLATILE = NOBLE_GASES | {"H", "C", "N", "O", "F", "Cl"}


@program("CHEBI:138675", "gas molecular entity", exact=False, scope="is")
def classify(molecule: Molecule) -> Verdict:
    if len(molecule.atoms) == 1 and molecule.has(HYDRIDE):
        return yes("is a simple hydride that forms no strong hydrogen bonds")
    if molecule.charge or not set(molecule.elements) <= VOLATILE:
        return no("is an ion, or has an element that forms few gases")
    if elements_among(molecule, NOBLE_GASES):
        return yes("is a noble gas") if len(molecule.atoms) == 1 else no("is a noble gas compound")
    for polar in POLAR:
        if atoms := molecule.find(polar):
            return no("has a polar group that would make it a liquid or solid", atoms)
    if radical_atoms(molecule) and molecule.elements["O"] != len(molecule.atoms):
        return no("is a radical or a free atom")
    # Chlorine raises the boiling point about as much as two carbon atoms, and fluorine hardly at all.
    bulk = len(molecule.atoms) + molecule.elements["Cl"] - molecule.elements["F"]
    # A ring raises it too: cyclobutane and the cyclic ethers of three carbons boil above 0 °C.
    bulk += molecule.has("[R]")
    if bulk > 4 or ("F" in molecule.elements and molecule.has("[#6;!H0]")):
        return no("is too large or too polar to be a likely gas at 0 °C")
    return yes("is small and of low polarity, so likely a gas at 0 °C")
