"use strict";
// Draws the matrix. Every string from a run enters the page through textContent.

const ROWS_AT_ONCE = 80;
const COLUMNS_AT_ONCE = 24;
const CROWDED_FROM = 8;
const MOST_HOSTS = 4;
const VERDICTS = ["contradicts", "supports", "deviation", "inconclusive"]; // weightiest first
const SYMBOLS = { proven: "✓", agreed: "=", mismatch: "✗", deviation: "!", unverified: "?" };
const TONES = { contradicts: "mismatch", deviation: "deviation", inconclusive: "unverified" };
const FILTERS = ["q", "api", "status"];

const byId = (id) => document.getElementById(id);
const { rows, columns, evidence } = JSON.parse(byId("data").textContent);
const matrix = byId("matrix");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function numberIn(text) {
  const match = /^([+-]?)(0x[0-9a-f]+|0b[01]+|\d+)u?l{0,2}$/i.exec(text);
  return match ? BigInt(match[2]) * (match[1] === "-" ? -1n : 1n) : null;
}

// Underscores are dropped on both sides, so that read_only finds ReadOnly.
const searchable = (text) => text.toLowerCase().replaceAll("_", "");

rows.forEach((row, index) => {
  row.index = index;
  row.number = numberIn(row.value);
  const names = [row.name, row.cName].filter(Boolean).map((name) => `${row.api}.${row.enum}.${name}`);
  row.text = searchable([...names, row.number === null ? row.value : ""].join(" "));
});
const ranked = [...rows].sort((a, b) => a.rank - b.rank || (b.provenBy === "device") - (a.provenBy === "device"));

function matchingRows() {
  const [query, api, status] = FILTERS.map((id) => byId(id).value);
  const terms = searchable(query).split(/\s+/).filter(Boolean);
  const tests = terms.map((term) => {
    const number = numberIn(term);
    return number === null ? (row) => row.text.includes(term) : (row) => row.number === number;
  });
  const found = ranked.filter(
    (row) => (!api || row.api === api) && (!status || row.tags.includes(status)) && tests.every((test) => test(row)),
  );
  const isExact = (row) => terms.length === 1 && `${row.text} `.includes(`.${terms[0].split(".").pop()} `);
  return [...found.filter(isExact), ...found.filter((row) => !isExact(row))];
}

