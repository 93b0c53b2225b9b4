// Line charts, with a readout for the pointer and the arrow keys.

/**
 * Draws series over the same x values. Each has a `name`, a `style` and `points` of [x, y], and may be `dotted` with
 * markers. The axes are as for `axes`, and `up.exact` formats the readout.
 */
function drawLines(host, height, series, across, up) {
  const frame = host.append("div").attr("class", "chart").attr("tabindex", 0).attr("role", "group");
  frame.attr("aria-label", `${up.title}. The arrow keys read out its values.`);
  const plot = axes(frame, height, across, up);
  const { area, x, y } = plot;
  const line = d3
    .line(
      ([a]) => x(a),
      ([, b]) => y(b),
    )
    .defined(([, b]) => Number.isFinite(b));
  marks(area, "path", series.toReversed(), { d: (own) => line(own.points), class: (own) => `line ${own.style}` });
  addReadout(frame, plot, series, across, up);
  return plot;
}

function addReadout(frame, { svg, area, x, y }, series, across, up) {
  const stops = series[0].points.map(([value]) => value);
  const cursor = mark(area, "line", { y1: y.range()[0], y2: y.range()[1], class: "axis", visibility: "hidden" });
  const readout = frame.append("div").attr("class", "readout").attr("aria-live", "polite").property("hidden", true);
  let shown = 0;
  const show = (index) => {
    shown = clamped(index, stops.length);
    const [left, width] = [x(stops[shown]), widthOf(frame)];
    const values = series.map((own) => `${own.name}: ${up.exact(own.points[shown][1])}`);
    cursor.attr("transform", `translate(${left})`).attr("visibility", null);
    readout.property("hidden", false).text([across.exact(stops[shown]), ...values].join("\n"));
    readout.style("left", left < width / 2 ? `${left + 10}px` : null);
    readout.style("right", left < width / 2 ? null : `${width - left + 10}px`);
  };
  svg.on("pointermove pointerdown", (event) => show(d3.bisectCenter(stops, x.invert(d3.pointer(event)[0]))));
  frame.on("keydown", (event) => {
    if (arrowStep(event) === 0) return;
    event.preventDefault();
    show(shown + arrowStep(event));
  });
  frame.on("mouseleave blur", () => {
    cursor.attr("visibility", "hidden");
    readout.property("hidden", true);
  });
}

/** Returns a domain from 0 to a little above the series. */
const fromZero = (series) => [
  0,
  1.05 *
    d3.max(
      series.flatMap((own) => own.points),
      ([, value]) => value,
    ) || 1,
];
