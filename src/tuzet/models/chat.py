"""Messages and answers as the token ids of a causal model, in its own chat template."""

from collections.abc import Mapping, Sequence

import regex
from jinja2 import TemplateError
from transformers import PreTrainedTokenizerBase

from tuzet.inference.tokenizer import Ids

PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}"
    "{% for message in messages %}"
    "{{ message['content'] }}{{ eos_token if message['role'] == 'assistant' else '\\n' }}"
    "{% endfor %}"
)
"""For a model that was never tuned to chat."""
_CUT = "\0"
_PROBE = "Lorem ipsum"


class ChatCodec:
    """A prompt gets the ids that a server gives it, except that no text of a message ever becomes a control token.

    Args:
        tokenizer: One without a chat template is given `PLAIN_TEMPLATE`, which is then saved with it.

    Attributes:
        end: The token that the template puts after an answer.
        takes_system: Whether the template shows a system message.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        tokenizer.chat_template = tokenizer.chat_template or PLAIN_TEMPLATE
        self.tokenizer, template = tokenizer, tokenizer.get_chat_template()
        # Some marks of a template, such as `<think>`, are added tokens without being special ones.
        control = {
            token.content: number
            for number, token in tokenizer.added_tokens_decoder.items()
            if token.special or (token.content.startswith(("<", "[")) and token.content in template)
        }
        self._control = regex.compile(r"(?s)(?=\L<tokens>).", tokens=list(control) or [_CUT])

        question = {"role": "user", "content": "?"}
        closing = self._render([question, {"role": "assistant", "content": _PROBE}], False).rpartition(_PROBE)[2]
        ends = (number for number in self._ids(closing) if number in control.values())
        self.end: int = next(ends, tokenizer.eos_token_id)
        try:
            self.takes_system = _PROBE in self._render([{"role": "system", "content": _PROBE}, question], True)
        except TemplateError:
            self.takes_system = False

    def prompt(self, messages: Sequence[Mapping[str, str]]) -> Ids:
        """Up to where the answer begins."""
        return self._ids(self._render([{**each, "content": self._cut(each["content"])} for each in messages], True))

    def answer(self, text: str) -> Ids:
        """What follows a prompt, with the token that ends it."""
        return [*self._ids(self._cut(text)), self.end]

    def text(self, ids: Ids) -> str:
        """What a model has written."""
        return self.tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False).strip()

    def _render(self, messages: Sequence[Mapping[str, str]], is_open: bool) -> str:
        return self.tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=is_open, enable_thinking=False
        )

    def _cut(self, text: str) -> str:
        """Whatever spells a control token is cut after its first character, and `_ids` encodes the pieces apart."""
        return self._control.sub(lambda first: first[0] + _CUT, text)

    def _ids(self, text: str) -> Ids:
        pieces = self.tokenizer(text.split(_CUT), add_special_tokens=False, verbose=False)["input_ids"]
        return [number for piece in pieces for number in piece]
