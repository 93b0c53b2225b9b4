// A knapsack's items against each of its capacities.

function drawPacking(host, view, { own, rival, added, dropped }) {
  const shared = [...own.keys()].filter((item) => rival.has(item));
  const loads = [{ items: [...shared, ...added], changed: new Set(added), style: "added", height: 32 }];
  if (view.rival) loads.push({ items: [...shared, ...dropped], changed: new Set(dropped), style: "rival", height: 20 });
  const rowHeight = 32 + d3.sum(loads, (load) => load.height + 4);
  const { constraints, weights } = report.scene;
  const { svg, width } = canvas(host, constraints.length * rowHeight - 8, `${count(own.size, "item")} packed`);

  constraints.forEach((constraint, c) => {
    const capacity = view.setting.capacities[c];
    const weightOf = (item) => weights[c][item];
    const x = d3.scaleLinear([0, capacity || 1], [1, width - 1]);
    const used = d3.sum(own.keys(), weightOf);
    let top = c * rowHeight + 20;
    label(svg, 0, top - 7, shortened(constraint, width / 2), "start", "title");
    label(svg, width, top - 7, `${amount(used)} of ${amount(capacity)} used`, "end");
    for (const load of loads) {
      mark(svg, "rect", { x: 0.5, y: top, width: width - 1, height: load.height, rx: 3, class: "bar room" });
      drawLoad(svg, load, top, x, weightOf);
      top += load.height + 4;
    }
  });
  addLegend(host, [
    ["bar own", view.rival ? "in both" : "packed"],
    added.length > 0 && ["bar added", `only in ${view.own.name}`],
    dropped.length > 0 && ["bar rival", `only in ${view.rival.name} (thin bar)`],
  ]);
}

function drawLoad(svg, load, top, x, weightOf) {
  const ends = d3.cumsum(load.items, weightOf);
  const blocks = load.items.map((item, i) => {
    const width = x(weightOf(item)) - x(0);
    const style = load.changed.has(item) ? load.style : load.style === "added" ? "own" : "";
    return { item, style, left: x(ends[i]) - width, width: width > 4 ? width - 2 : width };
  });
  const boxes = marks(svg, "rect", blocks, {
    x: (block) => block.left + 1,
    y: top + 2,
    width: (block) => block.width,
    height: load.height - 4,
    rx: 2,
    class: (block) => `bar ${block.style}`,
  });
  boxes.append("title").text(({ item }) => `${nameOf(item)}: ${amount(weightOf(item))}`);
  for (const { item, style, left, width } of blocks) {
    const name = shortened(nameOf(item), width - 2);
    const legible = style && width > CHARACTER * Math.min(4, nameOf(item).length) + 2;
    if (legible) label(svg, left + 1 + width / 2, top + load.height / 2 + 4, name, "middle", `inside ${style}`);
  }
}
