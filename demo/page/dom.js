// Building elements, and bringing the page up to date with them.

export const $ = (id) => document.getElementById(id);

const PROPERTIES = ["value", "checked"];
const isProperty = (name) => name.startsWith("on") || PROPERTIES.includes(name);
const nodes = (children) =>
  children
    .flat(Infinity)
    .filter(Boolean)
    .map((child) => (child instanceof Node ? child : new Text(child)));

/** Strings among the children become text nodes, so nothing on the page is ever parsed as markup. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  element.properties = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (isProperty(name)) element[name] = element.properties[name] = value;
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** Gives `parent` these children. Nodes that are there already are reused, so focus, the caret and a tap survive. */
export function fill(parent, ...children) {
  const wanted = nodes(children);
  const ids = new Set(wanted.map((node) => node.id));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (old?.nodeName === node.nodeName && old.id === node.id) return refresh(old, node);
    if (old && !old.id) return old.replaceWith(node);
    const kept = node.id && [...parent.children].find((child) => child.id === node.id);
    if (!kept) return parent.insertBefore(node, old ?? null);
    while (parent.childNodes[place] !== kept) parent.childNodes[place].remove();
    refresh(kept, node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function refresh(old, node) {
  if (old instanceof Text) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  const isKept = (name) => node.hasAttribute(name) || (name === "tabindex" && old === document.activeElement);
  for (const name of old.getAttributeNames()) if (!isKept(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  fill(old, ...node.childNodes);
  for (const name of Object.keys({ ...old.properties, ...node.properties }))
    set(old, name, node.properties[name] ?? null);
  old.properties = node.properties;
}

export function focus(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Calls `draw`. If that removes the control that has the focus, the nearest element that was around it gets that. */
export function keepingFocus(draw) {
  const around = [];
  for (let each = document.activeElement; each && each !== document.body; each = each.parentElement) around.push(each);
  draw();
  const shown = around.find((each) => each.isConnected && each.getClientRects().length > 0);
  if (shown && shown !== around[0] && [document.body, around[0]].includes(document.activeElement)) focus(shown);
}

/** Setting a field to the value that it has would move its caret. */
export function set(element, property, value) {
  if (element[property] !== value) element[property] = value;
}

export const choices = (entries) => entries.map(([value, name]) => el("option", { value }, name));

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the text reached the clipboard. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API is missing without HTTPS, and may be denied to an embedded page.
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
