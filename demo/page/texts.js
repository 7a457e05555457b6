// The visitor's texts and the examples: which is open, and what typing in its two boxes does.

import { difference, moved } from "./spans.js";
import { blankText, currentText, setup, state } from "./state.js";

// The share of words that two versions of a box need in common to be one text: after typing, and after a paste over it.
const COMMON_WHEN_EDITED = 0.4;
const COMMON_WHEN_REPLACED = 0.8;

export const ownIds = () => Object.keys(state.texts).filter((id) => id.startsWith("own-"));
export const isExample = () => !state.current.startsWith("own-");

export function openExample(lang, name) {
  const { source, mt, reference, memory } = setup.examples[lang][name];
  const opened = {
    source,
    mt,
    reference,
    pair: { source, mt },
    submitted: true,
    memory: memory ? `${lang}-${name}` : null,
  };
  state.texts[`${lang}-${name}`] ??= { ...blankText(), ...opened };
  openText(`${lang}-${name}`);
}

export function openText(id) {
  const left = currentText();
  if (left && id !== state.current && !isExample() && !left.mt && !left.source && !left.drafts.length) {
    delete state.texts[state.current];
  }
  state.current = id;
}

/** Opens `text` as a new one of the visitor's own, so that the one that was open stays as it is. */
export function addText(text = blankText()) {
  const id = `own-${Math.max(0, ...ownIds().map((each) => Number(each.split("-")[1]))) + 1}`;
  state.texts[id] = text;
  openText(id);
}

/** Empties the boxes, and gives a function that brings their text back. What was typed since then stays too. */
export function clear() {
  const [id, text] = [state.current, currentText()];
  if (isExample()) {
    addText();
    return () => openText(id);
  }
  state.texts[id] = blankText();
  return () => addText(text);
}

/** Puts each of the two texts into the other's box. */
export function swap() {
  const { source, mt, lang, reference } = currentText();
  Object.assign(currentText(), blankText(), { source: mt, mt: source, lang, reference });
  submit();
}

/** Whether a box holds one of the examples as it came. */
export const holdsExample = (box) => examples().some((example) => example[box] === currentText()[box]);

const examples = () => Object.values(setup.examples).flatMap(Object.values);

/** The example whose translation memory the text may use, as [language, name]. */
export const memoryExample = () => currentText().memory?.split("-");

/** The visitor has changed a box. `isReplacement` says that they pasted or typed over most of it. */
export function type(box, value, isReplacement) {
  const isNew = (isReplacement || !value.trim()) && !isSameText(currentText()[box], value, true);
  if (isExample()) {
    // An example's translation is of no use beside another original.
    addText(box === "source" && isNew && value.trim() ? blankText() : structuredClone(currentText()));
  }
  const text = currentText();
  if (box === "mt") {
    const change = difference(text.mt, value);
    for (const decisions of ["undone", "taken"]) text[decisions] = outside(text[decisions], change);
    if (isNew) leaveBehind(text);
  }
  text[box] = value;
  text.submitted = false;
  text.replaced ||= isNew && box === "mt";
}

/** The language was that of the earlier translation, and so was an example's reference and memory. */
function leaveBehind(text) {
  if (examples().some((example) => example.reference === text.reference)) text.reference = "";
  Object.assign(text, { lang: "", memory: null });
}

/** The decisions that a change to the translation does not touch, at their new places. */
function outside(decisions, { span: [start, end], after }) {
  return decisions
    .filter(({ span }) => span[1] <= start || span[0] >= end)
    .map((decision) =>
      decision.span[0] >= end ? { ...decision, span: moved(decision.span, after.length - (end - start)) } : decision,
    );
}

/** Typing may add or cut whole sentences, so then the shorter version sets the measure. */
function isSameText(before, after, wasReplaced) {
  const [old, now] = [before, after].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  const common = [...now].filter((word) => old.has(word)).length;
  if (wasReplaced) return common > COMMON_WHEN_REPLACED * Math.max(old.size, now.size);
  return common > COMMON_WHEN_EDITED * Math.min(old.size, now.size);
}

/** Whether the original's box still holds the original of an earlier translation. */
export function isSourceLeftOver() {
  const { source, mt, pair, replaced } = currentText();
  if (!pair || source !== pair.source || !source.trim() || !mt.trim()) return false;
  return mt !== pair.mt && !isSameText(pair.mt, mt, replaced);
}

export const usedSource = () => (isSourceLeftOver() ? "" : currentText().source);

/** From now on the original counts as this translation's. */
export function pairUp() {
  const text = currentText();
  Object.assign(text, { pair: { source: text.source, mt: text.mt }, replaced: false });
}

/** The original is not this translation's. It stays in its box, unused. */
export function setSourceAside() {
  currentText().pair = { source: currentText().source, mt: "" };
}

export function submit() {
  if (!isSourceLeftOver()) pairUp();
  currentText().submitted = true;
}
