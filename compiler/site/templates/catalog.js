(function initializeCatalog() {
  const form = document.querySelector(".catalog-controls");
  if (!form) return;
  const prose = document.querySelector(".prose");
  const matchList = document.querySelector(".matches");
  const queryInput = form.querySelector("[data-query]");
  const sortSelect = form.querySelector("[data-sort]");
  const status = form.querySelector("[role=status]");
  const resetButton = form.querySelector("button");
  const filterSelects = [...form.querySelectorAll("[data-filter]")];
  const fieldsByParameter = new Map([
    ["q", queryInput],
    ["by", sortSelect],
    ...filterSelects.map((select) => [`is.${select.dataset.filter}`, select]),
  ]);
  const records = [...prose.querySelectorAll("[data-record]")].map((element) => {
    const placeholder = document.createComment(""); // marks the element's original position
    element.before(placeholder);
    const text = splitWords(element.innerText).join(" ");
    return { ...JSON.parse(element.dataset.record), element, placeholder, text, stats: readStats(element) };
  });
  const statNames = new Set(records.flatMap(({ stats }) => [...stats.keys()]));

  // Maps the name of each stat in `element` to the words of its value.
  function readStats(element) {
    const values = element.querySelectorAll(".stats td");
    const names = [...element.querySelectorAll(".stats th")].map((cell) => splitWords(cell.textContent).at(-1));
    return new Map(names.map((name, index) => [name, splitWords(values[index].textContent)]));
  }

  // Returns predicates on a record. A stat's name beside a number, as in "HP 4", tests that stat.
  function parseQuery(query) {
    const words = splitWords(query);
    const predicates = [];
    while (words.length) {
      const pair = words.slice(0, 2);
      const statName = pair.find((word) => statNames.has(word));
      const value = pair.find((word) => /^d?\d/.test(word));
      words.splice(0, statName && value ? 2 : 1);
      if (statName && value) predicates.push(({ stats }) => stats.get(statName)?.includes(value));
      else predicates.push(({ text }) => text.includes(pair[0]));
    }
    return predicates;
  }

  function compareRecords(first, second) {
    if (sortSelect.value === "name") {
      return first.name.localeCompare(second.name, document.documentElement.lang);
    }
    const key = sortSelect.value.replace(/^-/, "");
    const firstRank = first.sortRanks[key] ?? null;
    const secondRank = second.sortRanks[key] ?? null;
    // Records without a value sort last in both directions.
    if (firstRank === secondRank) return 0;
    if (firstRank === null) return 1;
    if (secondRank === null) return -1;
    return sortSelect.value.startsWith("-") ? secondRank - firstRank : firstRank - secondRank;
  }

  function listActiveParameters() {
    return [...fieldsByParameter].map(([name, field]) => [name, field.value]).filter(([, value]) => value);
  }

  function applyFilters() {
    const isActive = listActiveParameters().length > 0;
    const predicates = parseQuery(queryInput.value);
    const matches = records.filter(
      (record) =>
        predicates.every((predicate) => predicate(record)) &&
        filterSelects.every(({ value, dataset }) => !value || record.filterValues[dataset.filter].includes(value)),
    );
    for (const { placeholder, element } of records) placeholder.after(element);
    if (isActive) matchList.append(...matches.sort(compareRecords).map(({ element }) => element));
    prose.hidden = isActive;
    matchList.hidden = !isActive;
    resetButton.hidden = !isActive;
    status.textContent = matches.length ? `${matches.length} / ${records.length}` : form.dataset.emptyText;
  }

  // The URL stores the form's state, so that it can be shared and survives history navigation.
  function commitFilters(hash = "") {
    applyFilters();
    const query = new URLSearchParams(listActiveParameters()).toString();
    history.replaceState(null, "", location.pathname + (query && `?${query}`) + hash);
  }

  function clearFilters(hash) {
    for (const field of fieldsByParameter.values()) field.value = "";
    commitFilters(hash);
  }

  // Shows what the URL describes. A fragment that the filters would hide takes precedence.
  function restoreFilters() {
    const parameters = new URLSearchParams(location.search);
    for (const [name, field] of fieldsByParameter) {
      field.value = parameters.get(name) ?? "";
      if (field.selectedIndex < 0) field.value = "";
    }
    applyFilters();
    if (prose.hidden && prose.contains(findFragmentTarget())) clearFilters(location.hash);
  }

  form.hidden = false;
  restoreFilters();
  form.addEventListener("input", () => commitFilters());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    clearFilters();
    queryInput.focus();
  });
  for (const type of ["popstate", "pageshow"]) addEventListener(type, restoreFilters);
})();
