// Regret over time and against radius, and learning curves.

/** Returns the entrants as series: the one in focus, then the baseline, then the rest. */
function inFocus(focus, entrants, pointsOf) {
  const style = (entrant) => (entrant === focus ? "own" : entrant.name === report.baseline ? "rival" : "");
  const series = entrants.map((entrant) => ({ name: entrant.name, style: style(entrant), points: pointsOf(entrant) }));
  return d3.sort(series, (own) => ["own", "rival", ""].indexOf(own.style));
}

function addSeriesLegend(host, series) {
  const rest = series.filter((own) => !own.style);
  const named = series.filter((own) => own.style).map((own) => [`line ${own.style}`, own.name]);
  addLegend(host, [...named, rest.length > 0 && ["line", rest.length === 1 ? rest[0].name : "other methods"]]);
}

/** Draws each period's mean with so many periods on either side of it. */
function drawRegrets(host, focus, reach) {
  const smoothed = ({ regrets }) =>
    regrets.map((_, i) => [i, d3.mean(regrets.slice(Math.max(0, i - reach), i + reach + 1)) ?? null]);
  const series = inFocus(focus, report.entrants, smoothed);
  const period = (index) => report.periods[index];
  const last = report.periods.length - 1;
  const room = Math.min(130, CHARACTER * d3.max(report.periods, (name) => name.length));
  const ticks = d3.quantize(d3.interpolateRound(0, last), Math.max(2, Math.floor(widthOf(host) / (1.5 * room + 30))));
  const across = {
    title: "instance",
    domain: [0, last],
    ticks,
    format: (index) => shortened(period(index), room),
    exact: period,
  };
  drawLines(host, 280, series, across, {
    title: report.metric,
    domain: fromZero(series),
    percent: !report.absolute,
    exact: report.absolute ? amount : percent,
  });
  addSeriesLegend(host, series);
}

function drawSweep(host, focus) {
  const k = d3.maxIndex(focus.sweep.at(-1).radii);
  const pointsOf = (figure) => (entrant) => entrant.sweep.map((at) => [at.radii[k], at[figure]]);
  const [own, ...others] = inFocus(
    focus,
    report.entrants.filter((entrant) => entrant.sweep.length > 0),
    pointsOf("adversary"),
  );
  const noise = { name: `${focus.name}, moved at random`, style: "front", points: pointsOf("noise")(focus) };
  const bound = { name: `${focus.name}, proven bound`, style: "dotted", points: pointsOf("bound")(focus) };
  const measured = [{ ...own, name: `${focus.name}, against the adversary` }, noise, ...others];
  // A loose bound would flatten what was measured, so it may leave the chart.
  const top = Math.min(fromZero([bound, ...measured])[1], 2 * fromZero(measured)[1]);
  const title = objectives.length > 1 ? `radius of ${objectives[k].name}; the others grow with it` : "radius";
  const across = { title, domain: [0, own.points.at(-1)[0] || 1], exact: (radius) => `radius ${amount(radius)}` };
  const series = measured.toSpliced(2, 0, bound);
  const { area, x, y } = drawLines(host, 280, series, across, {
    title: "regret",
    domain: [0, top],
    percent: !report.absoluteSweep,
    exact: report.absoluteSweep ? amount : percent,
  });
  marks(area, "circle", own.points, {
    cx: ([radius]) => x(radius),
    cy: ([, regret]) => y(regret),
    r: 5,
    class: "dot own",
  });
  addSeriesLegend(host, series);
}

function drawCurves(host, curves) {
  host
    .selectAll("div")
    .data(curves)
    .join("div")
    .attr("class", "panel")
    .each(function ({ name, points, kept }) {
      const across = {
        title: "epoch",
        domain: d3.extent(points, ([epoch]) => epoch),
        whole: true,
        exact: (epoch) => `epoch ${epoch}`,
      };
      const up = { title: name, domain: padded(points.map(([, value]) => value)), exact: amount };
      const { area, x, y } = drawLines(
        d3.select(this),
        200,
        [{ name: "validation", style: "own", points }],
        across,
        up,
      );
      mark(area, "circle", { cx: x(kept[0]), cy: y(kept[1]), r: 6, class: "dot own" });
    });
}
