// Builds and finds elements. Strings only ever become text nodes, so no word is read as markup.

/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {(Node | string)[]} Children */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} [children]
 */
export function html(tag, attributes, children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Children} [children]
 */
export function svg(tag, attributes, children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Filled
 * @param {Filled} element
 * @param {Attributes} attributes
 * @param {Children} children
 */
function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) element.append(child);
  return element;
}

/**
 * An element of index.html.
 * @template {HTMLElement} Found
 * @param {string} id
 * @param {new () => Found} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not an ${type.name}`);
  return element;
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} action what to do in place of loading another page
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Scrolls to what a visitor has asked for if it starts near or below the fold, as on a phone.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  if (element.getBoundingClientRect().top > innerHeight * 0.75) element.scrollIntoView();
}

/**
 * A double click counts once, even if its first half has put another button in this one's place.
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} [attributes]
 */
export function smallButton(label, action, attributes) {
  const button = html("button", { type: "button", class: "small", ...attributes }, [label]);
  button.addEventListener("click", ({ detail }) => {
    if (detail < 2) action();
  });
  return button;
}
