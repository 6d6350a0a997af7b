// A poster is made of blocks. Each knows its height, and draws itself from its top left corner.
export const gap = (height) => ({ height, draw() {} });

export function stack(...parts) {
  const blocks = parts.flat().filter(Boolean);
  return {
    height: blocks.reduce((sum, block) => sum + block.height, 0),
    draw(x, y) {
      let top = y;
      for (const block of blocks) {
        block.draw(x, top);
        top += block.height;
      }
    },
  };
}

/** Side by side, each at its own distance from the left. `drop` is 0.5 to centre, 0 to hang. */
export function beside(placed, drop = 0.5) {
  const height = Math.max(...placed.map(([, block]) => block.height));
  return {
    height,
    draw(x, y) {
      for (const [left, block] of placed) block.draw(x + left, y + (height - block.height) * drop);
    },
  };
}

export const inset = (left, block) => beside([[left, block]]);

/** In centred rows of about the same length. `make` is given an item and its width. */
export function grid(items, most, width, space, make, drop = 0) {
  const across = Math.ceil(items.length / Math.ceil(items.length / most));
  const step = (width + space) / across;
  const rows = [];
  for (let first = 0; first < items.length; first += across) {
    const row = items.slice(first, first + across);
    const left = ((across - row.length) * step) / 2;
    const placed = row.map((item, at) => [left + at * step, make(item, step - space)]);
    rows.push(first && gap(space), beside(placed, drop));
  }
  return stack(rows);
}
