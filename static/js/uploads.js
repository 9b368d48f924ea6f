// Forms with pictures: each is shrunk here first, and a bar shows how far sending has come.

import { find } from "./dom.js";

/** The server makes its own JPEG of it, so this one is kept finer. */
const QUALITY = 0.92;
/** A picture within its size is sent as it is, unless its file is larger than this. */
const MAX_BYTES_AS_IT_IS = 3 << 20;

/** @param {HTMLInputElement} input */
export function sendShrunk(input) {
  const { form } = input;
  if (!form || !input.parentElement) return;
  const status = find(input.parentElement, ".sending", HTMLElement);
  const button = find(form, "button", HTMLButtonElement);
  const bar = document.createElement("progress");

  /** @param {"shrinking" | "sending" | "waiting"} step */
  const show = (step) => {
    bar.ariaLabel = status.dataset[step] ?? "";
    bar.removeAttribute("value");
    status.replaceChildren(bar, bar.ariaLabel);
  };
  /** @param {string | null | undefined} textContent */
  const refuse = (textContent) => {
    status.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent }));
    button.disabled = false;
  };

  form.addEventListener("submit", async (event) => {
    if (!input.files?.length) return;
    event.preventDefault();
    button.disabled = true;
    show("shrinking");
    const body = new FormData(form);
    body.delete(input.name);
    // One at a time, as a phone may have no room for more.
    for (const file of input.files) {
      const picture = await shrink(file, Number(input.dataset.side)).catch(() => file);
      if (picture.size > Number(input.dataset.largestPicture)) return refuse(`${file.name}: ${status.dataset.tooLarge}`);
      body.append(input.name, picture, file.name);
    }

    show("sending");
    const request = new XMLHttpRequest();
    request.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = loaded / total));
    request.upload.addEventListener("load", () => show("waiting"));
    request.addEventListener("loadend", () => {
      const next = request.getResponseHeader("location");
      if (next) open(new URL(next, location.href));
      else refuse(request.response?.querySelector("[role=alert] p, p[role=alert]")?.textContent ?? status.dataset.failed);
    });
    request.open("POST", form.action);
    request.responseType = "document";
    request.setRequestHeader("sent-by-script", "yes");
    request.send(body);
  });
}

/**
 * Upright and on white. It fails for a file that this browser cannot read, of which the server then says what is wrong.
 * @param {File} file
 * @param {number} side
 * @returns {Promise<Blob>}
 */
async function shrink(file, side) {
  const picture = await createImageBitmap(file);
  try {
    const scale = Math.min(side / Math.max(picture.width, picture.height), 1);
    if (scale === 1 && file.size <= MAX_BYTES_AS_IT_IS) return file;
    const [width, height] = [picture.width, picture.height].map((length) => Math.max(Math.round(length * scale), 1));
    const canvas = new OffscreenCanvas(width, height);
    const brush = canvas.getContext("2d");
    if (!brush) return file;
    Object.assign(brush, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    brush.fillRect(0, 0, width, height);
    brush.drawImage(picture, 0, 0, width, height);
    return await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  } finally {
    picture.close();
  }
}

/** @param {URL} url it may differ from this page's only after the `#`, which by itself would load nothing */
function open(url) {
  if (url.pathname + url.search !== location.pathname + location.search) return location.assign(url);
  history.replaceState(null, "", url);
  location.reload();
}
