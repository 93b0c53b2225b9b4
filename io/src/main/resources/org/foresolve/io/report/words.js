// Numbers and names as people read them.

/** Returns a format with enough decimals to tell these values apart. */
function formatFor(values) {
  const [least, most] = d3.extent(values);
  const size = Math.max(Math.abs(least), Math.abs(most));
  if (size >= 1e15 || (size > 0 && size < 1e-5)) return d3.format(".4~g");
  const closest = d3.min(d3.pairs(d3.sort(new Set(values)), (a, b) => b - a)) ?? Infinity;
  const step = Math.min(size / 100, Math.max(closest, (most - least) / 1000));
  const decimals = values.every(Number.isInteger) ? 0 : Math.ceil(-Math.log10(Math.max(step, size * 1e-9)));
  return d3.format(`,.${Math.max(0, decimals)}f`);
}

const amount = (value) => d3.format(Math.abs(value) >= 1000 ? ",.0f" : ".4~r")(value);
const percent = (fraction) => (fraction === null ? "unknown" : d3.format(",.2%")(fraction));
const share = d3.format(".0%");
const count = (number, noun) => `${d3.format(",")(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** About how many pixels a character of a chart's text takes. */
const CHARACTER = 7.5;

function shortened(text, pixels) {
  const characters = Array.from(text);
  const most = Math.max(2, Math.floor(pixels / CHARACTER));
  return characters.length > most ? characters.slice(0, most - 1).join("") + "…" : text;
}

/** Returns such as "+2.5 (+4.1%)". */
function change(value, from, format) {
  const signed = (text) => (value < from ? "−" : "+") + text;
  const gap = Math.abs(value - from);
  if (gap === 0) return "the same";
  const digits = /[1-9]/.test(format(gap)) ? format(gap) : d3.format(".1~r")(gap);
  return signed(digits) + (from === 0 ? "" : ` (${signed(d3.format(",.2~p")(gap / Math.abs(from)))})`);
}

const axisTitle = (objective) => `${objective.name} (${objective.maximized ? "higher" : "lower"} is better)`;
