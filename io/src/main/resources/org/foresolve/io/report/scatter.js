// Options with two objectives, as points.

/** With more options than this, only the selected one shows its number, interval and worst case. */
const MOST_DETAILED = 12;

/** Returns the values of an objective that a plot has to hold. */
function valuesToFit({ options, zoomed }, k) {
  return options
    .flatMap((option) => (zoomed ? [option.point] : [option.point, option.low, option.high, option.worst]))
    .map((values) => values?.[k]);
}

/** Draws a view, which has `options`, the `own` and maybe a `rival` one, whether it is `zoomed`, and `onPick`. */
function drawScatter(host, view) {
  const { options, own, rival } = view;
  const axis = (k) => ({ title: axisTitle(objectives[k]), domain: padded(valuesToFit(view, k), 0.1) });
  const width = widthOf(host);
  const { svg, area, x, y } = axes(host, width < 400 ? 290 : 380, axis(0), axis(1));
  const place = (values) => [x(values[0]), y(values[1])];
  const few = options.length <= MOST_DETAILED;
  const detailed = few ? d3.sort(options, (option) => option === own) : [own];
  const styled = (style) => (option) => `${style} ${option === own ? "own" : ""}`;
  const centre = { cx: (option) => x(option.point[0]), cy: (option) => y(option.point[1]) };

  if (own.low) {
    const cross = ({ point, low, high }) =>
      `M${x(low[0])},${y(point[1])}H${x(high[0])}M${x(point[0])},${y(low[1])}V${y(high[1])}`;
    marks(area, "path", detailed, { d: cross, class: styled("interval") });
  }
  if (own.worst) {
    mark(area, "path", { d: `M${place(own.point)}L${place(own.worst)}`, class: "line dotted" });
    marks(area, "path", detailed, {
      d: diamond,
      transform: (option) => `translate(${place(option.worst)})`,
      class: styled("worst"),
    });
  }
  marks(area, "circle", options, {
    ...centre,
    r: few ? 5 : options.length < 100 ? 3 : 2,
    class: few ? "dot option" : "dot option crowded",
  });
  marks(area, "circle", rival ? [rival] : [], { ...centre, r: 6, class: "dot rival" });
  marks(area, "circle", [own], { ...centre, r: 8, class: "dot own" });

  const write = labeller(area, width);
  for (const option of detailed.toReversed()) {
    const [left, top] = place(option.point);
    write(left + 14, top - 8, String(option.number), option === own ? "halo title" : "halo");
  }
  svg.style("cursor", "pointer").on("click", (event) => {
    const [left, top] = d3.pointer(event);
    view.onPick(d3.least(options, (option) => Math.hypot(x(option.point[0]) - left, y(option.point[1]) - top)));
  });
}
