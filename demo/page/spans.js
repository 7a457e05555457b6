// Arithmetic on spans, which are [start, end], and on changes, which replace a `span` of a text with `after`.

/** Two insertions at one place overlap too. */
export const overlap = (one, other) => (one[0] < other[1] && other[0] < one[1]) || String(one) === String(other);
export const covers = (outer, inner) => outer[0] <= inner[0] && inner[1] <= outer[1];
export const moved = ([start, end], distance) => [start + distance, end + distance];

/** `original` with the ordered `changes` made. Each of `placed` is a change with the span where it `landed`. */
export function apply(original, changes) {
  let [text, position] = ["", 0];
  const placed = changes.map((change) => {
    text += original.slice(position, change.span[0]);
    const landed = [text.length, text.length + change.after.length];
    text += change.after;
    position = change.span[1];
    return { ...change, landed };
  });
  return { text: text + original.slice(position), placed };
}

/** Carries a span across `placed` changes, from their side `from` to their side `to`. It grows over any it cuts. */
function carry([start, end], placed, from, to) {
  const grown = [start, end];
  let [before, inside] = [0, 0];
  for (const { [from]: old, [to]: now } of placed) {
    const growth = now[1] - now[0] - (old[1] - old[0]);
    if (old[1] <= start) before += growth;
    else if (old[0] < end) {
      [grown[0], grown[1]] = [Math.min(grown[0], old[0]), Math.max(grown[1], old[1])];
      inside += growth;
    }
  }
  return { grown, span: [grown[0] + before, grown[1] + before + inside] };
}

/** Where a span of the original stands once the changes are made. */
export const forward = (span, placed) => carry(span, placed, "span", "landed").span;

/** A span of the changed text as one of the original, and what must pad a replacement for it there. */
export function backward(span, { text, placed }) {
  const carried = carry(span, placed, "landed", "span");
  return {
    span: carried.span,
    lead: text.slice(carried.grown[0], span[0]),
    tail: text.slice(span[1], carried.grown[1]),
  };
}

/** The spans into which the edges of `spans` cut `whole`. */
export function cut(whole, spans) {
  const edges = new Set([...whole, ...spans.flat().filter((edge) => whole[0] < edge && edge < whole[1])]);
  const sorted = [...edges].sort((one, other) => one - other);
  return sorted.slice(1).map((end, place) => [sorted[place], end]);
}

/** The one change that makes `after` of `before`. */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { span: [head, before.length - tail], after: after.slice(head, after.length - tail) };
}
