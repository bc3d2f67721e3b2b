// Draws one page of devices at a time, so that a large fleet is as quick as a small one. Data only ever becomes text nodes.
const PAGE_SIZE = 100;
const byId = (id) => document.getElementById(id);
const { noun, states, items } = JSON.parse(byId("data").textContent);
const byName = new Intl.Collator("en", { numeric: true }).compare;
const count = (number, word) => `${number.toLocaleString("en")} ${word}${number === 1 ? "" : "s"}`;
const distinct = (some, key) => [...new Set(some.map((item) => item[key]))];

const pressed = new Set();
let rows = [];
let page = 0;
let grid = [];
let chosen = null;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) made.append(child);
  return made;
}

function stateLabel(state) {
  const symbol = element("span", "symbol", state.symbol);
  symbol.ariaHidden = "true";
  return element("span", "state", symbol, state.name);
}

function chip(item) {
  const state = states[item.state];
  return element("span", `chip ${state.colour}`, stateLabel(state), element("span", "version", item.version));
}

function drawTotals() {
  const applications = distinct(items, "application").sort(byName);
  const devices = count(distinct(items, "device").length, "device");
  byId("summary").textContent = `${count(items.length, noun)} of ${count(applications.length, "application")} on ${devices}`;
  for (const name of applications) byId("application").append(new Option(name, name));
  states.forEach((state, index) => {
    const total = items.filter((item) => item.state === index).length;
    const number = element("strong", "", total.toLocaleString("en"));
    const button = element("button", `total ${state.colour}`, number, stateLabel(state), element("small", "", state.meaning));
    button.ariaPressed = "false";
    button.addEventListener("click", () => {
      if (!pressed.delete(index)) pressed.add(index);
      button.ariaPressed = String(pressed.has(index));
      filter();
    });
    byId("totals").append(button);
    if (total > 0) byId("bar").appendChild(element("span", state.colour)).style.flexGrow = total;
  });
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const application = byId("application").value;
  const devices = new Map();
  for (const item of items) {
    if (pressed.size > 0 && !pressed.has(item.state)) continue;
    if (application && item.application !== application) continue;
    if (!words.every((word) => item.words.includes(word))) continue;
    if (!devices.has(item.device)) devices.set(item.device, { device: item.device, worst: item.state, items: [] });
    const row = devices.get(item.device);
    row.items.push(item);
    row.worst = Math.min(row.worst, item.state);
  }
  rows = [...devices.values()];
  if (byId("order").value === "urgent") rows.sort((a, b) => a.worst - b.worst);
  drawPage(0);
}

function drawPage(wanted) {
  const last = Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1);
  page = Math.min(Math.max(wanted, 0), last);
  const first = page * PAGE_SIZE;
  const shown = rows.slice(first, first + PAGE_SIZE);
  const columns = distinct(shown.flatMap((row) => row.items), "application").sort(byName);
  const heading = (scope, text) => Object.assign(element("th", "", text), { scope });
  const body = element("tbody", "");
  grid = shown.map((row) => {
    const line = body.appendChild(element("tr", "", heading("row", row.device)));
    return columns.map((name) => {
      const own = row.items.filter((item) => item.application === name);
      const place = line.appendChild(element("td", ""));
      return own.length > 0 ? place.appendChild(cell(own)) : null;
    });
  });
  const head = element("tr", "", ...["Device", ...columns].map((name) => heading("col", name)));
  byId("matrix").replaceChildren(element("thead", "", head), body);
  byId("sheet").scrollTop = 0;
  byId("shown").textContent = rows.length === 0 ? "No devices" : `${first + 1}–${first + shown.length} of ${count(rows.length, "device")}`;
  byId("previous").ariaDisabled = String(page === 0);
  byId("next").ariaDisabled = String(page === last);
  byId("details").replaceChildren(element("p", "", items.length === 0 ? `No ${noun}s.` : "Nothing matches the filters."));
  grid[0]?.find(Boolean).click();
}

function cell(own) {
  const button = element("button", "cell", ...own.map(chip));
  button.tabIndex = -1;
  for (const event of ["click", "focus"]) button.addEventListener(event, () => choose(button, own));
  return button;
}

// The matrix is one stop for the Tab key, which is the cell whose details are shown.
function choose(button, own) {
  if (chosen) Object.assign(chosen, { tabIndex: -1, ariaCurrent: "false" });
  chosen = Object.assign(button, { tabIndex: 0, ariaCurrent: "true" });
  byId("details").replaceChildren(element("h2", "", `${own[0].application} on ${own[0].device}`), ...own.map(details));
}

function details(item) {
  const facts = Object.entries(item.facts).flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]);
  const text = item.text ? element("pre", "", item.text) : "";
  return element("section", states[item.state].colour, chip(item), text, element("dl", "", ...facts));
}

function move(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step) return;
  event.preventDefault();
  const row = grid.findIndex((cells) => cells.includes(chosen));
  const column = grid[row].indexOf(chosen);
  const cells = grid[row + step[0]] ?? [];
  // A row may lack this column, so the move goes to the nearest cell that it has.
  const reachable = cells.map((_, index) => index).filter((index) => cells[index] && (step[1] === 0 || (index - column) * step[1] > 0));
  reachable.sort((a, b) => Math.abs(a - column) - Math.abs(b - column));
  cells[reachable[0]]?.focus();
}

items.sort((a, b) => byName(a.device, b.device));
for (const item of items) {
  item.words = [item.device, item.application, item.version, states[item.state].name, item.text, ...Object.values(item.facts)].join(" ").toLowerCase();
}
for (const id of ["search", "application", "order"]) byId(id).addEventListener("input", filter);
byId("previous").addEventListener("click", () => drawPage(page - 1));
byId("next").addEventListener("click", () => drawPage(page + 1));
byId("matrix").addEventListener("keydown", move);
drawTotals();
filter();
