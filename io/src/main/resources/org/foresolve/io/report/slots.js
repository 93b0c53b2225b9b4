// A selection as slots along the day, under each objective's costs.

function drawSlots(host, view, { own, added, dropped }) {
  const profiles = view.setting.profiles;
  const slots = d3.range(profiles[0].length);
  const rowHeight = [170, 112][profiles.length - 1] ?? 76;
  const bottom = profiles.length * rowHeight;
  const { svg, width } = canvas(host, bottom + 54, `Chosen: ${[...own.keys()].map(nameOf).join(", ")}`);
  const x = d3.scaleBand(slots, [1, width - 1]).padding(0.2);
  const middle = (slot) => x(slot) + x.bandwidth() / 2;
  const style = (slot) => (own.has(slot) ? "bar own" : dropped.includes(slot) ? "bar rival" : "bar");

  profiles.forEach((costs, k) => {
    const top = k * rowHeight;
    const [least, most] = d3.extent(costs);
    const y = d3.scaleLinear([least, most], [top + rowHeight - 10, top + 24]);
    const format = formatFor([least, most]);
    const title = (view.predicted ? "predicted " : "") + objectives[k].name;
    const edges = slots.flatMap((slot) => [-0.5, 0.5].map((side) => [middle(slot) + side * x.step(), costs[slot]]));
    const steps = d3
      .line(
        ([left]) => left,
        ([, cost]) => y(cost),
      )
      .defined(([, cost]) => cost !== null);
    const band = { x: (slot) => middle(slot) - x.step() / 2, y: top + 19, width: x.step(), height: rowHeight - 24 };
    marks(svg, "rect", [...own.keys()], { ...band, class: "band" });
    mark(svg, "path", { d: steps(edges), class: "line front" });
    label(svg, 0, top + 13, shortened(title, width / 2), "start", "title");
    label(svg, width, top + 13, `${format(least)} to ${format(most)}`, "end");
  });

  const strip = marks(svg, "rect", slots, { x, y: bottom + 14, width: x.bandwidth(), height: 20, rx: 2, class: style });
  strip
    .append("title")
    .text((slot) =>
      [
        nameOf(slot),
        ...profiles.map(
          (costs, k) => `${objectives[k].name}: ${costs[slot] === null ? "unavailable" : amount(costs[slot])}`,
        ),
      ].join("\n"),
    );
  added.forEach((slot) => label(svg, middle(slot), bottom + 9, "+", "middle", "sign"));
  dropped.forEach((slot) => label(svg, middle(slot), bottom + 9, "−", "middle", "sign"));

  const longest = Math.min(90, CHARACTER * d3.max(slots, (slot) => nameOf(slot).length));
  const stride = Math.ceil((longest + 12) / x.step());
  const write = labeller(svg, width);
  for (let slot = 0; slot < slots.length; slot += stride)
    write(middle(slot), bottom + 50, shortened(nameOf(slot), longest));
  addLegend(host, [
    ["bar own", `in ${view.own.name}`],
    dropped.length > 0 && ["bar rival", `only in ${view.rival.name}`],
  ]);
}
