(function initializeDiceForms() {
  // Resolves to the outcomes that dice_forms.py exported for the current choices of `form`.
  async function loadCase(form) {
    const data = await loadDataOrReport(form.dataset.source, form.querySelector(".roll-result"));
    if (!data) return undefined;
    const { columns, cases } = data[form.id];
    const selects = [...form.querySelectorAll("select")];
    const values = cases[selects.reduce((index, select) => index * select.length + select.selectedIndex, 0)];
    const [weights, totals, verdicts, details] = values.slice(0, -1).map((index) => columns[index]);
    return { weights, totals, verdicts, details, chance: values.at(-1) };
  }

  for (const form of document.querySelectorAll(".dice-form")) {
    const output = form.querySelector(".roll-result");
    const updateChance = async () => {
      output.replaceChildren();
      const chance = (await loadCase(form))?.chance;
      form.querySelector(".chance").textContent = chance ? `${chance} to succeed` : "";
    };
    form.hidden = false;
    addEventListener("pageshow", updateChance); // browsers restore the choices before this event
    form.addEventListener("change", updateChance);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const outcomes = await loadCase(form);
      if (!outcomes) return;
      const index = chooseWeighted(outcomes.weights.map((weight, index) => [index, weight]));
      const verdict = createElement("p", "verdict", outcomes.verdicts[index]);
      showRollResult(output, outcomes.totals[index], verdict, createElement("p", "", outcomes.details[index]));
    });
  }
})();
