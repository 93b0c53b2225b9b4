// A decision beside another, in the form that suits the problem.

const MOST_CHIPS = 12;
const MOST_TABLE_ROWS = 300;

const nameOf = (variable) => report.scene.names[variable];

/** Returns a map from each variable that is not 0 to its amount. */
const amountsOf = (decision) =>
  new Map(decision.variables.map((variable, i) => [variable, decision.amounts?.[i] ?? 1]));

/**
 * Draws a decision. The view has `own` and maybe `rival`, each with a `name` and a `decision`; the instance's `setting`;
 * `others`, which are all its decisions; and whether its costs are `predicted`.
 */
function drawDecision(host, view) {
  const own = amountsOf(view.own.decision);
  const rival = view.rival ? amountsOf(view.rival.decision) : own;
  const added = [...own.keys()].filter((variable) => !rival.has(variable));
  const dropped = [...rival.keys()].filter((variable) => !own.has(variable));
  const kind = own.size + rival.size === 0 ? "table" : report.scene.kind;
  const draw = { slots: drawSlots, packing: drawPacking, route: drawRoute, table: drawAmounts }[kind];

  draw(host, view, { own, rival, added, dropped });
  if (view.rival && report.scene.binary) listChanges(host, view.rival.name, added, dropped);
  if (own.size < view.own.decision.size) {
    const size = count(view.own.decision.size, "variable");
    host.append("p").attr("class", "note").text(`Only the first ${own.size} of this decision's ${size} fit this page.`);
  }
}

function listChanges(host, rivalName, added, dropped) {
  const line = host.append("p").attr("class", "changes");
  const same = added.length + dropped.length === 0;
  const say = (text, style = "hint") => line.append("span").attr("class", style).text(text);
  say(same ? `The same as ${rivalName}.` : `Against ${rivalName}, it`);
  for (const [variables, verb, style] of [
    [added, "adds", "chip"],
    [dropped, "drops", "chip rival"],
  ]) {
    if (variables.length > 0) say(verb);
    const names = report.scene.ends ? describeLegs(variables) : variables.map(nameOf);
    names.slice(0, MOST_CHIPS).forEach((name) => say(name, style));
    if (names.length > MOST_CHIPS) say(`and ${names.length - MOST_CHIPS} more`);
  }
}

/** Any decision as a table, with what differs first. */
function drawAmounts(host, view, { own, rival }) {
  const gap = (variable) => (own.get(variable) ?? 0) - (rival.get(variable) ?? 0);
  const variables = d3.sort(d3.union(own.keys(), rival.keys()), (variable) => gap(variable) === 0, Number);
  if (variables.length === 0) {
    host.append("p").text("This decision takes nothing.");
    return;
  }
  const { binary } = report.scene;
  const amounts = [...own.values(), ...rival.values()];
  const format = formatFor(amounts);
  const length = d3.scaleLinear([0, d3.max(amounts, Math.abs)], ["0%", "100%"]);
  const cell = (value) => (value === undefined ? "–" : binary ? "✓" : format(value));
  const signed = (value) => (value === 0 ? "" : (value > 0 ? "+" : "−") + format(Math.abs(value)));
  const frame = host.append("div").attr("class", "scroll").attr("tabindex", 0);
  const table = frame.attr("role", "group").attr("aria-label", "The decision").append("table");
  const header = ["variable", view.own.name, ...(view.rival ? [view.rival.name, "change"] : [])];
  table.append("thead").append("tr").selectAll("th").data(header).join("th").text(capitalised);
  const body = table.append("tbody");
  for (const variable of variables.slice(0, MOST_TABLE_ROWS)) {
    const cells = [cell(own.get(variable)), cell(rival.get(variable)), signed(gap(variable))];
    const row = body.append("tr");
    row.append("th").attr("scope", "row").text(nameOf(variable));
    row
      .selectAll("td")
      .data(cells.slice(0, header.length - 1))
      .join("td")
      .text(String);
    if (!binary)
      row
        .select("td")
        .attr("class", "gauge")
        .style("--length", length(Math.abs(own.get(variable) ?? 0)));
  }
  if (variables.length > MOST_TABLE_ROWS) {
    host
      .append("p")
      .attr("class", "hint")
      .text(`The first ${MOST_TABLE_ROWS} of ${count(variables.length, "variable")}.`);
  }
}
