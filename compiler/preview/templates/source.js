// Shows the source file and line of the point that the reader clicks.
import { createElement } from "./dom.js";
import { container } from "./pages.js";

const label = document.querySelector("#source div");
const locationText = label.querySelector("code");
const copyButton = document.getElementById("copy-source");
const highlight = createElement("div", { className: "highlight" });

function measureDistance({ left, top, width, height }, x, y) {
  return Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
}

// An element precedes its descendants, so the last of the nearest regions is the innermost.
function findNearestRegion(regions, x, y) {
  const distances = regions.map((region) => measureDistance(region, x, y));
  return regions[distances.lastIndexOf(Math.min(...distances))];
}

export function hideSource() {
  highlight.remove();
  label.hidden = true;
}

// `x` and `y` are fractions of the page's size.
async function showSource(pageElement, x, y) {
  const response = await fetch(`page/${pageElement.dataset.key}/regions`).catch(() => null);
  if (!response?.ok) return;
  const region = findNearestRegion(await response.json(), x, y);
  for (const name of ["left", "top", "width", "height"]) highlight.style[name] = `${region[name] * 100}%`;
  pageElement.append(highlight);
  locationText.textContent = region.location;
  copyButton.textContent = "Copy";
  label.hidden = false;
}

container.addEventListener("click", ({ target, clientX, clientY }) => {
  const pageElement = target.closest(".page");
  if (!pageElement) return hideSource();
  const { left, top, width, height } = pageElement.getBoundingClientRect();
  showSource(pageElement, (clientX - left) / width, (clientY - top) / height);
});
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") hideSource();
  if (key === "Enter" && target.matches(".page")) showSource(target, 0, 0);
});
copyButton.addEventListener("click", async () => {
  await navigator.clipboard.writeText(locationText.textContent);
  copyButton.textContent = "Copied";
});
