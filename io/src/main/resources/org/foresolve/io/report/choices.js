// The options' figures as text: tiles for the selected one, and a table of those around it.

const MOST_LISTED = 12;

const intervalOf = (option, k, format) => `${format(option.low[k])} to ${format(option.high[k])}`;

function drawFigures(host, { own, rival, formats }) {
  objectives.forEach((objective, k) => {
    const format = formats[k];
    const tile = host.append("div");
    tile.append("span").text(objective.name);
    tile.append("strong").text(format(own.point[k]));
    if (rival) {
      const text = `${change(own.point[k], rival.point[k], format)} against option ${rival.number}`;
      tile.append("span").attr("class", "change").text(text);
    }
    if (own.low) tile.append("span").text(`80% interval ${intervalOf(own, k, format)}`);
    if (own.worst) tile.append("span").text(`worst case ${format(own.worst[k])}`);
  });
}

function drawChoices(table, { options, own, formats, onPick }) {
  const columns = objectives.flatMap(({ name }, k) =>
    [
      { name, text: (option) => formats[k](option.point[k]) },
      own.low && { name: "80% interval", text: (option) => intervalOf(option, k, formats[k]), aside: true },
      own.worst && { name: "worst case", text: (option) => formats[k](option.worst[k]), aside: true },
    ].filter(Boolean),
  );
  const header = table.select("thead").text("").append("tr");
  header.selectAll("th").data(["Option", ...columns.map(({ name }) => name)]).join("th").text(String);

  // Rows are kept from one drawing to the next, so that the keyboard's focus stays where it is.
  const first = clamped(options.indexOf(own) - MOST_LISTED / 2, options.length - MOST_LISTED + 1);
  const rows = table.select("tbody").selectAll("tr")
    .data(options.slice(first, first + MOST_LISTED), (option) => option.number)
    .join((enter) => enter.append("tr").call((row) => row.append("th").attr("scope", "row").append("button")))
    .classed("selected", (option) => option === own)
    .on("click", (_, option) => onPick(option));
  rows.select("button").text((option) => option.number)
    .attr("aria-label", (option) => `Option ${option.number}`)
    .attr("aria-pressed", (option) => option === own);
  rows.selectAll("td")
    .data((option) => columns.map((column) => ({ ...column, option })))
    .join("td")
    .classed("aside", (cell) => cell.aside)
    .text((cell) => cell.text(cell.option));
}
