// The result pane, and the list of what changed.

import { drawDraft, strayDrafts } from "./corrections.js";
import { $, copy, el, fill, set } from "./dom.js";
import { refused, running } from "./questions.js";
import { drawRepairs } from "./repairs.js";
import { conversion, currentRows, finalText, meaning, recheck, review } from "./review.js";
import { drawChange, drawRow } from "./rows.js";
import { currentText, onChange, setup, state, update } from "./state.js";
import { isSourceLeftOver, pairUp, setSourceAside, submit, swap } from "./texts.js";
import { languageName, say, t } from "./wording.js";

// The text that was last copied, and whether that worked.
let copied = null;
// The text and the interface language that the rows on the page were drawn for.
let drawnFor = null;
// The word under the pointer, or the one that was last tapped.
let touched = null;

export const badges = (edits, flags) => [
  el("span", { class: "badge" }, t("fixed", { count: edits })),
  flags > 0 && el("span", { class: "badge warning" }, t("to-check", { count: flags })),
];

/** Buttons that ask which language a text is in. */
export const languageButtons = (choose) =>
  el(
    "div",
    { class: "row" },
    setup.languages.map((code) => el("button", { class: "language", onclick: () => choose(code) }, languageName(code))),
  );

const note = (text, ...buttons) => el("div", { class: "note" }, el("span", {}, text), buttons);
const action = (id, change) => el("button", { id, onclick: () => update(change) }, t(id));

/** Says that a text is not in its language. `choose` takes another, and `swapButton` goes with swapped texts. */
export function drawMistake(mistake, choose, swapButton) {
  if (mistake?.kind === "swapped") return note(say("error", "swapped"), swapButton);
  if (!mistake?.lang) return mistake && note(t("foreign"));
  const lang = languageName(mistake.lang);
  return note(t("other-language", { lang }), el("button", { class: "language", onclick: () => choose(mistake.lang) }, lang));
}

const chooseLanguage = (code) => update(() => (currentText().lang = code));

function draw() {
  const rows = currentRows();
  const view = `${state.current} ${state.locale}`;
  // An earlier result stays in sight while the visitor types, but nothing in it can be used.
  const isStale = !rows && drawnFor === view && Boolean(review.staleAnswer && currentText().mt.trim());
  if (!isStale) drawRows(rows);
  drawnFor = rows || isStale ? view : null;
  for (const id of ["rows", "summary", "explanation"]) {
    $(id).classList.toggle("stale", isStale);
    // Made inert for the moment of a request, the control that the visitor just used would lose its focus.
    $(id).inert = isStale && !review.isRunning;
  }
  $("result").ariaBusy = review.isRunning;
  fill($("notes"), rows ? notes(rows) : waitingNote(isStale));
  fill(
    $("stray-drafts"),
    !isStale && !review.isRunning && strayDrafts(rows ?? []).map((draft) => drawDraft(draft, true)),
  );
  fill($("repairs"), rows && drawRepairs(rows));
  fill($("hint"), rows && hint(rows));

  const text = finalText();
  $("actions").hidden = !rows && !isStale;
  $("copy").disabled = text === undefined;
  set($("marks"), "checked", state.showsMarks);
  const wasAsked = text !== undefined && copied?.text === text;
  fill($("copy-status"), wasAsked && copied.worked && el("p", { class: "status" }, t("copied")));
  const byHand = [
    refused({ code: "not-copied" }),
    el("textarea", { readonly: true, "aria-label": t("result"), value: text }),
  ];
  fill($("copy-by-hand"), wasAsked && !copied.worked && byHand);
  showCounterparts();
}

