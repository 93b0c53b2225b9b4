// A route or a round trip on its graph.

const MOST_NAMED_STOPS = 30;
const MOST_DRAWN_NODES = 300;

const endsOf = (arc) => report.scene.ends[arc];

/** Returns the nodes that some arcs lead through, in order. A round trip ends where it starts. */
function walkOf(arcs) {
  const next = new Map(arcs.map(endsOf));
  const entered = new Set(next.values());
  const walk = [[...next.keys()].find((node) => !entered.has(node)) ?? d3.min(next.keys())];
  while (next.has(walk.at(-1)) && walk.length <= next.size) walk.push(next.get(walk.at(-1)));
  return walk;
}

/** Returns each node's place. The first route that is drawn settles the layout, so that the map keeps still. */
function placesFor(walk) {
  const { map } = report.scene;
  const size = map.nodes.length;
  return (map.places ??= map.dense ? circleLayout(size, walk) : stressLayout(size, map.streets, walk[0], walk.at(-1)));
}

function drawRoute(host, view, { own, rival }) {
  const { map } = report.scene;
  const walk = walkOf([...own.keys()]);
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
    marks(svg, "circle", nodes, { cx: (node) => points[node][0], cy: (node) => points[node][1], r, class: `dot ${style}` })
      .append("title")
      .text((node) => map.nodes[node]);

  svg.attr("class", "route");
  trace(map.streets, "street");
  if (!map.dense) trace(alternatives, "");
  if (small) dots(d3.range(places.length), 2.5, "node");
  trace([...own.keys()].map(endsOf), "own");
  if (view.rival) {
    mark(svg, "path", { d: d3.line()(walkOf([...rival.keys()]).map((node) => points[node])), class: "line rival" });
  }
  const termini = [...new Set([walk[0], walk.at(-1)])];
  const named = walk.length <= MOST_NAMED_STOPS ? [...d3.union(termini, walk)] : termini;
  dots(named, 3.5, "stop");
  dots(termini, 7, "own");
  const roles = termini.length > 1 ? ["from ", "to "] : [];
  nameStops(svg, width, named.map((node, i) => ({ at: points[node], text: (roles[i] ?? "") + map.nodes[node], main: i < roles.length })));
  addLegend(host, [
    ["line own", view.own.name],
    view.rival && ["line rival", view.rival.name],
    view.others.length > 2 && !map.dense && ["line", "other options"],
  ]);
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

/** Names stops in turn, and leaves out any whose name would run into an earlier one. */
function nameStops(svg, width, stops) {
  const placed = [];
  for (const { at, text, main } of stops) {
    const name = shortened(text, 130);
    const half = (name.length * CHARACTER) / 2;
    const [x, y] = [Math.max(half, Math.min(width - half, at[0])), at[1] - 11];
    if (placed.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > 14)) {
      placed.push({ x, y, half });
      label(svg, x, y, name, "middle", main ? "halo title" : "halo");
    }
  }
}
