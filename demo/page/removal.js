// Whatever a button removes can be brought back, until the visitor removes something else or reloads.

import { el } from "./dom.js";
import { update } from "./state.js";
import { t } from "./wording.js";

let last = null;

/** Makes the change `remove`, which gives a function that takes it back. `place` names where that is offered. */
export const removing = (place, remove) => update(() => (last = { place, restore: remove() }));

/** The offer to undo the last removal, if that was at `place`. */
export function drawRemoval(place) {
  if (last?.place !== place) return null;
  const undo = () =>
    update(() => {
      last.restore();
      last = null;
    });
  return el("p", { class: "status row" }, t("removed"), el("button", { id: `restore-${place}`, onclick: undo }, t("undo")));
}
