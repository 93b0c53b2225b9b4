// The options' figures as text: tiles for the selected one, and a table of those around it.

const MOST_LISTED = 9;

/** Returns the options around the selected one. */
function listed({ options, own }) {
  const first = clamped(options.indexOf(own) - (MOST_LISTED - 1) / 2, options.length - MOST_LISTED + 1);
  return options.slice(first, first + MOST_LISTED);
}

const intervalOf = (option, k, format) => `${format(option.low[k])} to ${format(option.high[k])}`;

function drawFigures(host, { own, rival, formats }) {
  objectives.forEach((objective, k) => {
    const format = formats[k];
    const against = rival && `${change(own.point[k], rival.point[k], format)} against option ${rival.number}`;
    const tile = addTile(host, objective.name, format(own.point[k]), against);
    if (own.low) tile.append("span").text(`80% interval ${intervalOf(own, k, format)}`);
    if (own.worst) tile.append("span").text(`worst case ${format(own.worst[k])}`);
  });
}

function drawChoices(table, { options, own, formats, onPick }) {
  const header = table.select("thead").text("").append("tr");
  header.append("th").text("Option");
  objectives.forEach(({ name }) =>
    header
      .append("th")
      .text(name)
      .append("small")
      .text(own.low && "80% interval"),
  );

  // Rows are kept from one drawing to the next, so that the keyboard's focus stays where it is.

  const rows = table
    .select("tbody")
    .selectAll("tr")
    .data(listed({ options, own }), (option) => option.number)
    .join((enter) => enter.append("tr").call((row) => row.append("th").attr("scope", "row").append("button")))
    .classed("selected", (option) => option === own)
    .on("click", (_, option) => onPick(option));
  rows
    .select("button")
    .text((option) => option.number)
    .attr("aria-label", (option) => `Option ${option.number}`)
    .attr("aria-pressed", (option) => option === own);
  rows.each(function (option) {
    const cells = d3.select(this).selectAll("td").data(formats).join("td");
    cells.text((format, k) => format(option.point[k]));
    if (option.low) cells.append("small").text((format, k) => intervalOf(option, k, format));
    if (option.worst) cells.append("small").text((format, k) => `worst ${format(option.worst[k])}`);
  });
}
