"""The quality estimator, which loads in the background: its first start downloads 1.9 GB, and edits need not wait."""

import gc
import time
from threading import Lock, Thread
from typing import Any

from refusals import Refusal, log
from tuzet import InputError, PostEditor

RETRY_SECONDS = 300


class Estimation:
    """Knows whether meaning can be checked now.

    Args:
        name: The estimator's folder or Hub id; by default, the shipped one.
        enabled: False if the operator wants no meaning checks.
    """

    def __init__(self, name: str | None = None, enabled: bool = True) -> None:
        self._name, self.enabled = name, enabled
        self.is_ready = False
        self._loader: Thread | None = None
        self._retry_at = 0.0
        self._lock = Lock()

    def start(self) -> Thread | None:
        """The thread that is loading the estimator, if one is or should be."""
        with self._lock:
            if self._loader and self._loader.is_alive():
                return self._loader
            if self.is_ready or not self.enabled or time.monotonic() < self._retry_at:
                return None
            self._loader = Thread(target=self._load, daemon=True)
            self._loader.start()
            return self._loader

    def arguments(self) -> dict[str, Any]:
        """Those that make a `PostEditor` check meaning. Refused until the estimator has loaded."""
        if self.start():
            raise Refusal("meaning-loading", 503)
        if not self.is_ready:
            raise Refusal("no-meaning", 503)
        return {"meaning": True, "estimator": self._name}

    def _load(self) -> None:
        try:
            for lang, text in (("kk", "Ол кітап оқыды."), ("uz", "U kitob oʻqidi.")):
                PostEditor(lang, meaning=True, estimator=self._name).edit(text, "She bought a watermelon.")
        except Exception as error:  # Whatever it was, the rest of the page works.
            log.warning("the estimator cannot be loaded: %s", error, exc_info=not isinstance(error, InputError))
            self._retry_at = time.monotonic() + RETRY_SECONDS
        else:
            # As after start-up: the collector need not walk its tables again.
            gc.freeze()
            self.is_ready = True
