// Boxes of text keep their size, so that buttons stay put. Long text is set smaller instead.

const SMALLER_SIZES = ["small", "smaller"];
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

export function fitText(root) {
  let boxes = [...root.querySelectorAll("[data-fit], .tap")];
  for (const box of boxes.filter(({ dataset }) => dataset.fit)) {
    box.dataset.fit = "";
    box.classList.remove("scrolls");
  }
  // All are measured, then all changed, so that the page is laid out only once for each size.
  for (const size of SMALLER_SIZES) {
    boxes = boxes.filter(overflows);
    for (const box of boxes) box.dataset.fit = size;
  }
  for (const box of boxes.filter(overflows)) box.classList.toggle("scrolls", !box.matches(".tap"));
}
