// A route or a round trip on its graph.

const MOST_NAMED_STOPS = 30;
const MOST_LISTED_STOPS = 5;
const MOST_DRAWN_NODES = 300;

const endsOf = (arc) => report.scene.ends[arc];

/** Returns the runs of nodes that some arcs lead through. A round trip is one run, which ends where it starts. */
function legsOf(arcs) {
  const next = new Map(arcs.map(endsOf));
  const starts = [...d3.difference(next.keys(), next.values())];
  return (starts.length > 0 ? starts : d3.sort(next.keys()).slice(0, 1)).map((start) => {
    const leg = [start];
    while (next.has(leg.at(-1)) && leg.length <= next.size) leg.push(next.get(leg.at(-1)));
    return leg;
  });
}

/** Returns some arcs in words, leg by leg. A lone arc may have a parallel one, so it brings its own name. */
function describeLegs(arcs) {
  return legsOf(arcs).map((leg) => {
    const stops = leg.map((node) => report.scene.map.nodes[node]);
    if (stops.length > MOST_LISTED_STOPS)
      return `${stops.toSpliced(2, stops.length - 3, "…").join(" → ")} (${count(stops.length - 1, "arc")})`;
    const name = nameOf(arcs.find((arc) => endsOf(arc)[0] === leg[0]));
    return stops.join(" → ") + (stops.length > 2 || name === stops.join(">") ? "" : ` (${name})`);
  });
}

/** Returns each node's place. The first route that is drawn settles the layout, so that the map keeps still. */
function placesFor(walk) {
  const { map } = report.scene;
  const size = map.nodes.length;
  return (map.layout ??=
    map.places ?? (map.dense ? circleLayout(size, walk) : stressLayout(size, map.streets, walk[0], walk.at(-1))));
}

function drawRoute(host, view, { own, dropped }) {
  const { map } = report.scene;
  const walk = legsOf([...own.keys()]).flat();
  const places = placesFor(walk);
  const alternatives = [...new Set(view.others.flatMap((decision) => decision.variables))].map(endsOf);
  const small = map.nodes.length <= MOST_DRAWN_NODES;
  const framed = small ? places : alternatives.flat().map((node) => places[node]);
  const { height, project } = frameMap(framed, widthOf(host));
  const points = places.map(project);
  const { svg, width } = canvas(host, height, `The route through ${walk.map((node) => map.nodes[node]).join(", ")}`);
  const trace = (pairs, style) =>
    mark(svg, "path", { d: pairs.map(([a, b]) => `M${points[a]}L${points[b]}`).join(""), class: `line ${style}` });
  const dots = (nodes, r, style) =>
    marks(svg, "circle", nodes, {
      cx: (node) => points[node][0],
      cy: (node) => points[node][1],
      r,
      class: `dot ${style}`,
    })
      .append("title")
      .text((node) => map.nodes[node]);

  host.classed("route", true);
  trace(map.streets, "street");
  if (!map.dense) trace(alternatives, "option");
  if (small) dots(d3.range(places.length), 2.5, "node");
  marks(svg, "path", legsOf(dropped), {
    d: d3.line(
      (node) => points[node][0],
      (node) => points[node][1],
    ),
    class: "line rival",
  });
  trace([...own.keys()].map(endsOf), "own");
  const termini = [...new Set([walk[0], walk.at(-1)])];
  const named = walk.length <= MOST_NAMED_STOPS ? [...d3.union(termini, walk)] : termini;
  dots(named, 3.5, "stop");
  dots(termini, 7, "own");
  const roles = termini.length > 1 ? ["from ", "to "] : [];
  const write = labeller(svg, width);
  named.forEach((node, i) => {
    const name = shortened((roles[i] ?? "") + map.nodes[node], 130);
    write(points[node][0], points[node][1] - 11, name, i < termini.length ? "halo title" : "halo");
  });
  addLegend(host, [
    ["line own", view.own.name],
    dropped.length > 0 && ["line rival", `only in ${view.rival.name}`],
    view.others.length > 2 && !map.dense && ["line option", "other options"],
  ]);
  const remarks = [
    !map.places && "Not to scale: the nodes have no coordinates.",
    map.cut && "Only the arcs near the routes are drawn.",
  ];
  host.append("p").attr("class", "hint").text(remarks.filter(Boolean).join(" "));
}

/** Returns a height, and a projection that fits some places in without distorting them. */
function frameMap(places, width) {
  const margin = 24;
  const [across, down] = [0, 1].map((axis) => d3.extent(places, (place) => place[axis]));
  const scale = Math.min((width - 2 * margin) / (across[1] - across[0]), 340 / (down[1] - down[0]), 1e6);
  const height = Math.max(200, scale * (down[1] - down[0]) + 2 * margin);
  const centred = (value, extent, length) => Math.round(10 * (length / 2 + scale * (value - d3.mean(extent)))) / 10;
  return { height, project: ([x, y]) => [centred(x, across, width), centred(y, down, height)] };
}
