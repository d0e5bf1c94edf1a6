(async function initializeGenerator() {
  const controls = document.querySelector(".generator-controls");
  if (!controls) return;
  const article = document.querySelector(".generated");
  const status = controls.querySelector("[role=status]");
  const link = controls.querySelector("[data-action=share]");
  const pageTitle = document.title;
  const results = await loadDataOrReport(controls.dataset.source, article);
  if (!results) return;

  // The URL's fragment is the result's number. Returns false if it names no result.
  function showResult() {
    const number = Number(location.hash.slice(1));
    if (!results[number - 1]) return false;
    const [title, html] = results[number - 1];
    article.innerHTML = html; // Python has escaped the author's text
    article.dataset.number = number;
    document.title = `${title} · ${pageTitle}`;
    status.textContent = `${number} / ${results.length}`;
    link.href = location.href;
    return true;
  }

  async function shareLink(event) {
    if (!navigator.share && !navigator.clipboard) return;
    event.preventDefault();
    try {
      if (navigator.share) return await navigator.share({ title: document.title, url: link.href });
      await navigator.clipboard.writeText(link.href);
      status.textContent = `${link.textContent} ✓`;
    } catch (error) {
      if (error.name !== "AbortError") status.textContent = link.href;
    }
  }

  if (!showResult()) {
    history.replaceState(null, "", `#${1 + Math.floor(Math.random() * results.length)}`);
    showResult();
  }
  controls.hidden = false;
  addEventListener("hashchange", showResult);
  // The batch is in random order, so the next result repeats none until all have been shown.
  controls.querySelector("[data-action=next]").addEventListener("click", () => {
    location.hash = (article.dataset.number % results.length) + 1;
    showResult();
  });
  link.addEventListener("click", shareLink);
  controls.querySelector("[data-action=print]").addEventListener("click", () => print());
})();
