// Named values with their intervals, a row for each.

/**
 * Draws rows of `name`, `value`, `low` and `high`, which may have a `remark` and a `worst` case. The settings are a
 * `format`, and optionally `percent`, `fromZero`, the `selected` row and what to do `onPick`.
 */
function drawRanges(host, rows, settings) {
  const values = rows.flatMap((row) => [row.value, row.low, row.high, row.worst]);
  const x = d3.scaleLinear(padded(settings.fromZero ? [0, ...values] : values, 0.02), [0, 100]);
  const at = (value) => x(value) + "%";
  const wanted = widthOf(host) < 400 ? 2 : 4;
  const ticks = x.ticks(wanted);

  const table = host.append("table").attr("class", "ranges");
  const body = table.append("tbody");
  for (const row of rows) {
    const style = row === settings.selected || !settings.onPick ? "own" : "";
    const line = body.append("tr").classed("selected", row === settings.selected);
    line.classed("pickable", Boolean(settings.onPick)).on("click", () => settings.onPick?.(row));
    line.append("th").attr("scope", "row").append("span").text(row.name);

    const track = line.append("td").attr("class", "track").append("svg").attr("role", "img");
    const bounded = Number.isFinite(row.low);
    track.attr("aria-label", bounded ? `${settings.format(row.low)} to ${settings.format(row.high)}` : "no interval");
    track.append("title").text(track.attr("aria-label"));
    marks(track.append("g").attr("class", "grid"), "line", ticks, { x1: at, x2: at, y1: -4, y2: 36 });
    if (settings.fromZero) mark(track, "line", { x1: at(0), x2: at(0), y1: -4, y2: 36, class: "axis" });
    if (bounded) mark(track, "line", { x1: at(row.low), x2: at(row.high), y1: 16, y2: 16, class: `line ${style}` });
    if (row.worst !== undefined) {
      mark(mark(track, "svg", { x: at(row.worst), y: 16 }), "path", { d: diamond, class: `worst ${style}` });
    }
    mark(track, "circle", { cx: at(row.value), cy: 16, r: style ? 6 : 5, class: `dot ${style}` });

    const figure = line.append("td").text(settings.format(row.value));
    if (row.remark) figure.append("small").text(row.remark);
  }

  const foot = table.append("tfoot").attr("aria-hidden", true).append("tr");
  foot.append("td");
  const scale = foot.append("td").attr("class", "track").append("svg");
  const format = x.tickFormat(wanted, settings.percent ? "%" : ",f");
  ticks.forEach((tick) => label(scale, at(tick), 18, format(tick), "middle"));
}
