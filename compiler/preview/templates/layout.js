// Sizes and arranges the pages for the window, the zoom and the switch for facing pages.
import { container, loadNearbyImages, pages } from "./pages.js";
import { restoreAnchor } from "./position.js";

const ACTUAL_SCALE = 96 / 72; // CSS pixels for each point
const ZOOM_LEVELS = [0.25, 0.35, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];
const MAX_FITTED_WIDTH = 860; // pixels
const MIN_FACING_WIDTH = 760; // pixels

const facingSwitch = document.getElementById("facing");
const [zoomOutButton, fitButton, zoomInButton] = document.querySelectorAll(".zoom button");
const header = document.querySelector("header");
// A null zoom fits the pages to the window. A null isFacing selects by the window's width.
export const preferences = { zoom: null, isFacing: null };
let currentZoom = 1;
let isBound = false;

const findSmallerZoom = () => ZOOM_LEVELS.findLast((level) => level < currentZoom * 0.97);
const findLargerZoom = () => ZOOM_LEVELS.find((level) => level > currentZoom * 1.03);

export function applyLayout() {
  document.documentElement.style.setProperty("--header-height", `${header.offsetHeight}px`);
  const { paddingLeft, paddingRight } = getComputedStyle(container);
  const availableWidth = document.documentElement.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  facingSwitch.checked = preferences.isFacing ?? (isBound && availableWidth >= MIN_FACING_WIDTH);
  const columnCount = facingSwitch.checked && pages.length > 1 ? 2 : 1;
  container.classList.toggle("spreads", isBound && columnCount > 1);
  container.style.setProperty("--column-count", columnCount);

  const gapWidth = (columnCount - 1) * parseFloat(getComputedStyle(container).columnGap);
  const fittedWidth = Math.min(Math.floor((availableWidth - gapWidth) / columnCount), MAX_FITTED_WIDTH);
  const pageWidth = Math.max(1, ...pages.map((page) => page.size[0]));
  currentZoom = preferences.zoom ?? fittedWidth / pageWidth / ACTUAL_SCALE;
  container.style.setProperty("--scale", currentZoom * ACTUAL_SCALE);
  fitButton.textContent = preferences.zoom ? `${Math.round(currentZoom * 100)}%` : "Fit";
  zoomOutButton.disabled = !pages.length || !findSmallerZoom();
  zoomInButton.disabled = !pages.length || !findLargerZoom();
  restoreAnchor();
  loadNearbyImages();
}

export function setBinding(snapshot) {
  isBound = snapshot.isBound;
  container.dir = snapshot.isRtl ? "rtl" : "ltr";
}

function setPreferences(changes) {
  Object.assign(preferences, changes);
  applyLayout();
}

zoomOutButton.addEventListener("click", () => setPreferences({ zoom: findSmallerZoom() }));
zoomInButton.addEventListener("click", () => setPreferences({ zoom: findLargerZoom() }));
fitButton.addEventListener("click", () => setPreferences({ zoom: null }));
facingSwitch.addEventListener("change", () => setPreferences({ isFacing: facingSwitch.checked }));
addEventListener("resize", applyLayout);