function answersOf(column, row) {
  if (!column.cells) {
    column.cells = new Map();
    column.rows.forEach((index, at) => {
      column.cells.set(index, [...(column.cells.get(index) ?? []), evidence[column.evidence[at]]]);
    });
  }
  const answers = column.cells.get(row.index) ?? [];
  return answers.sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

const toneOf = (answer) => TONES[answer.verdict] ?? (answer.method === "compiled" ? "agreed" : "proven");

// A long name breaks between its words.
function nameOf(row) {
  const words = row.name.split(/(?<=_)|(?<=[a-z])(?=[A-Z])/);
  return element("span", "code", ...words.flatMap((word) => [word, element("wbr", "")]));
}

function runsOf(column) {
  const others = column.hosts.length - MOST_HOSTS;
  const hosts = column.hosts.slice(0, MOST_HOSTS).join(", ") + (others > 0 ? ` and ${others} more` : "");
  return `${count(column.runs, "run")}, on ${hosts}`;
}

function evidenceCard(column, answer) {
  return element(
    "article",
    toneOf(answer),
    element("p", "", column.label),
    element("p", "", element("b", "", answer.text)),
    element("p", "quiet", [answer.verdict, answer.probe && `probe ${answer.probe}`].filter(Boolean).join(", ")),
    element("p", "quiet", runsOf(column)),
  );
}

function showEvidence(row, witnesses, ...chosen) {
  for (const old of matrix.querySelectorAll(".chosen")) old.classList.remove("chosen");
  for (const each of chosen) each.classList.add("chosen");
  const facts = [
    `${row.api}.${row.enum}`,
    row.cName,
    `value ${row.value}` + (row.value.startsWith("0x") ? ` = ${row.number}` : ""),
    row.aliasOf && `alias of ${row.aliasOf}`,
  ];
  const status = row.tags[0];
  const why = row.provenBy ? `by a ${row.provenBy}` : status !== "mismatch" && row.reason;
  byId("evidence").replaceChildren(
    element("h3", "", nameOf(row)),
    element("div", "code quiet", ...facts.filter(Boolean).map((fact) => element("p", "", fact))),
    element("p", "", element("span", `tag ${status}`, status), " ", why),
    ...witnesses.flatMap((column) => answersOf(column, row).map((answer) => evidenceCard(column, answer))),
  );
}

function headerCell(column) {
  const runs = column.runs > 1 && count(column.runs, "run");
  const lines = [
    element("span", "", column.name),
    element("span", "quiet", [column.version, runs].filter(Boolean).join(", ")),
    element("span", "quiet", column.where),
  ];
  const cell = element("th", "driver", element("div", "", ...lines));
  cell.title = `${column.label}\n${runsOf(column)}`;
  return cell;
}

function rowLine(row, shownColumns) {
  const line = element(
    "tr",
    "",
    element("th", "", nameOf(row), element("span", "quiet", `${row.api}.${row.enum}`)),
    element("td", "code", row.value),
    element("td", "", element("button", `tag ${row.tags[0]}`, row.tags[0])),
  );
  line.onclick = () => showEvidence(row, shownColumns, line);
  for (const column of shownColumns) {
    const cell = line.appendChild(element("td", "cell"));
    const [answer] = answersOf(column, row);
    if (!answer) continue;
    const tone = toneOf(answer);
    const seen = tone === "mismatch" && answer.observed && element("span", "seen", ` ${answer.observed}`);
    const button = cell.appendChild(element("button", `mark ${tone}`, SYMBOLS[tone], seen));
    button.title = button.ariaLabel = `${column.label} ${answer.text}`;
    button.onclick = (event) => {
      event.stopPropagation();
      showEvidence(row, [column], line, button);
    };
  }
  return line;
}

let shown = { rows: [], columns: [] };

function drawMoreRows() {
  const body = matrix.tBodies[0];
  const next = shown.rows.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE);
  body.append(...next.map((row) => rowLine(row, shown.columns)));
}

function draw(firstColumn = 0) {
  const found = matchingRows();
  const indexes = new Set(found.map((row) => row.index));
  const relevant = columns.filter((column) => column.rows.some((index) => indexes.has(index)));
  shown = { rows: found, columns: relevant.slice(firstColumn, firstColumn + COLUMNS_AT_ONCE) };

  const pages = byId("driver-page");
  pages.replaceChildren();
  for (let first = 0; first < relevant.length; first += COLUMNS_AT_ONCE) {
    const last = Math.min(first + COLUMNS_AT_ONCE, relevant.length);
    pages.add(new Option(`Drivers ${first + 1} to ${last} of ${relevant.length}`, first, false, first === firstColumn));
  }
  pages.hidden = pages.length < 2;

  const headings = ["Variant", "Value", "Status"].map((text) => element("th", "", text));
  matrix.classList.toggle("crowded", shown.columns.length >= CROWDED_FROM);
  matrix.tHead.replaceChildren(element("tr", "", ...headings, ...shown.columns.map(headerCell)));
  matrix.tBodies[0].replaceChildren();
  drawMoreRows();
  byId("scroller").scrollTop = 0;
  byId("found").value = count(found.length, "name");
  byId("end").textContent = found.length ? "" : "No variant matches.";
  if (found.length) matrix.tBodies[0].rows[0].click();
  else byId("evidence").replaceChildren();
}

// The address holds the filters, so a view can be bookmarked and linked to.
function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  for (const id of FILTERS) byId(id).value = wanted.get(id) ?? "";
  draw();
  if (location.hash.length > 1) byId("variants").scrollIntoView();
}

for (const id of FILTERS) {
  byId(id).addEventListener(id === "q" ? "input" : "change", () => {
    draw();
    const filters = FILTERS.map((each) => [each, byId(each).value]).filter(([, value]) => value);
    history.replaceState(null, "", `#${new URLSearchParams(filters)}`);
  });
}
byId("driver-page").addEventListener("change", (event) => draw(Number(event.target.value)));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("q")) return;
  event.preventDefault();
  byId("q").focus();
});
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && drawMoreRows(), {
  root: byId("scroller"),
  rootMargin: "600px 100000px", // wide, so that scrolling sideways never hides the end
}).observe(byId("end"));
followAddress();
