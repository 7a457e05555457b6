// The steps of the chain, scores against a reference, and the parts of a word.

import { $, choices, el, fill, set } from "./dom.js";
import { Question } from "./questions.js";
import { languageButtons } from "./result.js";
import { currentRows, review, reviewInputs } from "./review.js";
import { currentText, onChange, setup, state, update } from "./state.js";
import { languageName, say, stageName, t } from "./wording.js";

const METRICS = { "chrf++": "chrF++", bleu: "BLEU", wer: "WER" };

const wholeText = () =>
  currentRows()
    ?.map((row) => row.text)
    .join("") ?? "";

// Steps.

const steps = new Question("steps", reviewInputs);
let chosenStage = null;

function drawSteps() {
  const { answer } = review;
  if (!answer) return fill($("steps"), el("small", {}, t("result-first")));
  if ($("chain").open) steps.follow();
  const edits = answer.rows.flatMap((row) => row.edits);
  const stage = answer.stages.includes(chosenStage) ? chosenStage : (edits[0] ?? answer).stages[0];
  const button = (name) =>
    el(
      "button",
      {
        id: `stage-${name}`,
        "data-stage": name,
        "aria-pressed": name === stage,
        onclick: () => update(() => (chosenStage = name)),
      },
      stageName(name),
      el("span", { class: "count" }, String(edits.filter((edit) => edit.stages.includes(name)).length)),
    );
  const drawPart = ({ text, before, after }) =>
    text ?? el("span", { "data-stage": stage }, before && el("del", {}, before), after && el("ins", {}, after));
  const parts = steps.answer?.[stage];
  fill(
    $("steps"),
    el("div", { id: "stages", class: "row" }, answer.stages.map(button)),
    el("small", {}, say("about", stage), parts?.length === 1 && ` ${t("step-idle")}`),
    steps.status(),
    parts && el("p", { id: "step", class: "text", lang: answer.lang }, parts.map(drawPart)),
  );
}

// Scores.

const scores = new Question("scores", () => {
  const { mt, reference } = currentText();
  return { mt, text: wholeText(), reference, lang: review.answer?.lang };
});

function drawScores() {
  set($("reference"), "value", currentText().reference);
  $("score").disabled = !review.answer;
  const shown = scores.answer ?? scores.staleAnswer;
  const row = ([metric, values]) =>
    el(
      "tr",
      {},
      el("th", {}, METRICS[metric]),
      values.map((value) => el("td", {}, value.toFixed(1))),
    );
  const head = el("tr", {}, el("td"), el("th", {}, t("mt")), el("th", {}, t("result")));
  fill(
    $("scores"),
    !review.answer && el("small", {}, t("result-first")),
    scores.status(),
    scores.staleAnswer && !scores.isRunning && el("p", { class: "note" }, t("scores-stale")),
    shown && el("table", { class: scores.answer ? undefined : "stale" }, head, Object.entries(shown).map(row)),
    shown && el("small", {}, t("scores-hint")),
  );
}

// Words.

const words = new Question("words", () => ({ text: state.word.text, lang: state.word.lang || null }));

/** POSS1SG is named as its parts POSS, 1 and SG. */
const tagNames = (tag) =>
  tag
    .match(/^(POSS|COP|IMP)|\d|[A-Z]+/g)
    .map((part) => say("tag", part) ?? part)
    .join(", ");

/** One reading of a word. Those after the first, which has `place` 0, are the less likely. */
function drawReading({ stem, endings, tags, word_class: wordClass, known }, place) {
  const { lang } = words.answer;
  const className = wordClass ? (say("tag", wordClass) ?? wordClass) : known && t("bare-stem");
  const grammar = [className, ...tags.map(tagNames), !known && t("guessed")];
  return el(
    "p",
    { class: "word row" },
    place > 0 && el("small", {}, t("or")),
    el("b", { lang }, stem),
    endings.map((ending) => ["+", el("span", { lang }, ending)]),
    el("small", {}, grammar.filter(Boolean).join(" · ")),
  );
}

function chooseWordLanguage(lang) {
  update(() => (state.word.lang = lang));
  if (state.word.text.trim()) words.ask();
}

function drawWords() {
  const detected = words.answer && !state.word.lang ? `✓ ${languageName(words.answer.lang)}` : t("detect");
  fill(
    $("word-lang"),
    choices([["", detected], ...Object.keys(setup.scripts).map((code) => [code, languageName(code)])]),
  );
  set($("word-lang"), "value", state.word.lang);
  set($("word"), "value", state.word.text);
  const isUnsure = words.refusal?.code === "no-language";
  fill(
    $("words"),
    isUnsure ? el("div", { class: "note" }, t("which-language"), languageButtons(chooseWordLanguage)) : words.status(),
    words.answer?.words.map((readings) => readings.map(drawReading)),
  );
}

$("chain").ontoggle = () => update();

$("reference").oninput = () => update(() => (currentText().reference = $("reference").value));
$("score").onclick = () => scores.ask();
$("scoring").ontoggle = () => $("scoring").open && review.answer && currentText().reference.trim() && scores.ask();

$("word").oninput = () => update(() => (state.word.text = $("word").value));
$("word-lang").onchange = () => chooseWordLanguage($("word-lang").value);
$("word-form").onsubmit = (event) => {
  event.preventDefault();
  words.ask();
};
$("analysis").ontoggle = () => {
  if (!$("analysis").open) return;
  const longest = wholeText()
    .match(/\p{L}{1,40}/gu)
    ?.sort((one, other) => other.length - one.length)[0];
  update(() => (state.word.text ||= longest ?? ""));
  if (state.word.text) words.ask();
};

for (const draw of [drawSteps, drawScores, drawWords]) onChange(draw);