function drawRows(rows) {
  const changes = rows?.flatMap((row) => row.changes.map((change) => [row, change])) ?? [];
  const made = changes.filter(([, change]) => !change.isUndone);
  fill($("summary"), rows && badges(made.length, rows.flatMap((row) => row.flags).length));
  const startsParagraph = ({ number }) => number > 0 && /\n\s*$/.test(rows[number - 1].text || "\n");
  fill(
    $("rows"),
    rows?.map((row) => drawRow(row, startsParagraph(row))),
  );
  $("rows").classList.toggle("with-source", Boolean(rows?.some((row) => row.source)));
  $("explanation").hidden = !changes.length;
  fill(
    $("changes"),
    grouped(changes).map((group, place) => drawChange(group, `group-${place}`)),
  );
}

/** Changes of wording come first, in the order of the text. Punctuation and the like are grouped by their reason. */
function grouped(changes) {
  const isMinor = ([, change]) => Boolean(change.subtle || change.context);
  const groups = new Map();
  for (const each of [...changes.filter((one) => !isMinor(one)), ...changes.filter(isMinor)]) {
    const [, change] = each;
    const key = JSON.stringify([change.why.en, change.stages, !isMinor(each) && [change.old, change.new]]);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

function waitingNote(isStale) {
  if (review.isRunning) return !isStale && running();
  if (review.refusal?.code === "no-language") {
    return note(t("which-language"), languageButtons(chooseLanguage));
  }
  if (review.refusal?.code === "swapped") return drawMistake({ kind: "swapped" }, null, action("swap", swap));
  if (review.refusal) return review.status();
  return isStale ? note(t("text-changed"), action("run-again", submit)) : el("p", { class: "hint" }, t("result-hint"));
}

function notes(rows) {
  const { mistake, unrelated, unusable_terms: unusable } = review.answer;
  const judged = rows.filter((row) => row.isJudged);
  const seemsUnrelated = judged.length > 0 && judged.every((row) => row.judgement?.unrelated);
  if (mistake) return drawMistake(mistake, chooseLanguage, action("swap", swap));
  return [
    isSourceLeftOver() && note(t("source-left-over"), action("use-source", pairUp)),
    unrelated && note(t("source-unrelated")),
    !unrelated && seemsUnrelated && note(t("source-doubted"), action("ignore-source", setSourceAside)),
    unusable.length && note(t("terms-unusable", { rows: unusable.join(", ") })),
    conversion.status(),
    recheck.status(),
    judged.some((row) => !row.judgement) && meaning.refusal && drawMeaningRefusal(),
  ];
}

function drawMeaningRefusal() {
  if (meaning.isLoading) return running(say("error", "meaning-loading"));
  return note(
    say("error", meaning.refusal.code, meaning.refusal.values),
    action("try-again", () => meaning.retry()),
  );
}

function hint(rows) {
  const hasEdits = rows.some((row) => row.changes.length);
  const sentences = [t(hasEdits ? "tap-edit" : "unchanged")];
  if (rows.some((row) => row.judgement)) sentences.push(t("tap-word"));
  else if (!setup.meaning) sentences.push(t("meaning-off"));
  else if (!rows.some((row) => row.isJudged)) sentences.push(t("meaning-needs-source"));
  return sentences.join(" ");
}

/** Lights up the touched word and those that it is aligned with, on both sides of its row. */
function showCounterparts() {
  for (const word of $("rows").querySelectorAll("[data-lit]")) word.removeAttribute("data-lit");
  if (!touched?.isConnected) return;
  for (const number of touched.dataset.links?.split(" ") ?? []) {
    for (const word of touched.closest(".sentence").querySelectorAll(`[data-links~="${number}"]`))
      word.dataset.lit = "";
  }
}

function touch(event) {
  touched = event.target.closest("[data-links]");
  showCounterparts();
}

$("rows").onpointerover = $("rows").onclick = touch;
$("rows").onpointerleave = (event) => event.pointerType === "mouse" && touch(event);
$("marks").onchange = () => update(() => (state.showsMarks = $("marks").checked));
$("copy").onclick = async () => {
  const text = finalText();
  const worked = await copy(text);
  update(() => (copied = { text, worked }));
};
onChange(draw);
