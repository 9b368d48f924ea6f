// Pan, zoom and pinch, by moving the map's viewBox.

/** @typedef {import("./dom.js").Point} Point */

/** Scales are in screen pixels for each map unit. */
const CLOSEST = 2.4;
/** Below this, names are too small to read and are hidden. */
const NAMES_FROM = 0.66;
/** And below this, numbers too. */
const NUMBERS_FROM = 0.2;
/** A location is then a comfortable target for a thumb. */
const TAPPING_SCALE = 0.56;
/** A press that travels further than this many pixels is a drag. */
const TAP_SLOP = 8;

export class Viewport {
  #map;
  #size;
  #centre;
  #scale = 0;
  #moved = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travel = 0;

  /**
   * @param {SVGSVGElement} map
   * @param {Point | null} focus where to look if the whole map would be too small to tap
   */
  constructor(map, focus) {
    this.#map = map;
    const { width, height } = map.viewBox.baseVal;
    this.#size = { x: width, y: height };
    this.#centre = focus ?? { x: width / 2, y: height / 2 };
    map.classList.add("movable");

    const start = () => {
      if (!this.#moved) this.#scale = focus ? TAPPING_SCALE : 0;
      this.#draw();
    };
    start();
    new ResizeObserver(start).observe(map);
    addEventListener("beforeprint", () => map.setAttribute("viewBox", `0 0 ${this.#size.x} ${this.#size.y}`));
    addEventListener("afterprint", start);
    this.#listen();
  }

  get size() {
    return this.#size;
  }

  /**
   * For a map that has been rescaled: the same part of it stays in sight.
   * @param {Point} size
   */
  resize(size) {
    const growth = size.x / this.#size.x;
    this.#centre = { x: this.#centre.x * growth, y: (this.#centre.y * size.y) / this.#size.y };
    [this.#size, this.#scale] = [size, this.#moved ? this.#scale / growth : 0];
    this.#draw();
  }

  /**
   * @param {number} factor
   * @param {Point} [around] a point of the screen that stays put
   */
  zoom(factor, around) {
    const box = this.#map.getBoundingClientRect();
    const x = around ? around.x - box.x - box.width / 2 : 0;
    const y = around ? around.y - box.y - box.height / 2 : 0;
    this.#pan(-x, -y);
    this.#scale = this.#limit(this.#scale * factor);
    this.#pan(x, y);
    this.#draw();
  }

  #listen() {
    const map = this.#map;
    map.addEventListener("dragstart", (event) => event.preventDefault());
    // This is heard first, so it holds for a press that the editor keeps for itself too.
    addEventListener("pointerdown", () => this.#pointers.size === 0 && (this.#travel = 0), { capture: true });
    map.addEventListener("pointerdown", (event) => this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY }));
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    // The click that ends a drag is no tap. One made by the keyboard has no `detail`.
    map.addEventListener("click", (event) => event.detail > 0 && this.#travel > TAP_SLOP && event.preventDefault(), { capture: true });
    map.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.zoom(Math.exp(-pixels / 400), { x: event.clientX, y: event.clientY });
    }, { passive: false });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    this.#pointers.set(event.pointerId, now);
    this.#travel += distance(before, now);
    if (other) {
      // The finger that did not move stays on the same spot of the map.
      this.zoom(distance(now, other) / Math.max(distance(before, other), 1), other);
    } else if (this.#travel > TAP_SLOP) {
      this.#pan(now.x - before.x, now.y - before.y);
      this.#draw();
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #pan(x, y) {
    this.#moved = true;
    this.#centre = { x: this.#centre.x - x / this.#scale, y: this.#centre.y - y / this.#scale };
  }

  /** @param {number} scale */
  #limit(scale) {
    const box = this.#map.getBoundingClientRect();
    return Math.max(Math.min(scale, CLOSEST), Math.min(box.width / this.#size.x, box.height / this.#size.y));
  }

  #draw() {
    const box = this.#map.getBoundingClientRect();
    const scale = (this.#scale = this.#limit(this.#scale));
    const [width, height] = [box.width / scale, box.height / scale];
    this.#centre = { x: within(this.#centre.x, width, this.#size.x), y: within(this.#centre.y, height, this.#size.y) };
    this.#map.setAttribute("viewBox", `${this.#centre.x - width / 2} ${this.#centre.y - height / 2} ${width} ${height}`);
    this.#map.classList.toggle("far", scale < NAMES_FROM);
    this.#map.classList.toggle("remote", scale < NUMBERS_FROM);
    // Numbers stay readable far out, and do not swamp the map close in.
    const labels = scale < NAMES_FROM ? Math.min(0.8 / scale, 2) : Math.min(Math.max(0.85 / scale, 1), 1.1, 1.3 / scale);
    this.#map.style.setProperty("--label-scale", labels.toFixed(2));
  }
}

/**
 * Keeps a view of `seen` units on a map of `whole`: centred if it is the larger, else inside it.
 * @param {number} centre
 * @param {number} seen
 * @param {number} whole
 */
function within(centre, seen, whole) {
  return seen >= whole ? whole / 2 : Math.min(Math.max(centre, seen / 2), whole - seen / 2);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
