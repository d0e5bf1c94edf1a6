export const formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Returns a function that calls `render` only when its arguments differ from the previous ones.
export function skipUnchanged(render) {
  let previousJson;
  return (...values) => {
    const json = JSON.stringify(values);
    if (json !== previousJson) render(...values);
    previousJson = json;
  };
}
