// What was offered for an instance, against what was possible.

/** Draws a typical and the worst instance. With several objectives, `pair` names the two that are shown. */
function drawHindsights(host, hindsights, pair) {
  host
    .selectAll("div")
    .data(report.instances > 1 ? hindsights : hindsights.slice(0, 1))
    .join("div")
    .attr("class", "panel")
    .each(function (hindsight, i) {
      const panel = d3.select(this);
      const heading = panel.append("div");
      heading.append("h3").text(`${i === 0 ? "A typical instance" : "The worst instance"}: ${hindsight.name}`);
      const caption = heading.append("p").attr("class", "hint");
      const format = report.absoluteOptions ? amount : percent;
      const regret = `${capitalised(report.optionsMetric)} ${format(hindsight.regret)}`;
      if (objectives.length === 1) {
        const [offered, best] = [hindsight.offered[0][0], hindsight.front[0][0]];
        const format = formatFor([offered, best]);
        caption.text(`${regret}: ${objectives[0].name} ${format(offered)} against ${format(best)}`);
        drawAgainstOptimum(panel, hindsight);
      } else {
        const sampled =
          hindsight.front.length < hindsight.total ? `, of which ${hindsight.front.length} are shown` : "";
        caption.text(`${regret}; the front has ${count(hindsight.total, "point")}${sampled}`);
        drawLostVolume(panel, hindsight, pair);
      }
    });
}

function drawAgainstOptimum(panel, { decision, optimum, setting }) {
  drawDecision(panel, {
    own: { name: "the decision", decision },
    rival: { name: "the optimum", decision: optimum },
    others: [decision, optimum],
    setting,
  });
}

function drawLostVolume(panel, { front, offered, reference }, pair) {
  const axis = (k) => ({
    title: axisTitle(objectives[k]),
    domain: domainUpTo(
      reference[k],
      [...front, ...offered].map((point) => point[k]),
    ),
  });
  const { svg, area, x, y } = axes(panel, 320, axis(pair[0]), axis(pair[1]));
  const place = (point) => [x(point[pair[0]]), y(point[pair[1]])];
  const centre = { cx: (point) => place(point)[0], cy: (point) => place(point)[1] };
  const region = (points) => `M${staircase(points, reference, pair).map(place).join("L")}Z`;

  const hatch = svg.append("pattern").attr("id", "hatch").attr("width", 5).attr("height", 5);
  hatch.attr("patternUnits", "userSpaceOnUse").attr("patternTransform", "rotate(45)");
  mark(hatch, "line", { x1: 2, x2: 2, y2: 5, class: "hatch" });
  mark(area, "path", { d: region([...front, ...offered]), class: "lost" });
  mark(area, "path", { d: region(offered), class: "won" });
  marks(area, "circle", offered, { ...centre, r: offered.length > 30 ? 4 : 7, class: "dot own" });
  marks(area, "circle", front, { ...centre, r: front.length > 40 ? 1.5 : 2.5, class: "dot front" });
  addLegend(panel, [
    ["dot front", "true front"],
    ["dot own", "offered"],
    ["won", "covered"],
    ["lost", "lost"],
  ]);
}

/** Takes the reference in, so that areas are true to scale, unless it lies so far off that the points would merge. */
function domainUpTo(reference, values) {
  const span = (some) => d3.max(some) - d3.min(some);
  const all = [...values, reference];
  return span(values) > 0 && span(all) > 8 * span(values) ? padded(values, 0.3) : padded(all);
}

/** Returns the corners of the region that some points dominate in two objectives, up to the reference. */
function staircase(points, reference, [a, b]) {
  const cost = (point, k) => (objectives[k].maximized ? -point[k] : point[k]);
  const corners = [];
  let level = reference;
  for (const point of d3.sort(points, (point) => cost(point, a))) {
    if (cost(point, a) < cost(reference, a) && cost(point, b) < cost(level, b)) {
      corners.push(level.with(a, point[a]), point);
      level = point;
    }
  }
  return [...corners, level.with(a, reference[a]), reference];
}
