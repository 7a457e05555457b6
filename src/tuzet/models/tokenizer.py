"""A lossless tokenizer: byte-level BPE, with no normalisation and no unknown token."""

from collections.abc import Iterable, Sequence
from typing import Any

from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers
from transformers import PreTrainedTokenizerBase, PreTrainedTokenizerFast

EOS, UNK, SEP, PAD = "</s>", "<unk>", "<sep>", "<pad>"
MASK, BACK, FORWARD = "<mask>", "<back>", "<forward>"
MAX_POSITIONS = 1024

# Vowel signs stay with their letters, and digits stand alone so that any number is copied the same way.
_PIECES = r" ?[\p{L}\p{M}]+| ?\S|\s"


def language_tag(lang: str) -> str:
    """What asks a model of several directions for this language."""
    return f"<2{lang}>"


def token_settings(tokenizer: PreTrainedTokenizerBase) -> dict[str, Any]:
    """What a model's config says of its `tokenizer`. The decoder starts from the padding token."""
    pad, end = tokenizer.pad_token_id, tokenizer.eos_token_id
    return {"vocab_size": len(tokenizer), "pad_token_id": pad, "decoder_start_token_id": pad, "eos_token_id": end}


def train_tokenizer(texts: Iterable[str], size: int, tags: Sequence[str] = ()) -> PreTrainedTokenizerFast:
    """One text encodes as `mt </s>`, and a pair as `mt <sep> src </s>`.

    The mt comes first so that its positions are those of the output, with or without a source.
    """
    tokenizer = Tokenizer(models.BPE())
    # The first word gets the pieces it has anywhere else; decoding takes the added space off again.
    tokenizer.normalizer = normalizers.Prepend(" ")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(_PIECES), "isolated"), pre_tokenizers.ByteLevel(False, use_regex=False)]
    )
    tokenizer.decoder = decoders.Sequence([decoders.ByteLevel(), decoders.Strip(" ", left=1)])
    trainer = trainers.BpeTrainer(
        vocab_size=size - 1,
        special_tokens=[EOS, UNK, SEP, *tags],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        min_frequency=2,
        show_progress=False,
    )
    tokenizer.train_from_iterator(texts, trainer)
    # CTranslate2 expects Marian's <pad> to be the last id.
    tokenizer.add_special_tokens([PAD])
    tokenizer.post_processor = processors.TemplateProcessing(
        single=f"$A {EOS}",
        pair=f"$A {SEP} $B {EOS}",
        special_tokens=[(token, tokenizer.token_to_id(token)) for token in (EOS, SEP)],
    )
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        eos_token=EOS,
        unk_token=UNK,
        sep_token=SEP,
        pad_token=PAD,
        model_max_length=MAX_POSITIONS,
        model_input_names=["input_ids", "attention_mask"],
        split_special_tokens=True,
        clean_up_tokenization_spaces=False,
    )
