// A selection as slots along the day, under each objective's costs.

function drawSlots(host, view, { own, added, dropped }) {
  const profiles = view.setting.profiles;
  const slots = d3.range(profiles[0].length);
  const rowHeight = [170, 104][profiles.length - 1] ?? 72;
  const bottom = profiles.length * rowHeight;
  const { svg, width } = canvas(host, bottom + 54, `Chosen: ${[...own.keys()].map(nameOf).join(", ")}`);
  const x = d3.scaleBand(slots, [1, width - 1]).paddingInner(0.16);
  const middle = (slot) => x(slot) + x.bandwidth() / 2;
  const style = (slot) => (own.has(slot) ? "bar own" : dropped.includes(slot) ? "bar rival" : "bar");
  const column = { x, width: x.bandwidth(), rx: Math.min(2, x.bandwidth() / 4), class: style };

  profiles.forEach((costs, k) => {
    const known = slots.filter((slot) => costs[slot] !== null);
    const [least, most] = d3.extent(costs);
    const top = k * rowHeight;
    const y = d3.scaleLinear([Math.min(0, least), Math.max(0, most) || Number(!least)], [top + rowHeight - 8, top + 20]);
    const format = formatFor([least, most]);
    const title = (view.predicted ? "predicted " : "") + objectives[k].name;
    label(svg, 0, top + 12, shortened(title, width / 2), "start", "title");
    label(svg, width, top + 12, `${format(least)} to ${format(most)}`, "end");
    const bars = marks(svg, "rect", known, {
      ...column,
      y: (slot) => Math.min(y(0), y(costs[slot])),
      height: (slot) => Math.abs(y(costs[slot]) - y(0)),
    });
    bars.append("title").text((slot) => `${nameOf(slot)}: ${format(costs[slot])}`);
  });

  const strip = marks(svg, "rect", slots, { ...column, y: bottom + 14, height: 20 });
  strip.append("title").text(nameOf);
  added.forEach((slot) => label(svg, middle(slot), bottom + 9, "+", "middle", "sign"));
  dropped.forEach((slot) => label(svg, middle(slot), bottom + 9, "−", "middle", "sign"));

  const longest = Math.min(90, CHARACTER * d3.max(slots, (slot) => nameOf(slot).length));
  const stride = Math.ceil((longest + 8) / x.step());
  for (const slot of slots.filter((slot) => slot % stride === 0)) {
    const centre = Math.max(longest / 2, Math.min(width - longest / 2, middle(slot)));
    label(svg, centre, bottom + 50, shortened(nameOf(slot), longest), "middle");
  }
  addLegend(host, [["bar own", `in ${view.own.name}`], dropped.length > 0 && ["bar rival", `only in ${view.rival.name}`]]);
}
