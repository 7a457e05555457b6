// The result as it stands: the server's edits, less those undone, with the suggestions taken, and its meaning.

import { Question, SentenceQuestions } from "./questions.js";
import { apply, backward, covers, forward, moved, overlap } from "./spans.js";
import { currentText, setup, state } from "./state.js";
import { memoryExample, usedSource } from "./texts.js";

/** The options that a text and a document share. */
export function sharedOptions() {
  const { level, expand, native, terms } = state.options;
  return {
    level,
    expand_abbreviations: expand && level === "full",
    glossary: [...terms, ...(native ? ["software-native"] : [])],
    corrections: state.corrections,
  };
}

export function reviewInputs() {
  const { mt, lang, usesMemory } = currentText();
  return {
    ...sharedOptions(),
    mt,
    source: usedSource(),
    lang: lang || null,
    memory: usesMemory ? memoryExample()?.[1] : null,
  };
}

export const review = new Question("review", reviewInputs);
export const meaning = new SentenceQuestions("meaning", () => ({
  lang: review.answer.lang,
  glossary: sharedOptions().glossary,
}));
export const recheck = new SentenceQuestions("recheck", () => {
  const { corrections, ...options } = sharedOptions();
  return { ...options, lang: review.answer.lang };
});
export const conversion = new SentenceQuestions("convert", () => ({ lang: review.answer.lang, script: script() }));

/** The alphabet that the visitor chose, if the text's language has it. */
function script() {
  const { script: chosen } = state.options;
  return setup.scripts[review.answer.lang]?.includes(chosen) ? chosen : null;
}

export const repairKey = (row) => JSON.stringify([row.source, row.mt]);

/** The rows of the answer. One that the language model has revised has its edits and flags. */
function revisedRows() {
  return review.answer?.rows.map((row) => {
    const repair = state.repairs[repairKey(row)];
    if (!repair) return row;
    const edits = repair.edits.map((edit) => ({ ...edit, group: edit.group === null ? null : `${row.start}-${edit.group}` }));
    return { ...row, edits, flags: repair.flags, isRepaired: true };
  });
}

/** Every row of the answer, or null if there is none for the inputs as they stand. */
export const currentRows = () => revisedRows()?.map(currentRow) ?? null;

/**
 * A row with its `text` as it stands. Its `changes` are the edits, `isUndone` or not, and the suggestions taken.
 * A flag has the span `anchor` in the row's MT, and the span `span` in its text.
 */
function currentRow(row, number) {
  const own = (decisions) =>
    decisions
      .filter((decision) => holds(row, decision.span))
      .map((decision) => ({ ...decision, span: moved(decision.span, -row.start) }));
  const [undone, taken] = [own(currentText().undone), own(currentText().taken)];
  const edits = row.edits
    .filter((edit) => !taken.some(({ span }) => overlap(span, edit.span)))
    .map((edit) =>
      undone.some(({ span }) => overlap(span, edit.span))
        ? { ...edit, isUndone: true, after: row.mt.slice(...edit.span) }
        : edit,
    );
  const ordered = [...edits, ...taken.map((each) => takenChange(each, row))].sort(
    (one, other) => one.span[0] - other.span[0] || one.span[1] - other.span[1],
  );
  const now = apply(row.mt, ordered);
  const sentence = { text: now.text, source: row.source };
  const isJudged = setup.meaning && Boolean(row.source && row.mt.trim()) && !row.is_code;
  const judgement = isJudged ? meaning.answer(sentence) : undefined;

  const edited = apply(row.mt, row.edits);
  // The row's flags were raised with every edit made. What the visitor has changed since is checked again.
  const changed = now.text === edited.text ? undefined : { ...sentence, edited: edited.text };
  const rechecked = changed && recheck.answer(changed);
  // That a sentence is short needs no saying once it is known what is missing.
  const hasOmission = judgement?.flags.some((flag) => flag.kind === "omission");
  const found = row.flags
    .filter((flag) => !(hasOmission && flag.kind === "dropped-sentence"))
    .filter((flag) => !rechecked?.lost.includes(flag.why.en))
    .map((flag) => anchored(flag, edited, now))
    .filter(({ anchor }) => !anchor || !taken.some(({ span }) => overlap(span, anchor)));
  const fresh = [...(rechecked?.gained ?? []), ...(judgement?.flags ?? [])];
  const flags = [...found, ...fresh.map((flag) => anchored(flag, now, now))];
  return { ...row, number, text: now.text, changes: now.placed, flags, sentence, changed, isJudged, judgement };
}

