/**
 * The page's own markup always has the element.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type))
    throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} text
 * @param {() => void} run
 * @param {string} [label] A screen reader says this in place of the text.
 */
export function makeButton(text, run, label) {
  const button = document.createElement('button');
  button.textContent = text;
  if (label)
    button.setAttribute('aria-label', button.title = label);
  button.addEventListener('click', run);
  return button;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function makeShape(name, attributes) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    shape.setAttribute(key, String(value));
  return shape;
}

/** @typedef {{x: number, y: number}} Point */

/**
 * This gives the pointer's place in the picture's own millimetres.
 * @param {SVGSVGElement} svg
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function placeIn(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform((svg.getScreenCTM() || new DOMMatrix()).inverse());
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distanceBetween(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {string} fragment This is put in the address without adding to the browser's history. */
export function setFragment(fragment) {
  location.replace(`${location.href.split('#')[0]}#${fragment}`);
}
