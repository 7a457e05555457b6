// The post-edit, the reason for each edit, and the steps of the chain.

import { $, ask, attempt, dismiss, el, fill, say, t } from "./base.js";

const SAMPLES = 4;

export const shown = { asked: null, answer: null };
let rejected, opened, steps, stage;

export function show(asked, answer) {
  Object.assign(shown, { asked, answer });
  rejected = new Set();
  opened = steps = stage = null;
  dismiss("step-status");
  $("result-pane").classList.remove("stale");
  changed();
}

function changed() {
  drawResult();
  document.dispatchEvent(new Event("result"));
}

/** The lines with every edit that the visitor has not rejected. */
export function currentLines() {
  const { lines, edits } = shown.answer;
  const text = (part) => part.text ?? edits[part.edit][rejected.has(part.edit) ? "before" : "after"];
  return lines.map((line) => line.sentences.flatMap((sentence) => sentence.parts.map(text)).join(""));
}

export const badges = (edits, flags) => [
  el("span", { class: "badge" }, t("fixed", { count: edits })),
  flags > 0 && el("span", { class: "badge warning" }, t("to-check", { count: flags })),
];

export function drawResult() {
  const { answer } = shown;
  const focused = document.activeElement?.id;
  $("actions").hidden = $("chain").hidden = !answer;
  $("explanation").hidden = !answer?.edits.length;
  if (!answer) {
    fill($("result"), el("p", { class: "hint" }, t("result-hint")));
    for (const id of ["summary", "notes"]) fill($(id));
    return;
  }
  const sentences = answer.lines.flatMap((line) => line.sentences);
  fill($("summary"), badges(answer.edits.length - rejected.size, sentences.flatMap(({ flags }) => flags).length));
  fill($("result"), sentences.map(drawSentence));
  fill(
    $("notes"),
    answer.edits.length ? el("small", {}, t("tap")) : el("p", { class: "note" }, t("unchanged")),
    answer.source_unused && el("p", { class: "note" }, t("source-unused")),
    answer.rules_off.length && el("p", { class: "note" }, t("rules-off", { rules: ruleNames(answer.rules_off) })),
  );
  fill($("changes"), answer.groups.map((group, place) => drawChange(group, `group-${place}`)));
  drawSteps();
  if (focused) $(focused)?.focus({ preventScroll: true });
}

function drawSentence({ parts, flags }) {
  const plain = ({ text, flagged }) => (flagged ? el("span", { class: "flagged" }, text) : text);
  return el(
    "div",
    { class: "sentence" },
    el("p", { lang: shown.answer.lang }, parts.map((part) => ("edit" in part ? drawMark(part.edit) : plain(part)))),
    parts.some((part) => part.edit === opened) && drawChange([opened], "opened"),
    flags.map(({ kind, severity, message }) =>
      el(
        "div",
        { class: `flag ${severity}` },
        el("b", {}, say("flag", kind) ?? say("flag", "other"), ":"),
        " ",
        el("span", { lang: "en" }, message),
      ),
    ),
  );
}

const letters = (tag, runs) =>
  runs.some(([text]) => text) && el(tag, {}, runs.map(([text, differs]) => (differs && text ? el("b", {}, text) : text)));

function drawMark(number) {
  const edit = shown.answer.edits[number];
  const off = rejected.has(number);
  if (!$("marks").checked) return off ? edit.before : edit.after;
  const toggle = () => {
    opened = opened === number ? null : number;
    drawResult();
  };
  // A word struck out beside its near twin is only noise.
  const quiet = edit.after && (edit.subtle || !edit.before.trim() || edit.rules.join() === "script");
  return el(
    "span",
    {
      id: `edit-${number}`,
      class: off ? "mark rejected" : "mark",
      "data-stage": edit.stages[0],
      role: "button",
      tabindex: 0,
      title: edit.reason,
      "aria-expanded": opened === number,
      onclick: toggle,
      onkeydown: (event) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), toggle()),
    },
    off ? edit.before : [!quiet && letters("del", edit.old), letters("ins", edit.new)],
  );
}

const distinct = (items, key = (item) => item) => [...new Map(items.map((item) => [key(item), item])).values()];
const ruleNames = (rules) => distinct(rules.map((rule) => say("rule", rule) ?? rule)).join("; ");
const stageName = (name) => say("stage", name) ?? name;
const codePoint = (sign) => `U+${sign.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
const drawSign = (sign) => [el("kbd", {}, sign), el("small", {}, codePoint(sign))];

function drawChange(numbers, id) {
  const edits = numbers.map((number) => shown.answer.edits[number]);
  const { stages, rules } = edits[0];
  const off = numbers.every((number) => rejected.has(number));
  const samples = distinct(edits, (edit) => [edit.left, edit.before, edit.after, edit.right].join("\n"));
  const signs = distinct(edits.flatMap((edit) => edit.signs), String);
  const toggle = () => {
    for (const number of numbers) rejected[off ? "delete" : "add"](number);
    changed();
  };
  const drawSample = (edit) =>
    el("span", {}, edit.left, letters("del", edit.old), letters("ins", edit.new), edit.right);
  return el(
    "article",
    { class: off ? "change rejected" : "change", "data-stage": stages[0] },
    el("span", { class: "tag" }, stages.map(stageName).join(" + "), numbers.length > 1 && ` ×${numbers.length}`),
    el("button", { id, onclick: toggle }, t(off ? "accept" : "reject")),
    el("p", { class: "samples", lang: shown.answer.lang }, samples.slice(0, SAMPLES).map(drawSample), samples.length > SAMPLES && "…"),
    el(
      "p",
      { class: "why" },
      el("b", {}, ruleNames(rules)),
      el("span", { lang: "en" }, distinct(edits.map((edit) => edit.reason)).slice(0, 2).join("; ")),
    ),
    signs.length && el("p", { class: "signs" }, signs.map(([old, now]) => el("span", {}, drawSign(old), "→", drawSign(now)))),
  );
}

function drawSteps() {
  const { answer } = shown;
  const button = (name) =>
    el(
      "button",
      { id: `stage-${name}`, "data-stage": name, "aria-pressed": name === stage, onclick: () => openStep(name) },
      stageName(name),
      el("span", { class: "count" }, String(answer.edits.filter((edit) => edit.stages.includes(name)).length)),
    );
  fill($("stages"), answer.stages.map((name, place) => [place > 0 && el("span", { "aria-hidden": true }, "→"), button(name)]));
  const lines = steps?.[stage] ?? [];
  const idle = lines.length && lines.every((parts) => parts.length === 1);
  fill($("step-about"), stage ? [say("about", stage), idle && ` ${t("step-idle")}`] : t("steps-hint"));
  const drawPart = ({ text, before, after }) =>
    text ?? el("span", { "data-stage": stage }, before && el("del", {}, before), after && el("ins", {}, after));
  fill($("step"), lines.map((parts) => el("p", { lang: answer.lang }, parts.map(drawPart))));
}

function openStep(name) {
  attempt("step-status", async (latest) => {
    const found = steps ?? (await ask("steps", shown.asked));
    if (!latest()) return;
    [steps, stage] = [found, name === stage ? null : name];
    drawResult();
  });
}
