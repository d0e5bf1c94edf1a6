(function initializeSearch() {
  const MAX_RESULTS = 30;
  const EXCERPT_LENGTH = 150;
  const MAX_MATCH_OFFSET = 90; // a later match moves the start of the excerpt
  const CONTEXT_LENGTH = 40; // characters before such a match

  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".search-results");
  const status = panel.querySelector("p");
  const list = panel.querySelector("ul");
  let searchIndex;

  // Returns the text and offset of each word in `text` that matches one of `terms`.
  function findMatchingWords(text, terms) {
    return [...text.matchAll(WORD_PATTERN)].flatMap(({ 0: word, index }) => {
      const normalized = normalizeText(word);
      const term = terms.find((candidate) => searchIndex.scoreWord(normalized, candidate));
      if (!term) return [];
      // In a script without spaces, a "word" is a whole clause, of which only a part matches.
      const isClause = UNSPACED_SCRIPT_PATTERN.test(word) && normalized.length === word.length;
      const start = isClause ? normalized.indexOf(term.word) : -1;
      return start < 0 ? { word, index } : { word: word.slice(start, start + term.word.length), index: index + start };
    });
  }

  function highlightTerms(text, terms) {
    const nodes = [];
    let offset = 0;
    for (const { word, index } of findMatchingWords(text, terms)) {
      nodes.push(text.slice(offset, index), createElement("mark", "", word));
      offset = index + word.length;
    }
    return [...nodes, text.slice(offset)];
  }

  function extractExcerpt({ title, text }, terms) {
    const missingTerms = terms.filter((term) => !findMatchingWords(title, [term]).length);
    const matchOffset = findMatchingWords(text, missingTerms.slice(0, 1))[0]?.index ?? 0;
    let start = 0;
    if (matchOffset > MAX_MATCH_OFFSET) {
      start = matchOffset - CONTEXT_LENGTH;
      start += text.slice(start, matchOffset).indexOf(" ") + 1;
    }
    const end = start + EXCERPT_LENGTH;
    return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  }

  function renderResult({ entry, terms }) {
    const title = createElement("span", "title", ...highlightTerms(entry.title, terms));
    const context = createElement("span", "label", entry.context);
    const excerpt = createElement("span", "excerpt", ...highlightTerms(extractExcerpt(entry, terms), terms));
    const link = createElement("a", "", title, " ", context, " ", excerpt);
    link.href = entry.url;
    return createElement("li", "", link);
  }

  async function updateResults() {
    const data = await loadData(form.dataset.index).catch(() => undefined);
    if (data) searchIndex ??= new SearchIndex(data);
    const results = searchIndex?.findMatches(input.value) ?? [];
    list.replaceChildren(...results.slice(0, MAX_RESULTS).map(renderResult));
    panel.hidden = !input.value.trim() || !form.contains(document.activeElement);
    panel.scrollTop = 0;
    const emptyText = searchIndex ? form.dataset.emptyText : form.dataset.errorText;
    status.textContent = results.length ? `${list.children.length} / ${results.length}` : emptyText;
  }

  form.hidden = false;
  input.addEventListener("input", updateResults);
  input.addEventListener("focus", updateResults);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await updateResults();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const focusTargets = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      focusTargets[focusTargets.indexOf(document.activeElement) + step]?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      panel.hidden = true;
    }
  });
  list.addEventListener("click", () => input.blur()); // closes a phone's keyboard
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!form.contains(target) || (type === "click" && target.closest("a"))) panel.hidden = true;
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && (event.target === input || !event.target.matches("input, select"))) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
})();
