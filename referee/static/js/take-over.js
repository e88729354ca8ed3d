// The key comes in the address's fragment, which no server sees. Only a tap sends it on.

const field = document.querySelector("[data-key-field]");

function takeKeyFromAddress() {
  if (!location.hash) return;
  field.querySelector("input").value = location.hash.slice(1);
  field.hidden = true;
}

takeKeyFromAddress();
window.addEventListener("hashchange", takeKeyFromAddress);
