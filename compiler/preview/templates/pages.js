// Keeps one element for each page, and loads the images of those near the viewport.
import { createElement } from "./dom.js";

const IMAGE_WIDTH_STEP = 200;

export const container = document.getElementById("pages");
export let pages = [];
const nearbyElements = new Set();

const getPageId = (page) => `${page.offset} ${page.group}`;

// The old image stays visible until its replacement has loaded.
function loadPageImage(element) {
  const pixelWidth = element.getBoundingClientRect().width * Math.max(devicePixelRatio, 1.25);
  const imageWidth = Math.min(Math.ceil(pixelWidth / IMAGE_WIDTH_STEP) * IMAGE_WIDTH_STEP, 9000);
  const { key } = element.dataset;
  const url = `page/${key}/${imageWidth}.png`;
  const image = element.querySelector("img") ?? createElement("img", { alt: "" });
  if (image.getAttribute("src") === url) return;
  image.onload = async () => {
    const response = await fetch(`page/${key}/text`).catch(() => null);
    const text = response?.ok ? await response.text() : "";
    if (element.dataset.key === key) image.alt = text;
  };
  image.src = url;
  element.prepend(image);
}

function measureDistanceFromCenter(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

// The server renders one page at a time, so the closest is requested first.
export function loadNearbyImages() {
  [...nearbyElements]
    .sort((a, b) => measureDistanceFromCenter(a) - measureDistanceFromCenter(b))
    .forEach(loadPageImage);
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) nearbyElements.add(target);
      else nearbyElements.delete(target);
    }
    loadNearbyImages();
  },
  { rootMargin: "40% 0px" },
);

export function replacePages(newPages) {
  const unusedElements = new Map(pages.map((page, index) => [getPageId(page), container.children[index]]));
  const elements = newPages.map((page, index) => {
    const element =
      unusedElements.get(getPageId(page)) ?? createElement("div", { className: "page", role: "group", tabIndex: 0 });
    unusedElements.delete(getPageId(page));
    element.dataset.key = page.key;
    element.ariaLabel = `Page ${index + 1}`;
    element.style.setProperty("--width", page.size[0]);
    element.style.setProperty("--height", page.size[1]);
    observer.observe(element);
    return element;
  });
  container.replaceChildren(...elements);
  for (const element of unusedElements.values()) {
    observer.unobserve(element);
    nearbyElements.delete(element);
  }
  pages = newPages;
}
