// The sliders that say how much each objective matters, and the option that they lead to.

const TICKS = 100;
const SEARCH_TRIES = 3000;

/** Returns the index of the option with the best weighted sum. Objectives are scaled as `--preference` scales them. */
function preferred(options, weights) {
  // An ignored objective still breaks ties, so that a dominated option never wins.
  const factors = objectives.map(
    ({ maximized }, k) => ((maximized ? -1 : 1) * Math.max(weights[k], 1e-7)) / report.units[k],
  );
  return d3.minIndex(options, (option) =>
    d3.sum(report.rule === "robust" ? option.worst : option.point, (value, k) => value * factors[k]),
  );
}

/** Returns weights in the middle of those that lead to an option, if any do. */
function weightsFor(options, index) {
  const draw = d3.randomExponential.source(d3.randomLcg(1))(1);
  const tries =
    objectives.length === 2
      ? d3.range(TICKS + 1).map((tick) => [TICKS - tick, tick])
      : d3.range(SEARCH_TRIES / Math.sqrt(options.length)).map(() => inTicks(objectives.map(() => draw() ** 2)));
  const leading = tries.filter((weights) => preferred(options, weights) === index);
  return leading.length > 0 ? inTicks(d3.transpose(leading).map((column) => d3.mean(column))) : null;
}

const inTicks = (weights) => weights.map((weight) => (TICKS * weight) / d3.sum(weights));

/** Adds one slider between two objectives, or else one for each. Returns what shows a set of weights on them. */
function addSliders(fieldset, onInput) {
  const paired = objectives.length === 2;
  const caption = (k, withShare) => {
    const text = fieldset.append("span").text(objectives[k].name);
    if (withShare) text.append("output");
  };
  const slider = (name) => fieldset.append("input").attr("type", "range").attr("max", TICKS).attr("aria-label", name);
  if (paired) {
    caption(0, true);
    slider(`From ${objectives[0].name} to ${objectives[1].name}`);
    caption(1, true);
  } else {
    objectives.forEach((objective, k) => {
      caption(k, false);
      slider(objective.name);
      fieldset.append("output");
    });
  }
  const inputs = fieldset.selectAll("input").on("input", () => {
    const values = inputs.nodes().map((input) => input.valueAsNumber);
    onInput(paired ? [TICKS - values[0], values[0]] : values);
  });
  return (weights) => {
    const shares = weights.map((weight) => share(d3.sum(weights) ? weight / d3.sum(weights) : 1 / weights.length));
    inputs.property("value", (_, k) => weights[paired ? 1 : k]);
    inputs.attr("aria-valuetext", objectives.map(({ name }, k) => `${name} ${shares[k]}`).join(", "));
    fieldset.selectAll("output").text((_, k) => shares[k]);
  };
}
