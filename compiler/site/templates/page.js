(function initializeCollapsedLists() {
  function revealTarget() {
    const target = findFragmentTarget();
    let next = target?.nextElementSibling;
    while (next?.matches(".roller")) next = next.nextElementSibling;
    const details = target?.closest("details") ?? next?.closest("details");
    if (details) details.open = true;
    return target;
  }
  revealTarget();
  addEventListener("hashchange", () => revealTarget()?.scrollIntoView());
  // A link to the current fragment fires no hashchange event.
  document.addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) revealTarget();
  });
  addEventListener("beforeprint", () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
})();

(function initializeMenu() {
  const menu = document.getElementById("_menu");
  menu.addEventListener("click", ({ target }) => {
    if (target.closest("a") && menu.matches(":popover-open")) menu.hidePopover();
  });
  const currentLink = menu.querySelector("[aria-current]");
  if (currentLink?.offsetTop > menu.clientHeight * 0.7) menu.scrollTop = currentLink.offsetTop - 120;
})();

(function registerServiceWorker() {
  // Browsers provide workers only over HTTPS and on localhost, and private windows may refuse them.
  if (location.protocol === "file:") return;
  navigator.serviceWorker?.register(document.body.dataset.worker).catch(() => {});
})();
