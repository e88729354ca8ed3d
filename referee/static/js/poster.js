// Offers the poster as a picture. It is painted beforehand, since sharing must follow a tap at once.

import { pictureOf } from "./painting.js";

const PIXELS_WIDE = 1080;

const save = document.querySelector("[data-save-poster]");
const share = document.querySelector("[data-share-poster]");
const picture = await pictureOf(document.querySelector("[data-poster]"), PIXELS_WIDE);
const files = [new File([picture], save.download, { type: picture.type })];

save.href = URL.createObjectURL(picture);
save.hidden = false;
share.hidden = !navigator.canShare?.({ files }); // browsers share only on https
share.addEventListener("click", () => navigator.share({ files }).catch(() => {})); // it was cancelled
