// Paints an element onto a canvas as the browser has laid it out, so that a picture needs no
// layout of its own in any language. It knows backgrounds, solid borders, icons and text.

const ICON_STYLE = ["color", "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];

function paintBox(pen, element) {
  const style = getComputedStyle(element);
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(left, top, width, height);
  const borders = {
    Top: (thick) => [left, top, width, thick],
    Bottom: (thick) => [left, bottom - thick, width, thick],
    Left: (thick) => [left, top, thick, height],
    Right: (thick) => [right - thick, top, thick, height],
  };
  for (const [side, strip] of Object.entries(borders)) {
    pen.fillStyle = style[`border${side}Color`];
    pen.fillRect(...strip(parseFloat(style[`border${side}Width`])));
  }
}

// A text node's lines, each with its box.
function linesOf(node) {
  const lines = [];
  let at = 0;
  for (const letter of node.data) {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, (at += letter.length));
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (line && box.top < line.box.top + line.box.height / 2) line.range.setEnd(node, at);
    else if (box.width) lines.push({ range, box });
  }
  return lines.map(({ range }) => [range.toString().trim(), range.getClientRects()]);
}

function paintText(pen, node) {
  const { color, direction, fontFamily, fontSize, fontWeight } = getComputedStyle(node.parentElement);
  Object.assign(pen, { direction, fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}`, textAlign: "left" });
  for (const [text, boxes] of linesOf(node)) {
    const left = Math.min(...[...boxes].map((box) => box.left));
    pen.fillText(text, left, boxes[0].top + pen.measureText(text).fontBoundingBoxAscent);
  }
}

// An image can't refer to another file, so each icon's sprite goes inside it.
async function imageOf(icon) {
  const [address, id] = icon.querySelector("use").getAttribute("href").split("#");
  const style = getComputedStyle(icon);
  const looks = ICON_STYLE.map((name) => `${name}="${style.getPropertyValue(name)}"`).join(" ");
  const sprite = await (await fetch(address)).text();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" ${looks}>${sprite}<use href="#${id}"/></svg>`,
  )}`;
  await image.decode();
  return image;
}

function paint(pen, node, images) {
  if (node instanceof Text) return paintText(pen, node);
  if (images.has(node)) {
    const { left, top, width, height } = node.getBoundingClientRect();
    return pen.drawImage(images.get(node), left, top, width, height);
  }
  paintBox(pen, node);
  for (const child of node.childNodes) paint(pen, child, images);
}

export async function pictureOf(element, pixelsWide) {
  const icons = [...element.querySelectorAll(".icon")];
  const images = new Map(await Promise.all(icons.map(async (icon) => [icon, await imageOf(icon)])));
  await document.fonts.ready;
  const { left, top, width, height } = element.getBoundingClientRect();
  const scale = pixelsWide / width;
  const canvas = Object.assign(document.createElement("canvas"), { width: pixelsWide, height: height * scale });
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  paint(pen, element, images);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
