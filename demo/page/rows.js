// One row of the result: a sentence beside its original, with its edits, its flags and its band.

import { draftFor, drawDraft, startDraft } from "./corrections.js";
import { $, el, focus } from "./dom.js";
import { drawRepairButton } from "./repairs.js";
import { converted, meaning, review, setUndone, take } from "./review.js";
import { covers, cut, forward } from "./spans.js";
import { state, update } from "./state.js";
import { say, stageName, t, worded } from "./wording.js";

const SAMPLES = 4;

// The id of the mark whose reason is shown.
let opened = null;

export function drawRow(row, startsParagraph) {
  const open = row.changes.find((change) => markId(row, change) === opened);
  const draft = draftFor(row);
  return el(
    "article",
    { id: `row-${row.number}`, class: startsParagraph ? "sentence paragraph" : "sentence", "data-band": bandOf(row) },
    row.source && el("p", { class: "original" }, drawOriginal(row)),
    el(
      "div",
      { class: "translation" },
      row.mt.trim() && el("p", { class: "text", lang: review.answer.lang }, drawText(row)),
      open && state.showsMarks && drawChange([[row, open]], "opened"),
      row.flags.map((flag) => drawFlag(row, flag)),
      draft && drawDraft(draft),
    ),
    el(
      "div",
      { class: "aside" },
      drawBand(row),
      !draft && drawRepairButton(row),
      row.mt.trim() && !draft && el("button", { class: "correct", onclick: () => startDraft(row) }, t("correct")),
    ),
  );
}

/** A sentence with a wrong number, or with a flag on its meaning, has a problem whatever it scores. */
function bandOf({ judgement, flags }) {
  const hasError = judgement?.flags.length > 0 || flags.some((flag) => flag.severity === "error");
  return hasError && judgement?.band === "good" ? "doubtful" : (judgement?.band ?? undefined);
}

function drawBand(row) {
  const { isJudged, judgement } = row;
  if (judgement?.band) {
    const title = t("score-hint", { risk: Math.round(100 - judgement.score) });
    return el("span", { class: "band", title }, say("band", bandOf(row)));
  }
  return isJudged && !judgement && !meaning.refusal && el("span", { class: "band running", title: t("judging") });
}

/** The stretch `whole` of one side, cut into words that know their counterparts and their flags. */
function drawWords(row, side, whole, textOf) {
  const links = (row.judgement?.links ?? []).map((link) => link[side === "source_span" ? 0 : 1]);
  const flags = row.flags.filter((flag) => flag[side]);
  return cut(whole, [...links, ...flags.map((flag) => flag[side])]).map((span) => {
    const linked = [...links.keys()].filter((number) => covers(links[number], span));
    const flag = flags.find((each) => covers(each[side], span));
    if (!linked.length && !flag) return textOf(span);
    const mark = flag && (flag.span ? "doubtful" : "omitted");
    return el("span", { class: mark, "data-links": linked.join(" ") || undefined }, textOf(span));
  });
}

const drawOriginal = (row) =>
  drawWords(row, "source_span", [0, row.source.length], (span) => row.source.slice(...span));

function drawText(row) {
  const shown = converted(row.sentence, row.is_code) ?? { text: row.text, placed: [] };
  const place = (position) => forward([0, position], shown.placed)[1];
  const words = (span) => drawWords(row, "span", span, ([start, end]) => shown.text.slice(place(start), place(end)));
  // The white space around a sentence is drawn as the gap between rows.
  let position = row.text.length - row.text.trimStart().length;
  const parts = row.changes.map((change) => {
    const before = position < change.landed[0] && words([position, change.landed[0]]);
    position = Math.max(position, change.landed[1]);
    return [before, state.showsMarks ? drawMark(row, change, words(change.landed)) : words(change.landed)];
  });
  const end = row.text.trimEnd().length;
  return [parts, position < end && words([position, end])];
}

const markId = (row, change) => `edit-${row.start + change.span[0]}-${row.start + change.span[1]}`;
const plain = (runs) => runs.map(([text]) => text).join("");

