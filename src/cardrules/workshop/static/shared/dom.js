// Building and updating elements. Text only ever becomes text nodes: nothing here reads markup.

const handlers = new WeakMap();

/** `h("button.primary", {onclick}, "Save")`. A child that is null, false or empty is left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = own[name] = value;
    else if (name === "class") classes.push(...Object.keys(value).filter((each) => value[each]));
    else if (name === "style") Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  handlers.set(element, own);
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(rest));
  return element;
}

function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

/**
 * Make `parent` hold these children, changing the elements that are there in place of replacing them,
 * so that focus, scrolling and a click that is half made all survive. `data-key` says which is which.
 */
export function render(parent, ...children) {
  const kindOf = (node) => `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0] ?? ""}`;
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(kindOf(node), [...(spare.get(kindOf(node)) ?? []), node]);
  const wanted = nodes(children).map((node) => {
    const old = spare.get(kindOf(node))?.shift();
    return old && old !== node ? update(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the page's policy forbids setting the attribute
    else old.setAttribute(name, value);
  }
  for (const name of Object.keys(handlers.get(old) ?? {})) old[name] = null;
  handlers.set(old, handlers.get(fresh));
  Object.assign(old, handlers.get(fresh));
  render(old, [...fresh.childNodes]);
  return old;
}

let ids = 0;
export const newId = () => `id-${++ids}`;

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
export const sentence = (text) => (!text || /[.?!]["”)]?$/.test(text) ? text : `${text}.`);
export const isTyping = (event) => Boolean(event.target.closest?.("input, textarea, select"));
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;
