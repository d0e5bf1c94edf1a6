// Rolls one result from the data that roll_tables.py exports.
class TableRoll {
  #data;
  #activeTables = []; // those whose rows are being expanded
  #callCount = 0;
  credits = new Set();

  constructor(data) {
    this.#data = data;
  }

  // Returns the totals rolled, the expanded cells with their headings, the mark and the notes.
  rollTable(id, { modifier = 0, column = null, usedRows = null } = {}) {
    const table = this.#data.tables[id];
    const choices = this.#filterDraws(id, table.draws[modifier], usedRows);
    const draws = Array.from({ length: column === null ? table.rollCount : 1 }, () => chooseWeighted(choices));
    const rows = draws.map(([, rowIndex]) => table.rows[rowIndex]);
    usedRows?.add(rows[0]);
    if (table.credit) this.credits.add(table.credit);

    let sources = rows[0].cells.map((_, index) => [rows[0], index]);
    if (column !== null) sources = [[rows[0], column]];
    else if (rows.length > 1) sources = rows.map((row, index) => [row, index]);
    this.#activeTables.push(id);
    const cells = sources.map(([row, index]) => ({
      heading: sources.length > 1 ? (table.columns[index] ?? "") : "",
      content: this.#expandCell(row, index),
    }));
    this.#activeTables.pop();
    return {
      totals: draws.map(([total]) => total),
      cells: cells.filter(({ content }) => content.textContent),
      mark: rows.find((row) => row.mark)?.mark ?? "",
      notes: rows[0].notes ?? [],
    };
  }

  // Inside "roll twice", excludes the rows that would call an active table again.
  #filterDraws(id, draws, usedRows) {
    const getRow = ([[, rowIndex]]) => this.#data.tables[id].rows[rowIndex];
    const callsActiveTable = (draw) => getRow(draw).calls?.some(({ table }) => this.#activeTables.includes(table));
    const allowed = this.#activeTables.includes(id) ? draws.filter((draw) => !callsActiveTable(draw)) : draws;
    const unused = allowed.filter((draw) => !usedRows?.has(getRow(draw)));
    return [unused, allowed].find((choices) => choices.length) ?? draws;
  }

  #expandCell(row, index) {
    const content = createElement("span");
    content.innerHTML = row.cells[index] ?? ""; // Python has escaped the author's text
    const usedRows = row.hasUniqueCalls ? new Set() : null;
    for (const slot of content.querySelectorAll("[data-call]")) {
      slot.replaceWith(...this.#rollCall(row.calls[slot.dataset.call], usedRows));
    }
    return content;
  }

  #rollCall({ dice, table, column }, usedRows) {
    if (++this.#callCount > this.#data.maxCalls) return ["…"];
    if (dice) return [String(chooseWeighted(this.#data.dice[dice]))];
    const { cells, mark } = this.rollTable(table, { column, usedRows });
    const nodes = cells.flatMap(({ heading, content }, index) =>
      index ? [heading ? ` · ${heading}: ` : " · ", content] : [content],
    );
    return [...nodes, mark];
  }
}

(function initializeRollTables() {
  function renderLine(heading, content) {
    return createElement("p", "", heading ? createElement("b", "", `${heading}: `) : "", content);
  }

  for (const roller of document.querySelectorAll(".roller[data-table]")) {
    const output = roller.querySelector(".roll-result");
    roller.hidden = false;
    roller.querySelector("button").addEventListener("click", async () => {
      const data = await loadDataOrReport(document.body.dataset.tables, output);
      if (!data) return;
      const roll = new TableRoll(data);
      const modifier = roller.querySelector("select")?.value;
      const { totals, cells, mark, notes } = roll.rollTable(roller.dataset.table, { modifier });
      const lines = cells.map(({ heading, content }) => renderLine(heading, content));
      lines.at(-1)?.append(mark);
      for (const [heading, html] of notes) {
        lines.push(renderLine(heading, Object.assign(createElement("span"), { innerHTML: html })));
      }
      for (const credit of roll.credits) lines.push(createElement("p", "credit", credit));
      showRollResult(output, totals.join(", "), ...lines);
    });
  }
})();