/** An insertion at the edge between two rows is the first one's. */
function holds(row, [start, end]) {
  const isOnEdge = start === end && start === row.start && start > 0;
  return Boolean(row.mt) && covers([row.start, row.start + row.mt.length], [start, end]) && !isOnEdge;
}

function takenChange(taken, row) {
  const [old, now] = [row.mt.slice(...taken.span), taken.after].map((text) => [[text, false]]);
  return { ...taken, isTaken: true, old, new: now, stages: ["suggestion"], signs: [] };
}

/** A flag that was raised on the version `raisedOn` of a row, placed in the version `now`. */
function anchored(flag, raisedOn, now) {
  if (!flag.span) return flag;
  const { span: anchor, lead, tail } = backward(flag.span, raisedOn);
  return { ...flag, anchor, lead, tail, span: raisedOn.text === now.text ? flag.span : forward(anchor, now.placed) };
}

const without = (decisions, span) => decisions.filter((decision) => !overlap(decision.span, span));

/** Undoes an edit or a suggestion that was taken, or makes an undone edit again. An edit's group goes with it. */
export function setUndone(row, change, isUndone) {
  const text = currentText();
  const fellows = revisedRows().flatMap(({ edits, start }) =>
    edits.filter(({ group }) => group !== null && group === change.group).map(({ span }) => moved(span, start)),
  );
  for (const span of fellows.length ? fellows : [moved(change.span, row.start)]) {
    text.taken = without(text.taken, span);
    text.undone = without(text.undone, span);
    if (isUndone && !change.isTaken) text.undone.push({ span });
  }
}

export function take(row, flag, suggestion) {
  const [text, span] = [currentText(), moved(flag.anchor, row.start)];
  const after = flag.lead + suggestion + flag.tail;
  // The suggestion may be the very edit that was undone.
  const edit = row.edits.find((each) => String(each.span) === String(flag.anchor) && each.after === after);
  if (edit) setUndone(row, edit, false);
  else text.taken = [...without(text.taken, span), { span, after, why: flag.why }];
}

/** A saved correction of the row, or a repair, takes the place of these. */
export function dropDecisions(row) {
  const text = currentText();
  delete state.repairs[repairKey(row)];
  for (const kind of ["undone", "taken"]) text[kind] = text[kind].filter(({ span }) => !holds(row, span));
}

/** A sentence in the chosen alphabet, as `apply` gives it; undefined until the server has answered. */
export function converted(sentence, isCode = false) {
  const edits = script() && !isCode ? conversion.answer(sentence) : [];
  return edits && apply(sentence.text, edits);
}

/** The whole text as it would be copied; undefined while any of it is not known. */
export function finalText() {
  const sentences = currentRows()?.map((row) => converted(row.sentence, row.is_code));
  return sentences?.every(Boolean) ? sentences.map(({ text }) => text).join("") : undefined;
}

/** Asks for whatever the page lacks. Edits come first, and the rest follows them. */
export function followReview() {
  if (currentText().submitted && currentText().mt.trim()) review.follow();
  const rows = currentRows();
  if (!rows) return;
  recheck.follow(rows.map((row) => row.changed).filter(Boolean));
  meaning.follow(rows.filter((row) => row.isJudged).map((row) => row.sentence));
  if (!script()) return;
  const suggestions = rows.flatMap((row) => row.flags.flatMap((flag) => flag.suggestions));
  conversion.follow([...rows.map((row) => row.sentence), ...suggestions.map((text) => ({ text }))]);
}
