"""Other ways to write one structure, for property tests."""

import random

from rdkit import Chem

from molkind.chem import Molecule


def rewritings(smiles, count=3, seed=0):
    """SMILES of the same structure in other atom orders: plain, Kekulé, and with explicit H."""
    generator = random.Random(seed)
    for index in range(count):
        mol = Chem.MolFromSmiles(smiles)
        if index % 3 == 2:
            mol = Chem.AddHs(mol)
        order = list(range(mol.GetNumAtoms()))
        generator.shuffle(order)
        mol = Chem.RenumberAtoms(mol, order)
        yield Chem.MolToSmiles(mol, canonical=False, kekuleSmiles=index % 3 == 1)


def shuffled(smiles, count=3, seed=0):
    """Molecules that skip canonical ordering, to show that perception does not lean on it."""
    for text in rewritings(smiles, count, seed):
        yield Molecule(Chem.MolFromSmiles(text), text)
