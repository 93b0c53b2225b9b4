// What all charts share: the page's data, a canvas, axes and legends.

const report = JSON.parse(document.getElementById("data").textContent);
const objectives = report.scene.objectives;

const emptied = (selector) => d3.select(selector).text("");
const reveal = (selector, shown) => d3.select(selector).property("hidden", !shown);

/** Draws now, and again whenever the page's width changes. */
function keepDrawn(draw) {
  let drawnWidth;
  const refresh = () => {
    if (document.body.clientWidth !== drawnWidth) draw();
    drawnWidth = document.body.clientWidth;
  };
  refresh();
  addEventListener("resize", refresh);
}

const LEAST_WIDTH = 240;
const widthOf = (host) => Math.max(LEAST_WIDTH, host.node().clientWidth);

/** Adds a drawing that is as wide as its host. */
function canvas(host, height, description) {
  const width = widthOf(host);
  const svg = host.append("svg").attr("viewBox", [0, 0, width, height]).attr("role", "img");
  return { svg: svg.attr("aria-label", description), width };
}

/** Adds one element for each item, with attributes that are constants or functions of the item. */
function marks(parent, tag, items, attributes) {
  const selection = parent.append("g").selectAll(tag).data(items).join(tag);
  for (const [name, value] of Object.entries(attributes)) selection.attr(name, value);
  return selection;
}

const mark = (parent, tag, attributes) => marks(parent, tag, [0], attributes);

function label(parent, x, y, text, anchor = "start", style = "") {
  return mark(parent, "text", { x, y, "text-anchor": anchor, class: style }).text(text);
}

/** Returns the values' extent with some room on each side. */
function padded(values, margin = 0.07) {
  const [least = 0, most = 0] = d3.extent(values);
  const room = (most - least) * margin || Math.abs(most) * margin || 1;
  return [least - room, most + room];
}

function ticksOf(scale, axis, pixelsEach) {
  const wanted = Math.max(3, Math.abs(scale.range()[1] - scale.range()[0]) / pixelsEach);
  const values = axis.ticks ?? scale.ticks(wanted).filter((value) => !axis.whole || Number.isInteger(value));
  const format = axis.format ?? (axis.whole ? String : scale.tickFormat(wanted, axis.percent ? "%" : ",f"));
  return values.map((value) => ({ value, text: format(value) }));
}

/** Returns what writes labels in turn within a width, and leaves out any that would run into an earlier one. */
function labeller(parent, width) {
  const placed = [];
  return (centre, y, text, style) => {
    const half = (text.length * CHARACTER) / 2;
    const x = Math.max(half, Math.min(width - half, centre));
    if (placed.every((other) => Math.abs(other.x - x) > other.half + half + 4 || Math.abs(other.y - y) > 13)) {
      placed.push({ x, y, half });
      label(parent, x, y, text, "middle", style);
    }
  };
}

/**
 * Adds a grid, and returns its scales and the area to draw in. An axis has a `title` and a `domain`, and may have
 * `ticks` and their `format`, or be in `percent` or of `whole` numbers.
 */
function axes(host, height, across, up) {
  const { svg, width } = canvas(host, height, `${up.title} against ${across.title}`);
  const [top, bottom, right] = [26, height - 40, width - 4];
  const y = d3.scaleLinear(up.domain, [bottom, top]);
  const rows = ticksOf(y, up, 60);
  const left = 14 + CHARACTER * (d3.max(rows, (tick) => tick.text.length) ?? 0);
  const x = d3.scaleLinear(across.domain, [left, right]);
  const columns = ticksOf(x, across, 90);

  const grid = svg.append("g").attr("class", "grid");
  marks(grid, "line", rows, { x1: left, x2: right, transform: (tick) => `translate(0 ${y(tick.value)})` });
  marks(grid, "line", columns, { y1: top, y2: bottom, transform: (tick) => `translate(${x(tick.value)})` });
  rows.forEach((tick) => label(svg, left - 7, y(tick.value) + 4, tick.text, "end"));
  const write = labeller(svg, width);
  columns.forEach((tick) => write(x(tick.value), bottom + 16, tick.text));
  label(svg, 0, 12, shortened(up.title, width), "start", "title");
  label(svg, right, height - 4, shortened(across.title, width), "end", "title");

  // A nested drawing with the same coordinates clips what lies outside the grid.
  const box = { x: left - 6, y: top - 6, width: right - left + 10, height: bottom - top + 12 };
  return { svg, x, y, area: mark(svg, "svg", { ...box, viewBox: Object.values(box) }) };
}

const diamond = d3.symbol(d3.symbolDiamond2, 70)();

const SWATCHES = {
  line: ["line", { x1: 2, x2: 20, y1: 7, y2: 7 }],
  interval: ["line", { x1: 2, x2: 20, y1: 7, y2: 7 }],
  dot: ["circle", { cx: 11, cy: 7, r: 5.5 }],
  bar: ["rect", { x: 6, y: 2, width: 11, height: 11, rx: 2 }],
  won: ["rect", { x: 3, y: 1, width: 16, height: 12 }],
  lost: ["rect", { x: 3, y: 1, width: 16, height: 12 }],
  worst: ["path", { d: diamond, transform: "translate(11 7)" }],
};

/** Fills a legend with entries of [style, text], and skips those that are false. */
function fillLegend(legend, entries) {
  for (const [style, text] of entries.filter(Boolean)) {
    const entry = legend.append("span");
    const [tag, shape] = SWATCHES[style.split(" ")[0]];
    const swatch = entry.append("svg").attr("width", 22).attr("height", 14).attr("aria-hidden", true);
    mark(swatch, tag, { ...shape, class: style });
    entry.append("span").text(text);
  }
}

const addLegend = (host, entries) => fillLegend(host.append("p").attr("class", "legend"), entries);

/** Adds a large figure with its caption, and how it compares, if it does. */
function addTile(host, caption, figure, comparison) {
  const tile = host.append("div");
  tile.append("span").text(caption);
  tile.append("strong").text(figure);
  if (comparison) tile.append("span").attr("class", "change").text(comparison);
  return tile;
}

function fillSelect(selector, names, chosen = 0) {
  const select = d3.select(selector);
  select
    .selectAll("option")
    .data(names)
    .join("option")
    .attr("value", (_, i) => i)
    .text(String);
  return select.property("value", chosen);
}

/** Returns the step that a key asks for: -1, 1, or 0 if it is no arrow. */
const arrowStep = (event) => ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 })[event.key] ?? 0;

const clamped = (index, length) => Math.max(0, Math.min(length - 1, index));
