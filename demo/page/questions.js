// Asking the server. An answer is tied to the inputs that made it, and is given out only while they hold.

import { el } from "./dom.js";
import { update } from "./state.js";
import { say, t } from "./wording.js";

// Enough to keep the server busy, and few enough for the first rows to be answered soon.
const SENTENCES_AT_ONCE = 8;
const RETRY_MILLISECONDS = 3000;

/** Either `{ answer }` or `{ refusal: { code, values } }`. */
export async function post(route, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`page/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    const answer = await response.json();
    return response.ok ? { answer } : { refusal: { code: answer.code ?? "internal", values: answer.values } };
  } catch {
    return { refusal: { code: "offline" } };
  }
}

export const refused = ({ code, values }) => el("p", { class: "status refused" }, say("error", code, values));
export const running = (text = t("working")) => el("p", { class: "status running" }, text);

// These refusals say nothing of the request, so the same one may be answered next time.
const PASSING = ["offline", "busy", "internal"];

/** A refusal, with a button that calls `retry` if that may help. */
export const refusedFor = (refusal, retry) => [
  refused(refusal),
  PASSING.includes(refusal.code) && el("button", { class: "retry", onclick: retry }, t("try-again")),
];

/** One route's latest answer. `inputs` gives what would be asked now, and `body` makes a request of that. */
export class Question {
  #last = null;
  #running = null;

  constructor(route, inputs, body = (given) => given) {
    Object.assign(this, { route, inputs, body });
  }

  get #key() {
    return JSON.stringify(this.inputs());
  }

  get #current() {
    return this.#last?.key === this.#key ? this.#last : null;
  }

  get answer() {
    return this.#current?.answer;
  }

  get refusal() {
    return this.#current?.refusal;
  }

  get isRunning() {
    return this.#running !== null;
  }

  /** An answer to inputs that have changed since. It may be shown as stale, and never used. */
  get staleAnswer() {
    return this.#current ? undefined : this.#last?.answer;
  }

  /** Asks, unless the answer is there or a request is running. */
  async ask() {
    if (this.answer || this.isRunning) return;
    const [key, inputs] = [this.#key, structuredClone(this.inputs())];
    if (this.#last?.refusal) this.#last = null;
    this.#running = key;
    queueMicrotask(update);
    const outcome = await post(this.route, await this.body(inputs));
    update(() => {
      this.#last = { key, ...outcome };
      this.#running = null;
    });
  }

  /** As `ask`, but a refusal stands. This one can be called on every draw. */
  follow() {
    if (!this.refusal) this.ask();
  }

  forget() {
    this.#last = null;
  }

  /** The sign that it is running, or its refusal. */
  status(waiting, retry = () => this.ask()) {
    if (this.isRunning) return running(waiting);
    return this.refusal && refusedFor(this.refusal, retry);
  }
}

/** Answers for single sentences, so that a change to one of them asks about that one alone. */
export class SentenceQuestions {
  #answers = new Map();
  #isRunning = false;
  refusal = null;

  constructor(route, options) {
    Object.assign(this, { route, options });
  }

  #key(sentence) {
    return JSON.stringify([this.options(), sentence]);
  }

  answer(sentence) {
    return this.#answers.get(this.#key(sentence));
  }

  /** Asks about some of the `sentences` that lack an answer. The draw that follows asks about the next. */
  async follow(sentences) {
    const open = sentences.filter((sentence) => !this.answer(sentence)).slice(0, SENTENCES_AT_ONCE);
    if (!open.length || this.#isRunning || (this.refusal && !this.isLoading)) return;
    const keys = open.map((sentence) => this.#key(sentence));
    this.#isRunning = true;
    const { answer, refusal } = await post(this.route, { ...this.options(), sentences: open });
    answer?.forEach((each, place) => this.#answers.set(keys[place], each));
    this.refusal = refusal ?? null;
    if (this.isLoading) {
      update();
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
    update(() => (this.#isRunning = false));
  }

  get isLoading() {
    return this.refusal?.code === "meaning-loading";
  }

  /** Its refusal, if it has one. */
  status() {
    return this.refusal && refusedFor(this.refusal, () => update(() => this.retry()));
  }

  /** Lets the next draw try again after a refusal. */
  retry() {
    this.refusal = null;
  }
}
