// Having the operator's language model revise a sentence, or all the doubtful ones. Nothing is sent unless asked.

import { el } from "./dom.js";
import { post, refused, running } from "./questions.js";
import { dropDecisions, repairKey, review, reviewInputs } from "./review.js";
import { setup, state, update } from "./state.js";
import { t } from "./wording.js";

const KEPT = 200;

// The keys of the rows that are with the model, and why the last request failed.
let waiting = [];
let refusal = null;

const mayRepair = (row) => Boolean(setup.llm && row.mt.trim() && !row.is_code && !row.isRepaired);
const isDoubtful = (row) => row.flags.length > 0 || (row.judgement?.band ?? "good") !== "good";

async function repair(rows) {
  const { mt, source, ...options } = reviewInputs();
  const asked = review.answer;
  update(() => ([waiting, refusal] = [rows.map(repairKey), null]));
  for (let start = 0; start < rows.length && !refusal; start += setup.limits.repairs_at_once) {
    const some = rows.slice(start, start + setup.limits.repairs_at_once);
    const sentences = some.map((row) => ({ text: row.mt, source: row.source }));
    const outcome = await post("repair", { ...options, lang: asked.lang, sentences });
    update(() => {
      refusal = outcome.refusal ?? null;
      outcome.answer?.forEach((each, place) => {
        if (review.answer === asked) dropDecisions(some[place]);
        state.repairs[waiting[start + place]] = each;
      });
      state.repairs = Object.fromEntries(Object.entries(state.repairs).slice(-KEPT));
    });
  }
  update(() => (waiting = []));
}

const destination = () => t("repair-sends", { name: setup.llm.name, host: setup.llm.host ?? t("this-server") });
const button = (attributes, rows, text) =>
  el("button", { ...attributes, title: destination(), onclick: () => waiting.length || repair(rows) }, text);

export function drawRepairButton(row) {
  if (!mayRepair(row)) return null;
  return waiting.includes(repairKey(row)) ? running() : button({ class: "repair" }, [row], t("repair"));
}

/** Where the text would go, the button for all the doubtful rows, and any refusal. */
export function drawRepairs(rows) {
  if (!setup.llm) return null;
  const doubtful = rows.filter((row) => mayRepair(row) && isDoubtful(row));
  return [
    doubtful.length > 0 && button({ id: "repair-all" }, doubtful, t("repair-all", { count: doubtful.length })),
    el("small", {}, destination(), " ", t("repair-limit", { limit: setup.llm.limit })),
    refusal && refused(refusal),
  ];
}
