// The map on a page: taps pick a location and show its card, which links to its page.
import { arrow } from "./arrows.js";
import { find, point, svg } from "./dom.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("./dom.js").Point} Point */

const ZOOM_STEP = 1.45;
const MAP_KINDS = ["island", "hexes", "stars", "pictured", "traced", "markers"];

export class Stage {
  #map;
  #card;
  #stage;
  #viewport;
  /** @type {(id: string) => boolean} Says whether it has used the tap. Then no card is shown, to cover the next target. */
  onTap = () => false;
  /** @type {((id: string, spot: Point) => void) | null} Takes the place of picking. The id is empty at sea. */
  onPress = null;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#map = find(stage, ".map", SVGSVGElement);
    this.#stage = stage;
    this.#card = find(stage, "[data-card]", HTMLAnchorElement);
    const { focus } = this.#map.dataset;
    const viewport = (this.#viewport = new Viewport(this.#map, focus ? point(focus) : null));

    const zoom = find(stage, "[data-zoom]", HTMLElement);
    zoom.hidden = false;
    for (const button of zoom.querySelectorAll("button")) {
      button.addEventListener("click", () => viewport.zoom(button.value === "in" ? ZOOM_STEP : 1 / ZOOM_STEP));
    }
    this.#map.addEventListener("click", (event) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const land = event.target instanceof Element ? event.target.closest("[data-id]") : null;
      const tapped = land instanceof SVGElement ? land : null;
      // A press of the keyboard has no place on the screen.
      const spot = event.detail === 0 && tapped ? point(tapped.dataset.centre ?? "") : this.spot(event);
      if (this.onPress) this.onPress(tapped?.dataset.id ?? "", spot);
      else this.#pick(tapped);
    });
  }

  get map() {
    return this.#map;
  }

  /**
   * Takes over the map and the legend of another page's stage, and goes on looking at the same place.
   * @param {HTMLElement} other
   */
  show(other) {
    const map = find(other, ".map", SVGSVGElement);
    const { width, height } = map.viewBox.baseVal;
    this.#map.replaceChildren(...map.childNodes);
    for (const kind of MAP_KINDS) this.#map.classList.toggle(kind, map.classList.contains(kind));
    this.#viewport.resize({ x: width, y: height });
    find(this.#stage, ".legend", HTMLElement).replaceChildren(...find(other, ".legend", HTMLElement).childNodes);
    this.#card.hidden = true;
  }

  /**
   * Where on the map a pointer is.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  spot({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#map.getScreenCTM()?.inverse());
  }

  /**
   * A spot in percent of the map's width and height.
   * @param {Point} spot
   */
  share(spot) {
    const percent = (/** @type {"x" | "y"} */ axis) => Math.min(Math.max((100 * spot[axis]) / this.#viewport.size[axis], 0), 100).toFixed(2);
    return { x: percent("x"), y: percent("y") };
  }

  /**
   * The opposite of `share`.
   * @param {Point} share
   * @returns {Point}
   */
  spotAt({ x, y }) {
    return { x: (x * this.#viewport.size.x) / 100, y: (y * this.#viewport.size.y) / 100 };
  }

  /** @param {SVGElement | null} land */
  #pick(land) {
    const { id = "", owner = "", facts = "", hiddenFacts = "" } = land?.dataset ?? {};
    this.outline(id);
    this.#card.hidden = !land || this.onTap(id);
    if (!land) return;
    const title = [land.getAttribute("aria-label"), owner].filter(Boolean).join(" · ");
    const lines = [["b", title], ["small", facts], ["span", hiddenFacts]];
    this.#card.replaceChildren(...lines.map(([tag, textContent]) => Object.assign(document.createElement(tag), { textContent })));
    this.#card.href = land.getAttribute("href") ?? "";
  }

  /** @param {string} id the location to mark as picked, or empty for none */
  outline(id) {
    find(this.#map, ".picked", SVGElement).setAttribute("href", this.#outlineOf(id));
  }

  /**
   * A link to a location's outline, which may be in a file of its own.
   * @param {string} id
   */
  #outlineOf(id) {
    return this.#map.querySelector(`[data-id="${id}"] use`)?.getAttribute("href") ?? "";
  }

  /** @param {boolean} choosing while an order is being chosen, a tap on the card goes to the location under it */
  letTapsThrough(choosing) {
    this.#card.classList.toggle("see-through", choosing);
  }

  /** @param {Iterable<string>} ids the locations that a tap would give an order for */
  highlight(ids) {
    find(this.#map, ".targets", SVGElement).replaceChildren(...[...ids].map((id) => svg("use", { href: this.#outlineOf(id) })));
  }

  /** @param {{verb: string, from: string, to: string}[]} orders */
  plan(orders) {
    /** @type {(id: string) => Point} */
    const centre = (id) => point(find(this.#map, `[data-id="${id}"]`, SVGElement).dataset.centre ?? "");
    const arrows = orders.filter(({ from, to }) => from !== to).map(({ verb, from, to }) => svg("path", { class: verb, d: arrow(centre(from), centre(to)) }));
    find(this.#map, ".arrows", SVGElement).replaceChildren(...arrows);
  }
}
