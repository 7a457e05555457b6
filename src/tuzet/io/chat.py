"""A client for an OpenAI-compatible chat server: Ollama, vLLM, llama.cpp."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import urllib3

from tuzet.errors import InputError

KEY_VARIABLE = "TUZET_API_KEY"
TIMEOUT = urllib3.Timeout(connect=5, read=120)
# A redirect is not followed, since it would send the text and the key somewhere that the user did not name.
RETRIES = urllib3.Retry(
    3,
    redirect=False,
    backoff_factor=0.5,
    status_forcelist=(429, 500, 502, 503, 504),
    allowed_methods=None,
    retry_after_max=30,
)
AT_ONCE = 4


class Chat:
    def __init__(self, name: str) -> None:
        address, _, self._model = name.partition("#")
        if not self._model:
            raise InputError(f"{address}: name the model after #, as in http://localhost:11434/v1#gemma3")
        self._url = f"{address.rstrip('/')}/chat/completions"
        key = os.environ.get(KEY_VARIABLE)
        self._http = urllib3.PoolManager(headers={"Authorization": f"Bearer {key}"} if key else {}, maxsize=AT_ONCE)

    def ask(self, instruction: str, messages: Sequence[str]) -> list[str | None]:
        """The answer to each message, or None where it was cut off."""
        pool = ThreadPoolExecutor(AT_ONCE)
        try:
            return list(pool.map(partial(self._ask, instruction), messages))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _ask(self, instruction: str, message: str) -> str | None:
        request = {
            "model": self._model,
            "messages": [{"role": "system", "content": instruction}, {"role": "user", "content": message}],
            "temperature": 0,
            # Kazakh can take a token for each letter, and be longer than its source.
            "max_tokens": 2 * len(message) + 30,
        }
        try:
            response = self._http.request(
                "POST", self._url, json=request, timeout=TIMEOUT, retries=RETRIES, redirect=False
            )
        except urllib3.exceptions.HTTPError as error:
            cause = getattr(error, "reason", error)
            raise InputError(
                f"{self._url}: no answer in {RETRIES.total} retries ({str(cause).rpartition('): ')[2]})"
            ) from error
        if response.status != 200:
            raise InputError(f"{self._url}: status {response.status} ({response.data[:200].decode(errors='replace')})")
        try:
            choice = response.json()["choices"][0]
            return None if choice.get("finish_reason") == "length" else (choice["message"]["content"] or "").strip()
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"{self._url}: the answer is not a chat completion") from error
