// Options with three or more objectives, as lines across parallel axes. Better is always up.

/** Draws the same view as `drawScatter`. */
function drawParallel(host, view) {
  const { options, own, rival } = view;
  const [top, bottom] = [44, 300];
  const { svg, width } = canvas(host, bottom + 24, "The options across all objectives");
  const x = d3.scalePoint(d3.range(objectives.length), [0, width]).padding(0.35);
  const ys = objectives.map(({ maximized }, k) => {
    const [least, most] = d3.extent(valuesToFit(view, k));
    return d3.scaleLinear(maximized ? [most, least] : [least, most], [top, bottom]).clamp(true);
  });
  const line = d3.line(
    (_, k) => x(k),
    (value, k) => ys[k](value),
  );
  const trace = (some, style) => marks(svg, "path", some, { d: (option) => line(option.point), class: style });

  objectives.forEach((objective, k) => {
    const [best, worst] = ys[k].domain().map(view.formats[k]);
    const room = Math.min(x.step(), 2 * x(0));
    mark(svg, "line", { x1: x(k), x2: x(k), y1: top, y2: bottom, class: "axis" });
    label(svg, x(k), 12, shortened(objective.name, room), "middle", "title").append("title").text(objective.name);
    label(svg, x(k), top - 12, best, "middle");
    label(svg, x(k), bottom + 20, worst, "middle");
    if (own.low) mark(svg, "path", { d: `M${x(k)},${ys[k](own.low[k])}V${ys[k](own.high[k])}`, class: "interval own" });
  });
  trace(options, "line option").attr("opacity", Math.min(1, 5 / Math.sqrt(options.length)));
  trace(rival ? [rival] : [], "line rival");
  trace([own], "line own");
  if (own.worst && !view.zoomed) {
    marks(svg, "path", own.worst, {
      d: diamond,
      transform: (value, k) => `translate(${x(k)} ${ys[k](value)})`,
      class: "worst own",
    });
  }
  marks(svg, "circle", own.point, { cx: (_, k) => x(k), cy: (value, k) => ys[k](value), r: 6, class: "dot own" });

  svg.style("cursor", "pointer").on("click", (event) => {
    const [left, height] = d3.pointer(event);
    const between = d3.scaleLinear(x.domain().map(x), x.domain()).clamp(true)(left);
    const heightOf = (option) => d3.piecewise(option.point.map((value, k) => ys[k](value)))(between / (ys.length - 1));
    view.onPick(d3.least(options, (option) => Math.abs(heightOf(option) - height)));
  });
}
