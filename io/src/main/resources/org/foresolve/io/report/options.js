// The page of `decide` and `front`: what is selected, and the controls that change it.

const state = { instance: 0, option: 0, weights: objectives.map(() => TICKS / 2), weighed: true };
const currentOptions = () => report.instances[state.instance].options;
let showWeights;

function pickInstance(index) {
  state.instance = clamped(index, report.instances.length);
  weigh(state.weights);
}

function weigh(weights) {
  Object.assign(state, { weights, option: preferred(currentOptions(), weights), weighed: true });
  drawPage();
}

function pickOption(index) {
  state.option = clamped(index, currentOptions().length);
  const weights = weightsFor(currentOptions(), state.option);
  Object.assign(state, { weights: weights ?? state.weights, weighed: weights !== null });
  drawPage();
}

/** Returns the option before this one along the trade-off or, with more objectives, the nearest one. */
function neighbourOf(options, index) {
  if (objectives.length <= 2) return options[index - 1] ?? options[index + 1];
  const distance = (other) =>
    Math.hypot(...other.point.map((value, k) => (value - options[index].point[k]) / report.units[k]));
  return d3.least(options.toSpliced(index, 1), distance);
}

function drawPage() {
  const instance = report.instances[state.instance];
  const { options } = instance;
  const view = {
    options,
    own: options[state.option],
    rival: neighbourOf(options, state.option),
    formats: objectives.map((_, k) => formatFor(options.map((option) => option.point[k]))),
    zoomed: d3.select("#uncertainty").property("checked"),
    onPick: (option) => pickOption(options.indexOf(option)),
  };
  const named = (option) =>
    option && { name: instance.total > 1 ? `option ${option.number}` : "the decision", decision: option.decision };

  drawControls(instance, view);
  if (!d3.select("#tradeoff").property("hidden")) drawTradeoff(view);
  drawFigures(emptied("#figures"), view);
  drawDecision(emptied("#picture"), {
    own: named(view.own),
    rival: named(view.rival),
    others: options.map((option) => option.decision),
    setting: instance.setting,
    predicted: report.predicted,
  });
  drawChoices(d3.select("#choices"), view);
}

function drawControls(instance, view) {
  const steps = (name, index, length) => {
    d3.select(`#previous-${name}`).attr("aria-disabled", index === 0);
    d3.select(`#next-${name}`).attr("aria-disabled", index === length - 1);
  };
  const several = instance.total > 1;
  steps("instance", state.instance, report.instances.length);
  steps("option", state.option, view.options.length);
  d3.select("#instance").property("value", state.instance);
  d3.select("#option-name").text(several ? `Option ${view.own.number} of ${instance.total}` : "The decision");
  d3.select("#preference").classed("idle", !state.weighed || !several);
  showWeights(state.weights);
  const remarks = [
    !several && "There is only one option for this instance.",
    !state.weighed && objectives.length > 1 && "The weights do not lead to this option; it was picked directly.",
    several &&
      report.rule === "hedged" &&
      "These options are hedged: one that looks worse here is kept in case the forecast is wrong.",
    instance.partial && "This front is not exact: there may be more points.",
    view.options.length < instance.total &&
      `A sample of ${view.options.length} of the ${count(instance.total, "option")} is shown.`,
  ];
  d3.select("#remarks").text(remarks.filter(Boolean).join(" "));
}

function drawTradeoff(view) {
  const { own, rival } = view;
  const flat = objectives.length === 2;
  [drawSingle, drawScatter, drawParallel][Math.min(objectives.length, 3) - 1](emptied("#plot"), view);
  fillLegend(emptied("#plot-legend"), [
    ["dot own", "selected"],
    rival && objectives.length > 1 && [flat ? "dot rival" : "line rival", "its neighbour"],
    own.low && [objectives.length > 1 ? "interval own" : "line own", "80% interval"],
    own.worst && ["worst own", "worst case"],
  ]);
}

/** With one objective, options are alternatives of which the best is not known yet. */
function drawSingle(host, { options, own, formats, onPick }) {
  const rows = listed({ options, own }).map((option) => ({
    option,
    name: `Option ${option.number}`,
    value: option.point[0],
    low: option.low?.[0],
    high: option.high?.[0],
    worst: option.worst?.[0],
  }));
  drawRanges(host, rows, {
    format: formats[0],
    selected: rows.find((row) => row.option === own),
    onPick: (row) => onPick(row.option),
  });
}

function start() {
  const choice = report.instances.some((instance) => instance.total > 1);
  reveal("#picker", report.predicted || report.instances.length > 1);
  reveal("#zoom", report.predicted && objectives.length > 1);
  reveal("#preference", objectives.length > 1);
  reveal("#tradeoff", choice || report.instances.some((instance) => instance.partial));
  reveal("#stepper", choice);
  reveal("#list", choice && objectives.length > 1);
  d3.select("#tradeoff h2").text(
    objectives.length === 1
      ? "The alternatives"
      : objectives.length > 2
        ? "The trade-off (better is up)"
        : "The trade-off",
  );

  showWeights = addSliders(d3.select("#preference"), weigh);
  fillSelect(
    "#instance",
    report.instances.map(({ name }) => name),
  ).on("change", (event) => pickInstance(Number(event.target.value)));
  for (const [direction, step] of [
    ["previous", -1],
    ["next", 1],
  ]) {
    d3.select(`#${direction}-instance`).on("click", () => pickInstance(state.instance + step));
    d3.select(`#${direction}-option`).on("click", () => pickOption(state.option + step));
  }
  d3.select("#uncertainty").on("change", drawPage);
  d3.select("#plot").on("keydown", (event) => {
    if (arrowStep(event) === 0) return;
    event.preventDefault();
    pickOption(state.option + arrowStep(event));
  });
  state.option = preferred(currentOptions(), state.weights);
  keepDrawn(drawPage);
}

start();
