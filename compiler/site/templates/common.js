"use strict";

const WORD_PATTERN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’‘ʼ`´][\p{L}\p{M}]+)*/gu;
const dataPromises = new Map();

// Lowercases `text` and removes its accents and apostrophes, as stemming.py does.
function normalizeText(text) {
  return text.replace(/['’‘ʼ`´]/g, "").toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
}

function splitWords(text) {
  return (text.match(WORD_PATTERN) ?? []).map(normalizeText).filter(Boolean);
}

function findFragmentTarget() {
  const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id"); // tolerates a stray %
  return document.getElementById(id);
}

function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// Resolves to the data that data_scripts.py wrote to `url`. After a failure, the next call retries.
function loadData(url) {
  if (!dataPromises.has(url)) {
    const script = Object.assign(document.createElement("script"), { src: url });
    const promise = new Promise((resolve, reject) => {
      script.onload = script.onerror = () => {
        script.remove();
        if (script.exportedData) return resolve(script.exportedData);
        dataPromises.delete(url);
        reject(new Error(`Cannot load ${url}`));
      };
    });
    dataPromises.set(url, promise);
    document.head.append(script);
  }
  return dataPromises.get(url);
}

// Resolves to the data at `url`, or to undefined after showing an error in `statusElement`.
function loadDataOrReport(url, statusElement) {
  return loadData(url).catch(() => {
    statusElement.textContent = `${document.querySelector("h1").textContent}: ${document.body.dataset.errorText}`;
  });
}

// Returns one value from `pairs` of a value and its weight.
function chooseWeighted(pairs) {
  let remainder = Math.random() * pairs.reduce((sum, [, weight]) => sum + weight, 0);
  return (pairs.find(([, weight]) => (remainder -= weight) < 0) ?? pairs.at(-1))[0];
}

function showRollResult(output, total, ...blocks) {
  const totalElement = createElement("b", "roll-total", total);
  output.replaceChildren(totalElement, " ", createElement("div", "", ...blocks));
}
