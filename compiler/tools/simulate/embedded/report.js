// The report's table of items, and its buttons for saving a script.
"use strict";

const PAGE_ROWS = 25;
const data = /** @type {HTMLElement} */ (document.getElementById("data"));
const table = /** @type {HTMLTableElement} */ (document.getElementById("items"));
const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const more = /** @type {HTMLButtonElement} */ (document.getElementById("more"));
const runs = Number(data.dataset.runs);

/** @typedef {(cell: HTMLElement, value: string | number) => void} Filler */

const columns = [
  { title: "ID", fill: fillText },
  { title: "Name", fill: fillText },
  { title: "Type", fill: fillText },
  { title: "Runs that saw it", fill: fillShare },
  { title: "Answered or chose it", fill: fillShare },
  { title: "First day", fill: fillNumber },
  { title: "Mean first day", fill: fillNumber },
  { title: "Earliest run", fill: fillNumber },
];

const items = (data.textContent ?? "")
  .split("\n")
  .filter(Boolean)
  .map((line) => line.split("\t").map((cell, i) => (columns[i].fill === fillText ? cell : Number(cell))));

const view = { column: 3, direction: 1, rows: PAGE_ROWS };

/** @type {Filler} */
function fillText(cell, text) {
  cell.textContent = String(text);
}

/** @type {Filler} */
function fillNumber(cell, number) {
  cell.textContent = String(number || "\u2013");
}

/** @type {Filler} */
function fillShare(cell, count) {
  const share = `${Number(((100 * Number(count)) / runs).toPrecision(3))}%`;
  cell.className = "share";
  cell.style.setProperty("--share", share);
  cell.title = `${count} of ${runs} runs`;
  cell.textContent = share;
}

/** @param {number} column */
function sortBy(column) {
  view.direction = view.column === column ? -view.direction : 1;
  view.column = column;
  show();
  table.querySelectorAll("button")[column].focus();
}

function addHeadings() {
  const row = table.createTHead().insertRow();
  columns.forEach(({ title }, i) => {
    const heading = row.appendChild(document.createElement("th"));
    const button = heading.appendChild(document.createElement("button"));
    button.textContent = title;
    button.addEventListener("click", () => sortBy(i));
    if (i === view.column) {
      heading.setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
    }
  });
}

function show() {
  const { column, direction, rows } = view;
  const wanted = filter.value.toLowerCase();
  const matches = items
    .filter((item) => item.slice(0, 3).some((text) => String(text).toLowerCase().includes(wanted)))
    .sort((a, b) => direction * (Number(a[column] > b[column]) - Number(a[column] < b[column])));
  table.replaceChildren();
  addHeadings();
  const body = table.createTBody();
  for (const item of matches.slice(0, rows)) {
    const row = body.insertRow();
    columns.forEach(({ fill }, i) => fill(row.insertCell(), item[i]));
  }
  more.hidden = matches.length <= rows;
  more.textContent = `Show more of ${matches.length}`;
}

/** @param {Element} button */
function saveScript(button) {
  const link = document.createElement("a");
  const script = button.closest("details")?.querySelector("pre")?.textContent ?? "";
  link.href = URL.createObjectURL(new Blob([script]));
  link.download = "finding.play";
  link.click();
}

filter.addEventListener("input", () => {
  view.rows = PAGE_ROWS;
  show();
});
more.addEventListener("click", () => {
  view.rows *= 4;
  show();
});
for (const button of document.querySelectorAll(".save")) {
  button.addEventListener("click", () => saveScript(button));
}
show();
