// The pieces of a poster, as blocks: faces, names, rules and the chart.
import { beside, gap, inset, stack } from "./blocks.js";
import { art, chart, tintOf, token } from "./drawings.js";
import { letter, suited } from "./lettering.js";

export const SCALE = 4 / 3; // pixels to a unit

export const display = (size) => `${size}px ${token("display")}`;
export const italic = (size) => `italic ${display(size)}`;
export const plain = (size) => `500 ${size}px Figures, ${token("text")}`;
export const bold = (size) => `700 ${size}px ${token("text")}`;

export class Parts {
  #images = new Map();
  #loading = [];

  constructor(pen) {
    this.pen = pen;
  }

  /** Blocks can be measured at once, but drawn only after this. */
  loaded() {
    return Promise.all(this.#loading);
  }

  text(words, width, font, size, color, more) {
    return letter(this.pen, words, width, { font, size, color: token(color) || color, ...more });
  }

  art(name, width, height = width, color = token("brass")) {
    const key = [name, width, color].join();
    if (!this.#images.has(key)) {
      this.#images.set(key, undefined);
      const drawn = art(name, width * SCALE, height * SCALE, color);
      this.#loading.push(drawn.then((image) => this.#images.set(key, image)));
    }
    return {
      height,
      draw: (x, y) => this.pen.drawImage(this.#images.get(key), x, y, width, height),
    };
  }

  disc(x, y, radius, color) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = color;
    this.pen.fill();
  }

  portrait({ face, tint, badge }, size, shines) {
    const color = tint ? tintOf(tint) : token("brass");
    const [half, rim, sign] = [size / 2, 2 + size / 40, 10 + size / 4.4];
    const picture = this.art(face, size);
    const emblem = badge && this.art(badge, sign, sign, color);
    return {
      height: size,
      draw: (x, y) => {
        const { pen } = this;
        pen.save();
        if (shines) Object.assign(pen, { shadowColor: color, shadowBlur: 44 });
        this.disc(x + half, y + half, half + rim, color);
        pen.restore();
        this.disc(x + half, y + half, half + rim / 3, token("ink-950"));
        picture.draw(x, y);
        if (!emblem) return;
        const [left, top] = [x + size * 0.88, y + size * 0.82];
        this.disc(left, top, sign * 0.62 + 2, color);
        this.disc(left, top, sign * 0.62, token("ink-950"));
        pen.save();
        pen.translate(left, top);
        pen.scale(0.85, 0.85);
        emblem.draw(-sign / 2, -sign / 2);
        pen.restore();
      },
    };
  }

  #caption({ name, note, tint }, width, size, align, lines) {
    return stack(
      this.text(name, width, bold, size, "parchment", { align, lines }),
      this.text(note, width, plain, size * 0.76, tint ? tintOf(tint) : "mist", { align }),
    );
  }

  /** A large face over its name. */
  star(figure, width, size) {
    return stack(
      inset((width - size) / 2, this.portrait(figure, size, true)),
      gap(20),
      this.#caption(figure, width, 20 + size / 7, "center", 2),
    );
  }

  /** A small face beside its name. */
  mate(figure, width, size) {
    const left = figure.rank ? 54 : 0;
    const words = left + size + 26;
    return beside([
      [0, this.text(figure.rank, 42, bold, 38, "brass")],
      [left, this.portrait(figure, size)],
      [words, this.#caption(figure, width - words, 16 + size / 4, "left", 1)],
    ]);
  }

  /** A side's sign and number, over its name. */
  score({ label, count, badge, tint }, width) {
    const color = tintOf(tint);
    const figure = beside([
      [width / 2 - 80, this.art(badge, 64, 64, color)],
      [width / 2 + 4, this.text(`${count}`, width / 2 - 12, display, 76, color, { align: "left" })],
    ]);
    const words = inset(12, this.text(label, width - 24, plain, 28, "parchment"));
    return this.framed(stack(gap(18), figure, words, gap(22)), width);
  }

  /** What stands on an award's card. Two holders share the place of one. */
  award({ title, reason, holders }, width) {
    const size = holders.length > 1 ? 68 : 100;
    const faces = holders.map((it, at) => [at && gap(8), this.portrait({ face: it.face }, size)]);
    const line = (words, font, height, color, lines) =>
      this.text(words, width - 172, font, height, color, { align: "left", lines });
    const words = stack(
      line(title, italic, 38, "red-deep"),
      gap(2),
      holders.map((it) => line(it.name, bold, 34, "sepia")),
      line(reason, plain, 25, "sepia", 3),
    );
    return beside([
      [74 - size / 2, stack(faces.flat())],
      [146, words],
    ]);
  }

  /** Parchment, with the block halfway down it. */
  card(block, width, height) {
    const { pen } = this;
    const outline = (x, y, edge) => {
      pen.beginPath();
      pen.roundRect(x + edge, y + edge, width - 2 * edge, height - 2 * edge, 16 - edge);
    };
    return {
      height,
      draw(x, y) {
        const paper = pen.createLinearGradient(x, y, x + width / 3, y + height * 1.4);
        paper.addColorStop(0, token("parchment"));
        paper.addColorStop(1, token("parchment-dark"));
        outline(x, y, 0);
        Object.assign(pen, { fillStyle: paper }).fill();
        outline(x, y, 8);
        Object.assign(pen, { strokeStyle: token("brass-dark"), lineWidth: 1.5 }).stroke();
        block.draw(x, y + (height - block.height) / 2);
      },
    };
  }

  /** A line across, with a title or a lozenge in its middle. */
  rule(width, title) {
    const { pen } = this;
    const words = this.text(title, width - 80, italic, 38, "brass-light");
    const clear = title ? pen.measureText(title).width / 2 + 20 : 18;
    return {
      height: words.height,
      draw: (x, y) => {
        const [middle, level] = [x + width / 2, y + words.height * 0.56];
        words.draw(x + 40, y);
        pen.fillStyle = token("brass-dark");
        const length = Math.max(0, width / 2 - clear);
        for (const from of [x, middle + clear]) pen.fillRect(from, level - 1, length, 2);
        if (!title) pen.fill(new Path2D(`M${middle - 9} ${level}l9-7 9 7-9 7z`));
      },
    };
  }

  /** A panel with a brass edge, which clips what is in it. */
  framed(block, width) {
    return {
      height: block.height,
      draw: (x, y) => {
        const { pen } = this;
        const edge = new Path2D();
        edge.roundRect(x, y, width, block.height, 18);
        pen.save();
        pen.fillStyle = token("ink-800");
        pen.fill(edge);
        pen.clip(edge);
        block.draw(x, y);
        pen.restore();
        Object.assign(pen, { strokeStyle: token("brass-dark"), lineWidth: 2 }).stroke(edge);
      },
    };
  }

  async chart(html, width) {
    const { pen } = this;
    const { image, words, across, down, ...corner } = await chart(html, width * SCALE);
    const zoom = width / across;
    const draw = (x, y) => {
      pen.drawImage(image, x, y, width, down * zoom);
      pen.translate(x - corner.x * zoom, y - corner.y * zoom);
      pen.scale(zoom, zoom);
      for (const { text, font, color, ...at } of words) {
        pen.font = suited(font, text);
        Object.assign(pen, { fillStyle: color, textAlign: "center", direction: "ltr" });
        pen.fillText(text, at.x, at.y);
      }
    };
    return this.framed({ height: down * zoom, draw }, width);
  }
}
