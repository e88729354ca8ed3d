// Boxes of text keep their size, so that buttons stay put. Long text is set smaller instead.

const SIZES = ["", "small", "smaller"];
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

export function fitText(root) {
  for (const box of root.querySelectorAll("[data-fit]")) {
    for (const size of SIZES) {
      box.dataset.fit = size;
      if (!overflows(box)) break;
    }
    box.classList.toggle("scrolls", overflows(box));
  }
}
