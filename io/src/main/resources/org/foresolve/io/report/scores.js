// The page of `evaluate` and `compare`: which method is in focus, and the controls that change what is shown.

const valueOf = (selector) => Number(d3.select(selector).property("value"));
const inspectable = report.entrants.filter((entrant) => entrant.hindsights.length > 0);
const focused = () => inspectable[valueOf("#focus")];

function drawTime() {
  const reach = valueOf("#smoothing");
  const span = Math.round(((2 * reach + 1) * report.instances) / report.periods.length);
  d3.select("#window").text(count(span, "instance"));
  drawRegrets(emptied("#regrets"), focused(), reach);
}

/** Shows what one decision of the entrant in focus came to, in the user's own units. */
function drawOutcomes(host, focus) {
  const baseline = report.entrants.find((entrant) => entrant.name === report.baseline);
  objectives.forEach(({ name }, k) => {
    const [own, average] = [focus.realised[k], baseline.realised[k]];
    const format = formatFor([own, average]);
    const against = focus === baseline ? null : `${change(own, average, format)} against the average`;
    addTile(host, `${focus.name}: mean ${name}`, format(own), against);
  });
}

function drawPage() {
  const focus = focused();
  reveal("#robustness", focus.sweep.length > 0);
  reveal("#learning", focus.curves.length > 0);

  drawRanges(
    emptied("#ranking"),
    d3.sort(report.entrants, (entrant) => entrant.value),
    {
      format: report.absolute ? amount : percent,
      percent: !report.absolute,
      fromZero: true,
      selected: focus,
      onPick: (entrant) => {
        if (inspectable.includes(entrant)) d3.select("#focus").property("value", inspectable.indexOf(entrant));
        drawPage();
      },
    },
  );
  const inPoints = (value) => value && 100 * value;
  const features = report.features.map(({ name, value, low, high }) => ({
    name,
    value: inPoints(value),
    low: inPoints(low),
    high: inPoints(high),
  }));
  drawRanges(emptied("#features"), features, { format: d3.format("+,.2f"), fromZero: true });
  drawOutcomes(emptied("#outcomes"), focus);
  drawTime();
  drawHindsights(emptied("#hindsights"), focus.hindsights, [valueOf("#x-objective"), valueOf("#y-objective")]);
  if (focus.sweep.length > 0) drawSweep(emptied("#sweep"), focus);
  drawCurves(emptied("#curves"), focus.curves);
}

/** Keeps the two axes on different objectives. */
function pickAxis(changed, other) {
  if (valueOf(changed) === valueOf(other)) d3.select(other).property("value", valueOf(changed) === 0 ? 1 : 0);
  drawPage();
}

function start() {
  const names = objectives.map(({ name }) => name);
  const firstLearner = inspectable.findIndex(({ name }) => name !== report.baseline);
  const periods = report.periods.length;
  reveal("#picker", inspectable.length > 1);
  reveal("#importance", report.features.length > 0);
  reveal("#time", periods > 1);
  for (const part of ["#axes", "#projection"]) reveal(part, objectives.length > 2);

  fillSelect(
    "#focus",
    inspectable.map(({ name }) => name),
    Math.max(0, firstLearner),
  ).on("change", drawPage);
  fillSelect("#x-objective", names, 0).on("change", () => pickAxis("#x-objective", "#y-objective"));
  fillSelect("#y-objective", names, 1).on("change", () => pickAxis("#y-objective", "#x-objective"));
  d3.select("#smoothing")
    .attr("max", Math.ceil(periods / 8))
    .property("value", Math.floor(periods / 30))
    .on("input", drawTime);
  keepDrawn(drawPage);
}

start();
