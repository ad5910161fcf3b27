// Sorts a table by the column whose title is clicked, and saves a table or chart as a file.

function sortBy(title) {
  const body = title.closest("table").tBodies[0];
  const isNumeric = title.classList.contains("r");
  const order = title.getAttribute("aria-sort") ?? (isNumeric ? "ascending" : "descending");
  const sign = order === "ascending" ? -1 : 1;
  for (const other of title.parentNode.children) other.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const textOf = (row) => row.cells[title.cellIndex].textContent;
  const numberOf = (row) => Number.parseFloat(textOf(row).replace(/^< /, "").replaceAll(",", ""));
  // An empty cell goes last either way.
  const compare = isNumeric
    ? (a, b) => Number.isNaN(numberOf(a)) - Number.isNaN(numberOf(b)) || sign * (numberOf(a) - numberOf(b)) || 0
    : (a, b) => sign * textOf(a).localeCompare(textOf(b), "en", { numeric: true });
  body.append(...[...body.rows].sort(compare));
}

function save(button) {
  const text =
    button.firstElementChild?.textContent ??
    new XMLSerializer().serializeToString(button.closest("figure").querySelector("svg"));
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("th")) sortBy(target.closest("th"));
  else if (target.dataset.file) save(target);
});
