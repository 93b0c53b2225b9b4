// Places for the nodes of a graph that has no coordinates.

const PIVOTS = 48;
const LAYOUT_ROUNDS = 30;

/** Places nodes around a circle, in the order of a walk through them. */
function circleLayout(size, walk) {
  const order = [...d3.union(walk, d3.range(size))];
  const places = [];
  order.forEach((node, i) => (places[node] = d3.pointRadial((2 * Math.PI * i) / size, 1)));
  return places;
}

/**
 * Places nodes so that their distances match their hops, by stochastic gradient descent on the stress to a few pivots
 * (Zheng, Pawar and Goodman, 2019). The line from one given node to another then runs from left to right.
 */
function stressLayout(size, streets, from, to) {
  const neighbours = d3.range(size).map(() => []);
  for (const [a, b] of streets) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const pivots = spreadPivots(neighbours, from);
  const hopsFrom = (pivot, node) => pivots[pivot % pivots.length].hops[node];
  const random = d3.randomLcg(1);
  const places = d3.range(size).map((node) => [0, 2].map((i) => hopsFrom(i, node) - hopsFrom(i + 1, node) + random()));
  const terms = streets.map(([a, b]) => [a, b, 1]);
  for (const { node, hops } of pivots) hops.forEach((distance, other) => terms.push([other, node, distance]));
  d3.shuffler(random)(terms);

  const firstRate = d3.max(pivots[0].hops) ** 2;
  for (let round = 0; round < LAYOUT_ROUNDS; round++) {
    const rate = firstRate * (0.03 / firstRate) ** (round / (LAYOUT_ROUNDS - 1));
    for (const [a, b, hops] of terms) {
      pull(places[a], places[b], hops, Math.min(1, rate / hops ** 2));
      if (hops === 1) pull(places[b], places[a], hops, Math.min(1, rate));
    }
  }
  const angle = Math.atan2(places[to][1] - places[from][1], places[to][0] - places[from][0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return places.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

/** Moves a place part of the way to lie at a distance from an anchor. */
function pull(place, anchor, distance, strength) {
  const dx = place[0] - anchor[0];
  const dy = place[1] - anchor[1];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  const step = (strength * (distance - length)) / length / 2;
  place[0] += step * dx;
  place[1] += step * dy;
}

/** Returns nodes with their hops to all others, each as far as can be from those before it. */
function spreadPivots(neighbours, first) {
  const pivots = [];
  const nearest = neighbours.map(() => Infinity);
  for (let node = first; pivots.length < Math.min(PIVOTS, neighbours.length); node = d3.maxIndex(nearest)) {
    const hops = hopsOut(neighbours, node);
    hops.forEach((distance, other) => (nearest[other] = Math.min(nearest[other], distance)));
    pivots.push({ node, hops });
  }
  return pivots;
}

function hopsOut(neighbours, start) {
  const hops = new Map([[start, 0]]);
  for (const [node, distance] of hops) {
    for (const next of neighbours[node]) if (!hops.has(next)) hops.set(next, distance + 1);
  }
  const unreachable = d3.max(hops.values()) + 2;
  return neighbours.map((_, node) => hops.get(node) ?? unreachable);
}
