// All that a visitor has typed and chosen. It is kept in the tab's storage, and the page is drawn from it.

import { keepingFocus } from "./dom.js";

export const setup = await (await fetch("page/setup")).json();

const KEY = "tuzet";
const SAVE_MILLISECONDS = 400;

export const blankTerm = () => ({ avoid: "", target: "", source: "" });

/** A text with all that belongs to it. `undone` and `taken` hold spans of `mt`. */
export const blankText = () => ({
  source: "",
  mt: "",
  reference: "",
  lang: "",
  // Whether the visitor has asked for the result of the boxes as they stand.
  submitted: false,
  // The original and the translation that last went together, and whether a box was replaced since.
  pair: null,
  replaced: false,
  // The example whose translation memory is on offer, and whether it is used.
  memory: null,
  usesMemory: true,
  undone: [],
  taken: [],
  drafts: [],
});

export const state = {
  locale: null,
  options: { level: "full", script: "", expand: false, native: false, terms: [blankTerm()] },
  showsMarks: true,
  corrections: [],
  // What the language model made of a row, by its original and its MT.
  repairs: {},
  // By id: `own-1`, `own-2`… for the visitor's, and `kk-news`… for the examples that were opened.
  texts: {},
  current: null,
  word: { text: "", lang: "" },
  ...restored(),
};

export const currentText = () => state.texts[state.current];

/** False where the browser denies storage to an embedded page. Its history entry then keeps the state for Back alone. */
export let isStored = true;
let saving = null;

function restored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return history.state;
  }
}

function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
    isStored = true;
  } catch {
    isStored = false;
    // Browsers limit how often the history may be written.
    saving ??= setTimeout(() => {
      saving = null;
      history.replaceState(state, "");
    }, SAVE_MILLISECONDS);
  }
}

const drawers = [];

/** Has `draw` called after every change. */
export const onChange = (draw) => drawers.push(draw);

/** Makes a change, if one is given, then saves the state and draws the page. */
export function update(change) {
  change?.();
  save();
  keepingFocus(() => drawers.forEach((draw) => draw()));
}
