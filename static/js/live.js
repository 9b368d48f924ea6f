// Running totals. The server draws the form again as it stands, and only its `data-live` part is swapped in.
import { find, redraw } from "./dom.js";

/** @param {Element} part */
export function keepLive(part) {
  const form = part.closest("form");
  if (!form) return;
  form.querySelector("[data-scriptless]")?.setAttribute("hidden", "");
  let latest = 0;
  form.addEventListener("change", async () => {
    const mine = ++latest;
    const page = await redraw(form, "check");
    if (page && mine === latest) part.replaceChildren(...find(page, "[data-live]", Element).childNodes);
  });
}
