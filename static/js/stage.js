// The map on a page: taps pick a location and show its card, which links to its page.
import { arrow } from "./arrows.js";
import { find, point, svg } from "./dom.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.45;

export class Stage {
  #map;
  #card;
  /** @type {(id: string) => void} */
  onTap = () => {};

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#map = find(stage, ".map", SVGSVGElement);
    this.#card = find(stage, "[data-card]", HTMLAnchorElement);
    const { focus } = this.#map.dataset;
    const viewport = new Viewport(this.#map, focus ? point(focus) : null);

    const zoom = find(stage, "[data-zoom]", HTMLElement);
    zoom.hidden = false;
    for (const button of zoom.querySelectorAll("button")) {
      button.addEventListener("click", () => viewport.zoom(button.value === "in" ? ZOOM_STEP : 1 / ZOOM_STEP));
    }
    this.#map.addEventListener("click", (event) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const land = event.target instanceof Element ? event.target.closest("[data-id]") : null;
      this.#pick(land instanceof SVGElement ? land : null);
    });
  }

  /** @param {SVGElement | null} land */
  #pick(land) {
    const { id = "", owner = "", facts = "", lore = "" } = land?.dataset ?? {};
    find(this.#map, ".picked", SVGElement).setAttribute("href", land ? `#land-${id}` : "");
    this.#card.hidden = !land;
    if (!land) return;
    const title = [land.getAttribute("aria-label"), owner].filter(Boolean).join(" · ");
    const lines = [["b", title], ["small", facts], ["span", lore]];
    this.#card.replaceChildren(...lines.map(([tag, textContent]) => Object.assign(document.createElement(tag), { textContent })));
    this.#card.href = land.getAttribute("href") ?? "";
    this.onTap(id);
  }

  /** @param {Iterable<string>} ids the locations that a tap would give an order for */
  highlight(ids) {
    find(this.#map, ".targets", SVGElement).replaceChildren(...[...ids].map((id) => svg("use", { href: `#land-${id}` })));
  }

  /** @param {{verb: string, from: string, to: string}[]} orders */
  plan(orders) {
    /** @type {(id: string) => import("./dom.js").Point} */
    const centre = (id) => point(find(this.#map, `[data-id="${id}"]`, SVGElement).dataset.centre ?? "");
    const arrows = orders.filter(({ from, to }) => from !== to).map(({ verb, from, to }) => svg("path", { class: verb, d: arrow(centre(from), centre(to)) }));
    find(this.#map, ".arrows", SVGElement).replaceChildren(...arrows);
  }
}
