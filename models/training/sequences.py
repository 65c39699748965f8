"""Models that read canonical SMILES: an ELECTRA transformer, and an LSTM."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_model, save_model
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import ElectraConfig, ElectraForMaskedLM, ElectraForPreTraining, ElectraModel

from molkind.base.files import read_versioned, write_versioned
from molkind.chem.molecule import Molecule
from molkind.models.predictor import Probabilities
from molkind.models.stored import FORMAT, StoredModel
from molkind.models.training.dataset import Dataset
from molkind.models.training.loop import fit
from molkind.models.training.recipes import Run, SequenceRecipe
from molkind.ontology.ontology import Rows

_TOKEN = re.compile(r"\[[^\]]*\]|Br|Cl|%\d\d|.")
_PADDING, _START, _UNKNOWN, _MASK = _SPECIAL = range(4)
_MASKED_SHARE = 0.15
_DISCRIMINATOR_WEIGHT = 50
_PRETRAINING_SHARE = 0.2
# A class of n members counts as (1 - beta^n) / (1 - beta) distinct ones.
_BETA = 0.99
_BUCKET_BATCHES = 50


class Tokeniser:
    """Numbers the atoms, bonds and brackets of a SMILES. Tokens past `length` are not read."""

    def __init__(self, tokens: Sequence[str], length: int) -> None:
        self._numbers = {token: number for number, token in enumerate(tokens, len(_SPECIAL))}
        self.length = length
        self.size = len(_SPECIAL) + len(tokens)

    def __call__(self, smiles: str) -> Tensor:
        tokens = _TOKEN.findall(smiles)[: self.length - 1]
        return torch.tensor([_START, *(self._numbers.get(token, _UNKNOWN) for token in tokens)])


class Classifier(nn.Module):
    """Reads padded tokens, and gives logits from the mean and the maximum of its states."""

    def __init__(self, kind: str, recipe: SequenceRecipe, tokens: int, classes: int) -> None:
        super().__init__()
        self.reader = (
            ElectraModel(_config(recipe, tokens))
            if kind == "electra"
            else nn.Sequential(
                nn.Embedding(tokens, recipe.width),
                nn.LSTM(recipe.width, recipe.width, recipe.layers, batch_first=True),
            )
        )
        self.hidden = nn.Sequential(
            nn.LayerNorm(2 * recipe.width), nn.Linear(2 * recipe.width, 512), nn.GELU()
        )
        self.output = nn.Linear(512, classes)

    def forward(self, tokens: Tensor) -> Tensor:
        real = tokens != _PADDING
        if isinstance(self.reader, ElectraModel):
            states = self.reader(tokens, attention_mask=real).last_hidden_state
        else:
            states, _ = self.reader(tokens)
        mean = (states * real[:, :, None]).sum(1) / real.sum(1, keepdim=True)
        peak = states.masked_fill(~real[:, :, None], -torch.inf).amax(1)
        logits: Tensor = self.output(self.hidden(torch.cat([mean, peak], dim=1)))
        return logits.float()


class ReplacedTokens(nn.Module):
    """ELECTRA's pre-training: a small generator fills gaps, and the reader must spot its tokens."""

    def __init__(self, reader: ElectraModel) -> None:
        super().__init__()
        config = reader.config
        self.discriminator = ElectraForPreTraining(config)
        self.discriminator.electra = reader
        smaller = {"num_hidden_layers": max(1, config.num_hidden_layers // 3)}
        self.generator = ElectraForMaskedLM(ElectraConfig.from_dict(config.to_dict() | smaller))

    def forward(self, tokens: Tensor) -> Tensor:
        """The loss of both."""
        real = tokens != _PADDING
        draws = torch.rand(tokens.shape, device=tokens.device).masked_fill(tokens <= _START, 1)
        masked = draws <= draws.min().clamp(min=_MASKED_SHARE)
        gapped = tokens.masked_fill(masked, _MASK)
        guesses = self.generator(gapped, attention_mask=real).logits[masked].float()
        drawn = torch.multinomial(guesses.detach().softmax(dim=1), 1)
        filled = tokens.masked_scatter(masked, drawn)
        spotting = self.discriminator(filled, attention_mask=real, labels=filled != tokens).loss
        loss: Tensor = cross_entropy(guesses, tokens[masked]) + _DISCRIMINATOR_WEIGHT * spotting
        return loss


class SequenceModel(StoredModel):
    """A trained ELECTRA or LSTM. It runs on torch."""

    def predict(self, molecules: Sequence[Molecule]) -> Probabilities:
        """Molecules by classes."""
        tokeniser, classifier = self._loaded
        sequences = [tokeniser(molecule.smiles) for molecule in molecules]
        by_length = np.argsort([len(sequence) for sequence in sequences])
        probabilities = np.empty((len(molecules), len(self.class_ids)), dtype=np.float32)
        with torch.inference_mode():
            for start in range(0, len(molecules), 32):
                chunk = by_length[start : start + 32]
                tokens = pad_sequence([sequences[number] for number in chunk], batch_first=True)
                probabilities[chunk] = classifier(tokens).sigmoid().numpy()
        return probabilities

    def caveat(self, molecule: Molecule) -> str | None:
        """That the end of a long SMILES is not read."""
        length, read = len(_TOKEN.findall(molecule.smiles)), self._loaded[0].length - 1
        return f"read only {read} of the {length} tokens of the SMILES" if length > read else None

    @cached_property
    def _loaded(self) -> tuple[Tokeniser, Classifier]:
        recipe = SequenceRecipe(**self.card["recipe"])
        tokens = read_versioned(self.folder / "tokens.json", FORMAT)["tokens"]
        tokeniser = Tokeniser(tokens, recipe.length)
        classifier = Classifier(self.card["kind"], recipe, tokeniser.size, len(self.class_ids))
        load_model(classifier, self.folder / "weights.safetensors")
        return tokeniser, classifier.eval()


def train_sequence_model(
    kind: str, dataset: Dataset, recipe: SequenceRecipe, run: Run, checkpoints: Path, folder: Path
) -> float:
    """Train, write the model into the folder, and return the epochs of training on labels."""
    smiles = {row: dataset.corpus.molecule(row).smiles for row in dataset.train.tolist()}
    tokens = sorted({token for text in smiles.values() for token in _TOKEN.findall(text)})
    tokeniser = Tokeniser(tokens, recipe.length)
    sequences = {row: tokeniser(text) for row, text in smiles.items()}
    torch.manual_seed(run.seed)
    classifier = Classifier(kind, recipe, tokeniser.size, len(dataset.class_ids))
    classifier.output.bias.data = torch.tensor(dataset.priors).logit(eps=1e-4)
    weights = torch.tensor(class_balanced_weights(dataset.members), device=run.device)

    def epoch(generator: np.random.Generator) -> list[Rows]:
        """Batches of molecules of like length, so that little is padding."""
        rows, size = generator.permutation(dataset.draw(generator)), dataset.batch(recipe.batch)
        lengths = np.array([len(sequences[row]) for row in rows])
        rows = rows[np.lexsort((lengths, np.arange(len(rows)) // (size * _BUCKET_BATCHES)))]
        return [rows[start:][:size] for start in generator.permutation(range(0, len(rows), size))]

    def padded(rows: Rows) -> Tensor:
        return pad_sequence([sequences[row] for row in rows], batch_first=True).to(run.device)

    def label_loss(rows: Rows) -> Tensor:
        labels = torch.from_numpy(dataset.labels(rows)).to(run.device).float()
        return binary_cross_entropy_with_logits(
            classifier(padded(rows)), labels, pos_weight=weights, reduction="sum"
        ) / len(rows)

    def stage(name: str, model: nn.Module, loss: Callable[[Rows], Tensor], share: float) -> float:
        parameters = model.to(run.device).parameters()
        optimiser = torch.optim.AdamW(parameters, recipe.rate, betas=(0.9, 0.98), fused=True)
        return fit(model, [optimiser], epoch, loss, run.part(share), checkpoints / name)

    share = 1.0
    if isinstance(classifier.reader, ElectraModel):
        game = ReplacedTokens(classifier.reader)
        stage("pre-training", game, lambda rows: game(padded(rows)), _PRETRAINING_SHARE)
        share -= _PRETRAINING_SHARE
    epochs = stage("labels", classifier, label_loss, share)
    write_versioned(folder / "tokens.json", FORMAT, {"tokens": tokens})
    save_model(classifier.cpu(), str(folder / "weights.safetensors"))
    return epochs


def class_balanced_weights(members: NDArray[np.int64]) -> NDArray[np.float32]:
    """The weight of a class's members: 1 in a large class, and more the fewer they are."""
    return np.asarray(1 / (1 - _BETA ** members.clip(1)), dtype=np.float32)


def _config(recipe: SequenceRecipe, tokens: int) -> ElectraConfig:
    return ElectraConfig(
        vocab_size=tokens,
        embedding_size=recipe.width,
        hidden_size=recipe.width,
        intermediate_size=4 * recipe.width,
        num_hidden_layers=recipe.layers,
        num_attention_heads=recipe.width // 32,
        max_position_embeddings=recipe.length,
        hidden_dropout_prob=recipe.dropout,
        attention_probs_dropout_prob=recipe.dropout,
        initializer_range=0.6 / recipe.width**0.5,
        pad_token_id=_PADDING,
    )
