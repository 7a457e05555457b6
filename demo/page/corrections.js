// The visitor's corrections: typing one under its sentence, and the list. They stay in the tab, and go with each text.

import { $, download, el, fill } from "./dom.js";
import { post, refused } from "./questions.js";
import { drawRemoval, removing } from "./removal.js";
import { currentRows, dropDecisions, review } from "./review.js";
import { apply } from "./spans.js";
import { currentText, onChange, setup, state, update } from "./state.js";
import { languageName, t } from "./wording.js";

// Why the last draft was not saved, or not collected.
let problem = null;

const isSameSentence = (one, other) => ["lang", "src", "mt"].every((key) => one[key] === other[key]);

/** The row of a draft. Among equal sentences, that is the one with its original, and then the one at its place. */
function rowOf(draft) {
  const rows = review.answer?.rows.map((row, number) => ({ ...row, number })) ?? [];
  const equal = rows.filter((row) => row.mt.trim() === draft.mt);
  const same = equal.filter((row) => row.source === draft.src);
  const likely = same.length ? same : equal;
  return likely.find((row) => row.number === draft.number) ?? likely[0];
}

export const draftFor = (row) =>
  currentText().drafts.find((draft) => draft.mt === row.mt.trim() && rowOf(draft)?.number === row.number);

/** Drafts that have no row, as when their sentence has left the text. They can still be saved. */
export const strayDrafts = (rows) =>
  currentText().drafts.filter((draft) => !rows.some((row) => draftFor(row) === draft));

export function startDraft(row) {
  const { drafts } = currentText();
  const pair = { lang: review.answer.lang, src: row.source, mt: row.mt.trim(), pe: row.text.trim() };
  if (!draftFor(row)) update(() => drafts.push({ ...pair, number: row.number }));
  $(`draft-${drafts.indexOf(draftFor(row))}`).focus();
}

export function drawDraft(draft, isStray = false) {
  const { drafts } = currentText();
  const id = `draft-${drafts.indexOf(draft)}`;
  const oninput = (event) => update(() => (draft.pe = event.target.value));
  return el(
    "div",
    { id: `${id}-box`, class: "draft" },
    isStray && el("small", { lang: draft.lang }, draft.mt),
    el("textarea", { id, lang: draft.lang, spellcheck: "false", "aria-label": t("correct"), value: draft.pe, oninput }),
    el("small", {}, t("draft-hint"), " ", t(setup.collecting ? "collected" : "private")),
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary save", disabled: !draft.pe.trim(), onclick: () => save(draft) }, t("save")),
      el("button", { class: "cancel", onclick: () => update(() => close(draft)) }, t("cancel")),
    ),
    problem?.draft === draft && refused(problem),
  );
}

function close(draft) {
  currentText().drafts = currentText().drafts.filter((other) => other !== draft);
}

async function save(draft) {
  const pair = { lang: draft.lang, src: rowOf(draft)?.source ?? draft.src, mt: draft.mt, pe: draft.pe.trim() };
  const rows = currentRows()?.filter((row) => row.mt.trim() === pair.mt && row.source === pair.src) ?? [];
  const isAsShown = rows.length > 0 && pair.pe === apply(rows[0].mt, rows[0].edits).text.trim();
  const pairs = isAsShown
    ? state.corrections
    : [...state.corrections.filter((other) => !isSameSentence(pair, other)), pair];
  const size = pairs.reduce((sum, { src, mt, pe }) => sum + (src + mt + pe).length, 0);
  if (pairs.length > setup.limits.corrections || size > setup.limits.corrections_size) {
    return update(() => (problem = { draft, code: "corrections-full" }));
  }
  update(() => {
    rows.forEach(dropDecisions);
    close(draft);
    [state.corrections, problem] = [pairs, null];
  });
  if (!setup.collecting || isAsShown) return;
  const { refusal } = await post("collect", { corrections: [pair] });
  if (refusal) update(() => (problem = { code: "not-collected" }));
}

function downloadPairs(lang) {
  const lines = state.corrections
    .filter((pair) => pair.lang === lang)
    .map(({ src, mt, pe }) => JSON.stringify({ src, mt, pe }));
  download(`pairs.${lang}.jsonl`, `${lines.join("\n")}\n`);
}

const keepOnly = (isKept) =>
  removing("corrections", () => {
    const gone = state.corrections.filter((pair) => !isKept(pair));
    state.corrections = state.corrections.filter(isKept);
    const isReplaced = (pair) => state.corrections.some((other) => isSameSentence(pair, other));
    return () => (state.corrections = [...gone.filter((pair) => !isReplaced(pair)), ...state.corrections]);
  });

const drawPair = (pair) =>
  el(
    "div",
    { class: "pair" },
    el(
      "p",
      {},
      el("small", {}, pair.src),
      el("del", { lang: pair.lang }, pair.mt),
      el("span", { lang: pair.lang }, pair.pe),
    ),
    el("button", { onclick: () => keepOnly((other) => other !== pair) }, t("delete")),
  );

function draw() {
  const { corrections } = state;
  const languages = [...new Set(corrections.map((pair) => pair.lang))];
  const downloadButton = (lang) =>
    el("button", { onclick: () => downloadPairs(lang) }, t("download-pairs", { lang: languageName(lang) }));
  fill($("corrections-count"), corrections.length && String(corrections.length));
  fill(
    $("corrections-list"),
    el("small", {}, t("corrections-hint"), " ", t(setup.collecting ? "collected" : "private")),
    corrections.map(drawPair),
    drawRemoval("corrections"),
    corrections.length &&
      el(
        "div",
        { class: "row" },
        languages.map(downloadButton),
        el("button", { onclick: () => keepOnly(() => false) }, t("delete-all")),
      ),
  );
  fill($("warnings"), problem && !problem.draft && refused(problem));
}

onChange(draw);
