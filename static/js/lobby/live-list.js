/** @type {WeakMap<Element, string>} */
const versions = new WeakMap();

/**
 * Make a list show these items, touching only the rows that changed, so that a stranger sitting
 * down elsewhere never takes the focus or a half-made tap from the reader.
 * @param {HTMLElement} list
 * @param {{key: string, version: string, draw: () => HTMLElement}[]} items
 */
export function updateList(list, items) {
  const rows = new Map([...list.children].map((row) => [row.getAttribute("data-key"), row]));
  const focused = document.activeElement;
  const focusedRow = [...rows.values()].find((row) => row.contains(focused));
  /** @param {Element} row */
  const controls = (row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll("a, button")]);
  // Counted from the end, where the row's own button is: names come and go before it.
  const focusedControl = focusedRow
    ? controls(focusedRow)
        .reverse()
        .indexOf(/** @type {HTMLElement} */ (focused))
    : -1;

  const wanted = items.map(({ key, version, draw }) => {
    const old = rows.get(key);
    if (old && versions.get(old) === version) return old;
    const row = draw();
    row.dataset.key = key;
    versions.set(row, version);
    return row;
  });
  const kept = new Set(wanted);
  for (const row of rows.values()) if (!kept.has(row)) row.remove();
  wanted.forEach((row, index) => {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });

  if (focusedRow && document.activeElement !== focused) {
    const successor = wanted.find(
      (row) => row.getAttribute("data-key") === focusedRow.getAttribute("data-key"),
    );
    if (successor) controls(successor).reverse()[focusedControl]?.focus({ preventScroll: true });
  }
}
