"""What can be measured without a strong model: other systems' translations as the answers, and speed."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from threading import Semaphore

from replay import Messages, replaying, segment_of, serving

from language_models.sets import Set, corpus_rows, edit_command, edited, tuzet, write_jsonl
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import Table
from tuzet.learning import Memory

# The corpus, its language, the MT, and the system whose translations are the answers.
REPLAYS = (
    ("mt_en_uz", "uz", "gemini-3.5-flash", "nllb-1.3b"),
    ("mt_en_uz", "uz", "gemma4-26b", "nllb-3.3b"),
    ("mt_en_uz", "uz", "nllb-3.3b", "nllb-1.3b"),
    ("wmt19_en_kk", "kk", "neu", "nict"),
    ("wmt19_en_kk", "kk", "online-g", "cuni"),
    ("mt_en_uz", "uz", "nllb-1.3b", "gemini-3.5-flash"),
)
LINES = 500
SLOTS, SECONDS, SPEED_LINES = 64, 1.0, 998


def other_systems(folder: Path) -> Iterator[Table]:
    """`learn` gets the first half of the lines with their references, and the second half is scored."""
    table = [["MT", "The answers", "chrF++ of the MT", "No model", "The model", "After `learn --model`", "May edit"]]
    for corpus, lang, system, other in REPLAYS:
        rows, answers = corpus_rows(corpus, "en", system, lang)[:LINES], corpus_rows(corpus, "en", other, lang)
        own, memory = Set(system, lang, rows[len(rows) // 2 :]), folder / "other-system.json"
        memory.unlink(missing_ok=True)
        pairs = write_jsonl(folder / "other-system.jsonl", (row._asdict() for row in rows[: len(rows) // 2]))
        tuzet("learn", pairs, "--lang", lang, "-o", memory)
        with replaying({row.src: row.mt for row in answers}) as server:
            systems = {"mt": [row.mt for row in own.rows], "without": edited(own, folder, "--memory", memory)}
            systems["before"] = edited(own, folder, "--memory", memory, "--model", server)
            tuzet("learn", pairs, "--lang", lang, "-o", memory, "--model", server)
            systems["after"] = edited(own, folder, "--memory", memory, "--model", server)
        scores = compare(Test([[row.pe for row in own.rows]], lang=lang), systems, ["chrf++"], resample=False)
        (gate,) = Memory.load(memory).language_models.values()
        cells = (f"{each['folded']['chrf++']:.2f}" for each in scores["systems"])
        table.append([f"{system} ({lang})", other, *cells, "yes" if gate.thresholds else "no"])
    yield Table("Another system's translations as the answers", table)


def speed(folder: Path) -> Iterator[Table]:
    """The whole command in a process of its own, start-up included. Every answer is another translation."""
    own = Set("speed", "kk", corpus_rows("nllb_en_kk", "en", "mt", "kk")[:SPEED_LINES])
    answers, slots = {row.src: row.pe for row in own.rows}, Semaphore(SLOTS)

    def answer(messages: Messages) -> str:
        with slots:
            time.sleep(SECONDS)
        segment = segment_of(messages)
        return answers.get(segment["source"], segment["translation"])

    with serving(answer) as server:
        command = [sys.executable, "-m", "tuzet", *edit_command(own, folder), "--model", server]
        started = time.monotonic()
        subprocess.run(list(map(str, command)), check=True)
        seconds = time.monotonic() - started
    cells = [str(len(own.rows)), f"{seconds:.1f}", f"{len(own.rows) / seconds:.0f}"]
    title = f"A server with {SLOTS} slots that takes {SECONDS:g} s an answer"
    yield Table(title, [["Lines", "Seconds", "Lines a second"], cells])
