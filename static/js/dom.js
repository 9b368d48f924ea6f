/**
 * The element that the page's template is known to have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(parent, selector, kind) {
  const element = parent.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElement}
 */
export function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {string} text two numbers with a space between
 * @returns {Point}
 */
export function point(text) {
  const [x, y] = text.split(" ").map(Number);
  return { x, y };
}

/** @param {HTMLFormElement} form */
export function fields(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * The page as the server draws it for a form that is only being looked at. Null if the form has a flaw.
 * @param {HTMLFormElement} form
 * @param {string} look
 * @returns {Promise<Document | null>}
 */
export async function redraw(form, look) {
  const body = fields(form);
  body.set("look", look);
  const response = await fetch(location.href, { method: "POST", body });
  return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}
