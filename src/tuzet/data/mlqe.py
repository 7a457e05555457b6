"""MLQE-PE: people's scores, post-edits and word tags for the same translations."""

import tarfile
from collections.abc import Iterator
from dataclasses import dataclass

import regex
from rapidfuzz.distance import Indel

from tuzet.data.corpora import corpus_file
from tuzet.text.edits import Span


@dataclass
class Judged:
    """One translation. `pe` is tokenised; `src` and `mt` are as the people who scored them saw them."""

    src: str
    mt: str
    pe: str
    mean: float
    """Direct assessment, from 0 to 100."""
    z_mean: float
    """The same, after standardising each person's scores. Published correlations are with this."""
    hter: float
    src_tags: list[tuple[Span, bool]]
    mt_tags: list[tuple[Span, bool]]
    """Each token's place in the text, and whether it is tagged BAD."""


def load_mlqe(pair: str, split: str) -> list[Judged]:
    """The `train` or `dev` rows of a language pair such as `et-en`."""
    key = f"{pair}-{split}"
    edits = _members("mlqe_pe", key, ["src", "mt", "pe", "hter", "source_tags", "tags"])
    (scores,) = _members("mlqe_pe_scores", key, ["tsv"])
    rows = []
    for scored, src, mt, pe, hter, src_tags, mt_tags in zip(scores[1:], *edits, strict=True):
        _, source, translation, _, mean, _, z_mean, _ = scored.split("\t")
        # The MT's tags alternate with those of the gaps around its words.
        tags = list(_place(src, src_tags.split(), source)), list(_place(mt, mt_tags.split()[1::2], translation))
        rows.append(Judged(source, translation, pe, float(mean), float(z_mean), min(float(hter), 1.0), *tags))
    return rows


def load_tokenised(pair: str, split: str) -> list[dict[str, str]]:
    """Those rows as `src`, `mt` and `pe`, all three tokenised alike."""
    columns = ["src", "mt", "pe"]
    lines = zip(*_members("mlqe_pe", f"{pair}-{split}", columns), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in lines]


def _members(corpus: str, key: str, extensions: list[str]) -> list[list[str]]:
    """The lines of the archive's file with each extension."""
    found = {}
    with tarfile.open(corpus_file(corpus, key)) as archive:
        for member in archive:
            extension = member.name.rpartition(".")[2]
            if extension in extensions and (file := archive.extractfile(member)):
                found[extension] = file.read().decode().rstrip("\n").split("\n")
    return [found[extension] for extension in extensions]


def _place(tokenised: str, tags: list[str], text: str) -> Iterator[tuple[Span, bool]]:
    """Find each token in the text that it was cut from."""
    places = {}
    for block in Indel.opcodes(tokenised, text).as_matching_blocks():
        places.update({block.a + offset: block.b + offset for offset in range(block.size)})
    for token, tag in zip(regex.finditer("[^ ]+", tokenised), tags, strict=False):
        if found := [places[index] for index in range(*token.span()) if index in places]:
            yield (found[0], found[-1] + 1), tag == "BAD"
