"""Telling a multilingual model its languages. With a wrong code or none, it silently writes some other language."""

from collections.abc import Iterable, Mapping

import langcodes
import regex
import torch
from langcodes.data_dicts import MACROLANGUAGES
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import InputError
from tuzet.models.loading import make_room

NLLB_CODE = regex.compile(r"[a-z]{3}_[A-Z][a-z]{3}")
# MADLAD's `<2kk>` and OPUS-MT's `>>kaz_Cyrl<<`, which go before the input.
_TARGET_TAG = regex.compile(r"<2(?P<code>[a-z]{2,3}(?:_[A-Za-z]+)*)>|>>(?P<code>[a-z]{2,3}(?:_[A-Za-z]+)*)<<")
_USUAL_FORM = {"no": "nb"}


def language_tokens(tokenizer: PreTrainedTokenizerBase) -> dict[str, str]:
    """The codes that `src_lang` and `tgt_lang` take, each with its token: those of NLLB, M2M100 or mBART-50."""
    if hasattr(tokenizer, "lang_code_to_token"):
        return dict(tokenizer.lang_code_to_token)
    if type(tokenizer).__name__.startswith("MBart50"):
        return {code: code for code in tokenizer.lang_code_to_id}
    return {code: code for code in sorted(filter(NLLB_CODE.fullmatch, tokenizer.get_added_vocab()))}


def set_languages(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, reads: str, writes: str) -> None:
    """Mark inputs with the language that it `reads`, and start outputs with the one that it `writes`.

    A model without `language_tokens` is left as it is.
    """
    if tokens := language_tokens(tokenizer):
        target = _own_code(tokens, writes)
        tokenizer.tgt_lang = target
        tokenizer.src_lang = _own_code(tokens, reads)
        model.generation_config.forced_bos_token_id = tokenizer.convert_tokens_to_ids(tokens[target])


def target_prefix(tokenizer: PreTrainedTokenizerBase, lang: str) -> str:
    """What to put before an input to ask MADLAD or a multilingual OPUS-MT for `lang`; nothing for any other model."""
    # Our own tags are special tokens, which no text can stand for.
    special = {token.content for token in tokenizer.added_tokens_decoder.values() if token.special}
    matches = map(_TARGET_TAG.fullmatch, sorted(tokenizer.get_vocab().keys() - special))
    tags = {match["code"]: match[0] for match in matches if match}
    return f"{tags[_own_code(tags, lang)]} " if tags else ""


def _own_code(codes: Iterable[str], lang: str) -> str:
    """The model's code for a language, in its usual script: for NLLB, `uz` gives `uzn_Latn`, and never `uzb_Latn`."""
    wanted = langcodes.Language.get(lang).prefer_macrolanguage()
    script = wanted.maximize().script
    ranked = []
    for code in codes:
        name, *variants = code.split("_")
        language = langcodes.Language.get(name).prefer_macrolanguage().language or ""
        is_same = language == wanted.language
        if is_same or MACROLANGUAGES.get(language) == wanted.language:
            is_usual = language == _USUAL_FORM.get(lang)
            ranked.append((is_same, is_usual, script in variants, not variants, code))
    if not ranked:
        raise InputError(f"the model has no code for the language {lang}; for NLLB, `new_languages` adds one")
    return max(ranked, key=lambda row: row[:-1])[-1]


def add_languages(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, like: Mapping[str, str]) -> list[int]:
    """Add each key of `like` as an NLLB code, with the embedding of its value, a related one. Returns their ids."""
    known = language_tokens(tokenizer)
    for new, related in like.items():
        if related not in known:
            raise InputError(f"new_languages: the model has no code {related!r}")
        if new in known or not NLLB_CODE.fullmatch(new):
            raise InputError(f"new_languages: {new!r} must be a code that the model lacks, of the form kaa_Latn")
    tokenizer.add_tokens(list(like), special_tokens=True)
    make_room(model, len(tokenizer))
    new_ids, related_ids = (tokenizer.convert_tokens_to_ids(list(codes)) for codes in (like, like.values()))
    with torch.no_grad():
        for table in (model.get_input_embeddings(), model.get_output_embeddings()):
            table.weight[new_ids] = table.weight[related_ids]
    return new_ids
