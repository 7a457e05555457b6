"""The language codes of NLLB and its kin, where a wrong code silently becomes `<unk>`."""

from collections.abc import Mapping

import langcodes
import regex
import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import InputError
from tuzet.models.loading import make_room

CODE = regex.compile(r"[a-z]{3}_[A-Z][a-z]{3}")


def language_tokens(tokenizer: PreTrainedTokenizerBase) -> list[str]:
    return sorted(filter(CODE.fullmatch, tokenizer.get_added_vocab()))


def language_token(tokenizer: PreTrainedTokenizerBase, lang: str) -> str:
    """The model's own code for a language, in its usual script: `uz` gives `uzn_Latn`, and never `uzb_Latn`."""
    usual = langcodes.Language.get(lang).maximize().script
    tokens = [
        token
        for token in language_tokens(tokenizer)
        if langcodes.Language.get(token).prefer_macrolanguage().language == lang
    ]
    if not tokens:
        raise InputError(f"the model has no code for the language {lang}; a recipe adds one with `new_languages`")
    return max(tokens, key=lambda token: token.endswith(str(usual)))


def set_languages(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, reads: str, writes: str) -> None:
    """Mark inputs and labels, and force the first token. A model without codes is left as it is."""
    if language_tokens(tokenizer):
        tokenizer.tgt_lang = language_token(tokenizer, writes)
        tokenizer.src_lang = language_token(tokenizer, reads)
        model.generation_config.forced_bos_token_id = tokenizer.convert_tokens_to_ids(tokenizer.tgt_lang)


def add_languages(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, like: Mapping[str, str]) -> list[int]:
    """Add each code, with the embedding of a related one. Returns their ids."""
    known = language_tokens(tokenizer)
    for new, related in like.items():
        if related not in known:
            raise InputError(f"new_languages: the model has no code {related!r}")
        if new in known or not CODE.fullmatch(new):
            raise InputError(f"new_languages: {new!r} must be a code that the model lacks, of the form kaa_Latn")
    tokenizer.add_tokens(list(like), special_tokens=True)
    make_room(model, len(tokenizer))
    new_ids, related_ids = (tokenizer.convert_tokens_to_ids(list(codes)) for codes in (like, like.values()))
    with torch.no_grad():
        for table in (model.get_input_embeddings(), model.get_output_embeddings()):
            table.weight[new_ids] = table.weight[related_ids]
    return new_ids
