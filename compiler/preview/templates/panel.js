// Lists the problems and the layout report: beside the pages, or in a drawer in a narrow window.
import { createElement, formatCount, skipUnchanged } from "./dom.js";
import { pages } from "./pages.js";
import { scrollToPage } from "./position.js";

const panel = document.getElementById("panel");
const problemSection = document.getElementById("problems");
const narrowWindow = matchMedia("(width < 56rem)");

export const countErrors = (problems) => problems.filter(([, severity]) => severity === "error").length;

function formatProblemCounts(problems) {
  const errorCount = countErrors(problems);
  const counts = Object.entries({ error: errorCount, warning: problems.length - errorCount });
  return counts.flatMap(([noun, count]) => (count ? [formatCount(count, noun)] : [])).join(", ");
}

function createProblemItem([location, severity, message]) {
  const textContent = location ? `${location}: ${severity}: ` : `${severity}: `;
  return createElement("li", { className: severity }, createElement("code", { textContent }), message);
}

function createReportItem([pageNumber, location, message]) {
  const item = createElement("li", {}, pageNumber ? `${message}.` : message);
  if (pageNumber) {
    const onclick = () => scrollToPage(Math.min(pageNumber, pages.length) - 1);
    item.prepend(createElement("button", { onclick }, `Page ${pageNumber}`), ": ");
  }
  if (location) item.append(createElement("code", {}, location));
  return item;
}

function resetDrawer() {
  panel.open = !narrowWindow.matches || !problemSection.hidden;
}

const renderProblems = skipUnchanged((problems, hasPages) => {
  problemSection.querySelector("h2").textContent = formatProblemCounts(problems);
  problemSection.querySelector("p").hidden = !(hasPages && countErrors(problems));
  problemSection.querySelector("ul").replaceChildren(...problems.map(createProblemItem));
  problemSection.hidden = !problems.length;
  resetDrawer();
});

const renderReport = skipUnchanged((summary, report, isBound) => {
  const verdict = isBound && !report.length ? "\nNo layout issues." : "";
  document.getElementById("summary").textContent = summary + verdict;
  document.querySelector("#report ul").replaceChildren(...report.map(createReportItem));
});

export function renderPanel({ problems, report, summary, isBound }) {
  renderProblems(problems, pages.length > 0);
  renderReport(summary, report, isBound);
  const reportTitle = report.length ? formatCount(report.length, "layout issue") : "Layout report";
  const titles = [formatProblemCounts(problems), reportTitle].filter(Boolean);
  panel.querySelector("summary").textContent = titles.join(" · ");
}

narrowWindow.addEventListener("change", resetDrawer);
