// Makes part of the page match new HTML by changing only what differs. Most of a board outlasts a
// tap, and what stays in place needs no new style, layout or paint.

// The keypad comes back after nearly every play, and its icons are slow to make afresh.
let keypad;
const isKeypad = (node) => node.hasAttribute?.("data-keypad");

/** `html` is one element, of the same kind as `element`. */
export function patch(element, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  match(element, parsed.content.firstElementChild);
}

function match(node, model) {
  if (node.isEqualNode(model)) return;
  if (isKeypad(node) && !isKeypad(model)) return (keypad = node).replaceWith(model);
  if (keypad?.isConnected === false && isKeypad(model) && !isKeypad(node)) {
    node.replaceWith(keypad);
    return match(keypad, model);
  }
  if (node.nodeName !== model.nodeName) return node.replaceWith(model);
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.data = model.data);
  matchAttributes(node, model);
  const [children, models] = [[...node.childNodes], [...model.childNodes]];
  for (const extra of children.splice(models.length)) extra.remove();
  children.forEach((child, index) => match(child, models[index]));
  node.append(...models.slice(children.length));
}

function matchAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
