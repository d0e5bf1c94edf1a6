// Keeps the reader's position through edits, zooming and resizing.
import { container, pages } from "./pages.js";

const READING_LINE = 0.4; // of the viewport's height
const SCROLL_MARGIN = 16; // pixels

// A point of a page, and its position in the viewport, as fractions of their heights. The page is
// relative to its group, so that it stays valid when an earlier chapter changes length.
export let anchor = null;
let expectedScrollY = null;

const measurePage = (index) => container.children[index].getBoundingClientRect();

function measureViewport() {
  const top = document.querySelector("header").offsetHeight + SCROLL_MARGIN;
  const panel = document.querySelector("aside").getBoundingClientRect();
  const bottom = (panel.left > 0 ? innerHeight : panel.top) - SCROLL_MARGIN;
  return { top, bottom, height: bottom - top };
}

function measureRegion({ index, top, height }) {
  const page = measurePage(index);
  return { top: page.top + top * page.height, bottom: page.top + (top + height) * page.height };
}

const overlaps = (a, b) => a.top < b.bottom && b.top < a.bottom;

function recordAnchor() {
  if (!pages.length) return;
  const viewport = measureViewport();
  const y = viewport.top + READING_LINE * viewport.height;
  // Of two facing pages this finds the first, which an edit to either of them cannot move.
  let index = pages.findIndex((_, pageIndex) => measurePage(pageIndex).bottom > y);
  if (index < 0) index = pages.length - 1;
  const { top, height } = measurePage(index);
  const isAtStart = scrollY === 0;
  anchor = isAtStart ? null : { ...pages[index], index, pageY: (y - top) / height, viewportY: READING_LINE };
}

export function restoreAnchor(newAnchor = anchor) {
  anchor = newAnchor;
  if (!pages.length) return;
  if (anchor) {
    let index = pages.findLastIndex((page) => page.group === anchor.group && page.offset <= anchor.offset);
    if (index < 0) index = Math.min(anchor.index, pages.length - 1);
    const [page, viewport] = [measurePage(index), measureViewport()];
    scrollBy(0, page.top + anchor.pageY * page.height - viewport.top - anchor.viewportY * viewport.height);
  } else {
    scrollTo(scrollX, 0);
  }
  expectedScrollY = scrollY;
}

export function scrollToPage(index, pageY = 0) {
  // The whole page is shown if that includes the point.
  const isNearTop = pageY * measurePage(index).height < READING_LINE * measureViewport().height;
  restoreAnchor({ ...pages[index], index, pageY: isNearTop ? 0 : pageY, viewportY: 0 });
}

export function listVisibleGroups() {
  const viewport = measureViewport();
  return new Set(pages.filter((_, index) => overlaps(measurePage(index), viewport)).map((page) => page.group));
}

// Returns the shortest scroll distance that shows all `extents`, or null if they do not fit.
function measureScrollDistance(extents, viewport) {
  const top = Math.min(...extents.map((extent) => extent.top));
  const bottom = Math.max(...extents.map((extent) => extent.bottom));
  if (bottom - top > viewport.height) return null;
  return Math.min(top - viewport.top, Math.max(0, bottom - viewport.bottom));
}

// Of an edit that is too tall to fit, this shows the last block, where the author's cursor is.
export function revealRegions(regions) {
  if (!regions.length) return;
  const viewport = measureViewport();
  const lastBlock = regions.filter(({ location }) => location === regions.at(-1).location).map(measureRegion);
  const isLastBlockVisible = lastBlock.some((extent) => overlaps(extent, viewport));
  const distance =
    measureScrollDistance(regions.map(measureRegion), viewport) ??
    measureScrollDistance(lastBlock, viewport) ??
    (isLastBlockVisible ? 0 : lastBlock[0].top - viewport.top);
  if (!distance) return;
  scrollBy(0, distance);
  recordAnchor();
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  // Only the reader's scrolling moves the anchor, so repeated resizing does not make it drift.
  if (scrollY === expectedScrollY) return;
  expectedScrollY = null;
  recordAnchor();
});