function drawMark(row, change, words) {
  const id = markId(row, change);
  const toggle = () => update(() => (opened = opened === id ? null : id));
  const onkeydown = (event) => {
    if (![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    toggle();
  };
  const attributes = { id, class: change.isUndone ? "mark undone" : "mark", "data-stage": change.stages[0] };
  const button = { role: "button", tabindex: 0, title: worded(change.why), "aria-expanded": opened === id };
  return el("span", { ...attributes, ...button, onclick: toggle, onkeydown }, drawSides(change, words));
}

/** What is in the text is drawn from `words`. What is not is struck out, so that there is always something to tap. */
function drawSides(change, words) {
  const [old, now] = [plain(change.old), plain(change.new)];
  if (change.isUndone) return change.after.trim() ? words : [words, el("del", {}, now || old)];
  if (!change.after.trim()) return now ? el("ins", {}, now) : el("del", {}, old);
  // A struck-out space, or a word beside its near twin, is only noise.
  return [/[^␣]/.test(old) && !change.subtle && [el("del", {}, old), el("wbr")], el("ins", {}, words)];
}

/** The button goes, or becomes the next flag's. So the focus moves to the change, where it can be undone. */
function takeAndFocus(row, flag, suggestion) {
  update(() => take(row, flag, suggestion));
  focus($(markId(row, { span: flag.anchor })) ?? $(`row-${row.number}`));
}

function drawFlag(row, flag) {
  const button = (suggestion) =>
    el(
      "button",
      {
        class: "suggestion",
        lang: review.answer.lang,
        title: t("take"),
        onclick: () => takeAndFocus(row, flag, suggestion),
      },
      suggestion.trim() ? (converted({ text: suggestion })?.text ?? suggestion) : t("remove"),
    );
  return el(
    "div",
    { class: `flag ${flag.severity}`, "data-kind": flag.kind },
    el("span", {}, flag.of_paragraph ? t("of-paragraph", { why: flag.why[state.locale] }) : worded(flag.why)),
    flag.suggestions.length && el("span", { class: "row" }, flag.suggestions.map(button)),
  );
}

const distinct = (items, key) => [...new Map(items.map((item) => [key(item), item])).values()];
const codePoint = (sign) => `U+${sign.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
const drawSign = (sign) => [el("kbd", {}, sign), el("small", {}, codePoint(sign))];
const letters = (tag, runs) =>
  plain(runs) &&
  el(
    tag,
    {},
    runs.map(([text, differs]) => (differs ? el("b", {}, text) : text)),
  );

/** The card for changes that have one reason, given as [row, change], with a button that undoes them all. */
export function drawChange(group, id) {
  const changes = group.map(([, change]) => change);
  const { stages, why } = changes[0];
  const isUndone = changes.every((change) => change.isUndone);
  const toggle = () => update(() => group.forEach(([row, change]) => setUndone(row, change, !isUndone)));
  const samples = distinct(changes, (change) => JSON.stringify([change.context, change.old, change.new]));
  const signs = distinct(
    changes.flatMap((change) => change.signs),
    String,
  );
  const drawSample = (change) =>
    el(
      "span",
      {},
      change.context?.[0],
      letters("del", change.old),
      el("wbr"),
      letters("ins", change.new),
      change.context?.[1],
    );
  return el(
    "div",
    { class: isUndone ? "change undone" : "change", "data-stage": stages[0] },
    el("span", { class: "tag" }, stages.map(stageName).join(" + "), group.length > 1 && ` ×${group.length}`),
    el("button", { id, onclick: toggle }, t(isUndone ? "redo" : "undo")),
    el(
      "p",
      { class: "samples", lang: review.answer.lang },
      samples.slice(0, SAMPLES).map(drawSample),
      samples.length > SAMPLES && "…",
    ),
    el("p", { class: "why" }, worded(why)),
    signs.length &&
      el(
        "p",
        { class: "signs" },
        signs.map(([old, now]) => el("span", {}, drawSign(old), "→", drawSign(now))),
      ),
  );
}
