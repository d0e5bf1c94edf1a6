// Polls the server's snapshots, and connects the controls of the header.
import { formatCount, skipUnchanged } from "./dom.js";
import { applyLayout, preferences, setBinding } from "./layout.js";
import { pages, replacePages } from "./pages.js";
import { countErrors, renderPanel } from "./panel.js";
import { anchor, listVisibleGroups, restoreAnchor, revealRegions, scrollToPage } from "./position.js";
import { hideSource } from "./source.js";

const RETRY_DELAY_MS = 1500;
const STORAGE_KEY = "view";

const outputSelect = document.getElementById("outputs");
const chapterSelect = document.getElementById("chapters");
const seedForm = document.getElementById("seed-form");
const seedInput = document.getElementById("seed");
const statusIndicator = document.getElementById("status");
const savedView = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? { anchors: {}, preferences: {} };
let displayedOutput = "";
let bookmarks = [];

const joinPageKeys = (pageList) => pageList.map((page) => page.key).join();
const sendCommand = (path, body) => fetch(path, { method: "POST", body }).catch(showStopped);

function saveView() {
  savedView.anchors[displayedOutput] = anchor;
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...savedView, preferences }));
}

const renderOutputs = skipUnchanged((outputs, output, seed) => {
  outputSelect.replaceChildren(...outputs.map(([entry, label]) => new Option(label, entry)));
  outputSelect.value = output;
  outputSelect.hidden = outputs.length < 2;
  seedForm.hidden = seed === null;
  seedInput.value = seed ?? "";
  applyLayout();
});

const renderBookmarks = skipUnchanged((newBookmarks) => {
  bookmarks = newBookmarks;
  const options = bookmarks.map(
    ({ title, depth, index }, value) => new Option(`${"\u2003".repeat(depth)}${title} (${index + 1})`, value),
  );
  chapterSelect.replaceChildren(new Option("Go to…", ""), ...options);
  chapterSelect.hidden = !options.length;
});

function renderPages(snapshot) {
  if (snapshot.output !== displayedOutput) {
    saveView();
    displayedOutput = snapshot.output;
    replacePages([]);
    hideSource();
    restoreAnchor(savedView.anchors[displayedOutput] ?? null);
  }
  if (joinPageKeys(snapshot.pages) === joinPageKeys(pages)) return;
  const visibleGroups = listVisibleGroups();
  hideSource();
  replacePages(snapshot.pages);
  setBinding(snapshot);
  applyLayout();
  // An edit to another chapter leaves the reader's position unchanged.
  revealRegions(snapshot.edits.filter(({ index }) => visibleGroups.has(pages[index].group)));
}

function setStatus(className, textContent) {
  Object.assign(statusIndicator, { className, textContent });
}

function showStopped() {
  setStatus("failed", "The preview has stopped");
}

function renderSnapshot(snapshot) {
  document.querySelector("h1").textContent = snapshot.title || "Preview";
  document.title = snapshot.title ? `${snapshot.title} · Preview` : "Preview";
  renderBookmarks(snapshot.bookmarks);
  renderPages(snapshot);
  renderOutputs(snapshot.outputs, snapshot.output, snapshot.seed);
  renderPanel(snapshot);
  const errorCount = countErrors(snapshot.problems);
  if (snapshot.busy) setStatus("busy", snapshot.busy);
  else if (errorCount) setStatus("failed", formatCount(errorCount, "error"));
  else setStatus("ready", formatCount(pages.length, "page"));
}

async function pollSnapshots() {
  let seenVersion = "";
  while (true) {
    const snapshot = await fetch(`state?seen=${seenVersion}`)
      .then((response) => response.json())
      .catch(showStopped);
    seenVersion = snapshot?.version ?? "";
    if (snapshot) renderSnapshot(snapshot);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
}

outputSelect.addEventListener("change", () => sendCommand("output", outputSelect.value));
chapterSelect.addEventListener("change", () => {
  const bookmark = bookmarks[chapterSelect.value];
  if (bookmark) scrollToPage(bookmark.index, bookmark.top);
  chapterSelect.value = ""; // otherwise choosing the same option again would send no event
});
document.getElementById("new-seed").addEventListener("click", () => sendCommand("seed", ""));
seedForm.addEventListener("submit", (event) => {
  event.preventDefault();
  sendCommand("seed", seedInput.value);
});
addEventListener("pagehide", saveView);
Object.assign(preferences, savedView.preferences);
pollSnapshots();
