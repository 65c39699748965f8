"""Near misses made by small edits to members, for reviews of classes with few borderline cases."""

import random
from collections.abc import Collection, Iterator
from functools import cache

from rdkit import Chem, rdBase
from rdkit.Chem import rdChemReactions

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse

_PLAIN_CARBON = "C;X4;H2,H3"
_REACTIONS = {
    "a methyl added": f"[$([{_PLAIN_CARBON}]),$([cH]):1]>>[*:1]C",
    "a hydroxy added": f"[$([{_PLAIN_CARBON}]),$([cH]):1]>>[*:1]O",
    "a chlorine added": f"[$([{_PLAIN_CARBON}]),$([cH]):1]>>[*:1]Cl",
    "a chain lengthened by CH2": "[CH3:1]-[CH2:2]>>[C:1]C[C:2]",
    "a CH2 oxidised to C=O": "[CH2X4:1]>>[C:1]=O",
    "a CH2 replaced by O": "[CH2X4;$(C([#6])[#6]):1]>>[OH0:1]",
    "a C=C added": "[CH2X4:1]-[CH2X4:2]>>[CH:1]=[CH:2]",
    "a C=C reduced": "[C:1]=[C:2]>>[C:1]-[C:2]",
    "a C=O reduced": "[C:1]=[O:2]>>[C:1]-[OH:2]",
    "an OH or NH acetylated": "[$([OH]),$([NH2]);+0:1]>>[*:1]C(C)=O",
    "an OH or NH methylated": "[$([OH]),$([NH2]),$([NH]);+0:1]>>[*:1]C",
    "an OH removed": "[#6:1]-[OH]>>[*:1]",
    "an O replaced by S": "[O;+0:1]>>[S:1]",
    "an O replaced by N": "[OX2;+0:1]>>[N:1]",
    "an N replaced by C": "[N;+0:1]>>[C:1]",
    "an aromatic CH replaced by N": "[cH:1]>>[nH0:1]",
    "an ester or amide cut": "[C:1](=[O:2])-!@[O,N;!D1]>>[C:1](=[O:2])O",
    "a phenyl added": "[!H0;+0:1]>>[*:1]c1ccccc1",
    "an acetyl added": "[!H0;+0:1]>>[*:1]C(C)=O",
    "a CF3 added": "[!H0;+0:1]>>[*:1]C(F)(F)F",
    "an amino added": "[!H0;+0:1]>>[*:1]N",
    "a methyl fluorinated": "[CH3:1]>>[C:1](F)(F)F",
    "a carbon made unsaturated": "[CX4:1](-[D1])-[CX4:2]-[D1]>>[C:1]=[C:2]",
    "an end atom removed": "[!D1;+0;A:1]-[D1;+0]>>[*:1]",
    "a substituent cut to methyl": "[*:1]-!@[#6;!D1]>>[*:1]C",
    "a carbon substituent replaced by O": "[*:1]-!@[#6]>>[*:1]O",
    "a halogen replaced by another": "[#6:1]-[F,Br,I]>>[*:1]Cl",
    "an S replaced by O": "[SX2,SX1;+0:1]>>[O:1]",
    "an acid deprotonated": "[OH;$(O[C,P,S]=O):1]>>[O-;H0:1]",
    "an anion protonated": "[O-:1]>>[O+0;H1:1]",
}
_RADICAL = "[$([#6+0;v1,v2,v3]),$([#7+0;v1,v2]),$([#8,#16;+0;v1])]"
_MIRRORED = {
    Chem.BondStereo.STEREOE: Chem.BondStereo.STEREOZ,
    Chem.BondStereo.STEREOZ: Chem.BondStereo.STEREOE,
    Chem.BondStereo.STEREOCIS: Chem.BondStereo.STEREOTRANS,
    Chem.BondStereo.STEREOTRANS: Chem.BondStereo.STEREOCIS,
}


def edited(
    molecule: Molecule, generator: random.Random, site: Collection[int] = ()
) -> Iterator[tuple[str, Molecule]]:
    """One molecule for each kind of edit that applies, in any order, with the edit in words.

    With a `site`, only its atoms and their neighbours are edited.
    """
    reactant = Chem.Mol(molecule.mol)
    near = {*site, *(other for atom in site for other in molecule.neighbours[atom])}
    for atom in set(molecule.atoms) - near if near else ():
        reactant.GetAtomWithIdx(atom).SetProp("_protected", "1")
    stereo = dict(_stereo_edits(molecule, generator))
    for words in generator.sample([*_REACTIONS, *stereo], len(_REACTIONS) + len(stereo)):
        with rdBase.BlockLogs():
            if words in stereo:
                options = [(stereo[words],)]
            else:
                options = _reaction(_REACTIONS[words]).RunReactants((reactant,), 12)
        try:
            changed = parse(generator.choice(options)[0]) if options else molecule
        except StructureError:
            continue
        if changed.smiles != molecule.smiles and (
            molecule.has(_RADICAL) or not changed.has(_RADICAL)
        ):
            yield words, changed


def _stereo_edits(molecule: Molecule, generator: random.Random) -> Iterator[tuple[str, Chem.Mol]]:
    centres = [atom for atom in molecule.atoms if molecule.atom(atom).GetChiralTag()]
    if centres:
        mol = Chem.Mol(molecule.mol)
        mol.GetAtomWithIdx(generator.choice(centres)).InvertChirality()
        yield "one stereocentre inverted", mol
    if molecule.geometry:
        mol = Chem.Mol(molecule.mol)
        bond = mol.GetBondBetweenAtoms(*generator.choice(sorted(map(sorted, molecule.geometry))))
        bond.SetStereo(_MIRRORED.get(bond.GetStereo(), bond.GetStereo()))
        yield "one double bond flipped", Chem.MolFromSmiles(Chem.MolToSmiles(mol))


@cache
def _reaction(smarts: str) -> rdChemReactions.ChemicalReaction:
    return rdChemReactions.ReactionFromSmarts(smarts)
