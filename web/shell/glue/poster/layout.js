// Where everything goes on a poster. It has one width, and is as tall as its words need.
import { beside, gap, grid, inset, stack } from "./blocks.js";
import { token } from "./drawings.js";
import { bold, display, italic, Parts, plain, SCALE } from "./parts.js";

const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const SCENE = 600;
const CHART = 560;

function dates([first, last]) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "long" });
  return format.formatRange(first * 1000, last * 1000);
}

/** The scene, which sinks into the night where the title begins. */
function scene(parts, name) {
  const { pen } = parts;
  const picture = parts.art(name, WIDTH, SCENE);
  return {
    height: SCENE - 96,
    draw(x, y) {
      picture.draw(x, y);
      const dusk = pen.createLinearGradient(0, y + SCENE - 220, 0, y + SCENE - 10);
      dusk.addColorStop(0, `${token("ink-900")}00`);
      dusk.addColorStop(1, token("ink-900"));
      pen.fillStyle = dusk;
      pen.fillRect(x, y, WIDTH, SCENE + 1);
    },
  };
}

function winners(parts, { title, figures }) {
  if (!figures.length) return null;
  const size = [230, 200, 180, 160][figures.length - 1] ?? 140;
  const long = figures.some((it) => it.name.length > 24);
  const width = long ? INNER : Math.min(INNER, figures.length * 280 + 200);
  const star = (figure, room) => parts.star(figure, room, size);
  return stack(
    title && [gap(32), parts.rule(INNER, title)],
    gap(40),
    inset((INNER - width) / 2, grid(figures, long ? 3 : 5, width, 24, star)),
  );
}

/** In columns, read downwards. */
function list(parts, { title, figures, more }, width, columns, size) {
  const room = (width - 40 * (columns - 1)) / columns;
  const mates = figures.map((figure) => parts.mate(figure, room, size));
  const down = Math.ceil(mates.length / columns);
  const rows = mates.slice(0, down).map((_first, row) => {
    const placed = mates.filter((_mate, at) => at % down === row);
    return stack(gap(22), beside(placed.map((mate, column) => [column * (room + 40), mate])));
  });
  const rest = more && [gap(20), parts.text(more, width, italic, 32, "mist")];
  return stack(parts.rule(width, title), rows, rest);
}

/** The chart, with the rest of the crew beside it if they fit, or else below it. */
async function voyage(parts, { chart, legend, others }) {
  const count = others.figures.length;
  const below = () => count && [gap(44), list(parts, others, INNER, count > 1 ? 2 : 1, 84)];
  if (!chart) return stack(below());
  const sea = async (width) =>
    stack(
      await parts.chart(chart, width),
      legend && [gap(12), parts.text(legend, width, italic, 30, "mist")],
    );
  const room = INNER - CHART - 36;
  const aside = count && list(parts, others, room, 1, count > 4 ? 64 : 80);
  const small = count && (await sea(CHART));
  if (aside && aside.height < small.height + 140) {
    const placed = [
      [0, small],
      [INNER - room, aside],
    ];
    return stack(gap(48), beside(placed));
  }
  return stack(gap(48), inset(116, await sea(INNER - 232)), below());
}

function scores(parts, { scores: all, scores_title: title }) {
  if (!all.length) return null;
  const width = Math.min(INNER, all.length * 320);
  const tiles = grid(all, 3, width, 24, (score, room) => parts.score(score, room));
  return stack(gap(36), parts.rule(INNER, title), gap(22), inset((INNER - width) / 2, tiles));
}

/** Cards, two to a row and all of one size. */
function awards(parts, all) {
  if (!all.length) return null;
  const width = (INNER - 24) / 2;
  const faces = all.map((award) => parts.award(award, width));
  const height = Math.max(...faces.map((it) => it.height)) + 48;
  const card = (face, room) => inset((room - width) / 2, parts.card(face, width, height));
  const arm = parts.rule(INNER / 2 - 44, null);
  const head = beside([
    [0, arm],
    [INNER / 2 - 22, parts.art("trophy", 44)],
    [INNER / 2 + 44, arm],
  ]);
  return stack(gap(40), head, gap(26), grid(faces, 2, INNER, 24, card));
}

export async function paint(poster, credit) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no canvas to draw on.");
  // A font that cannot be had leaves its fallback, which still spells every name.
  const letters = JSON.stringify(poster) + credit;
  const fonts = [display, italic, plain, bold].map((font) => document.fonts.load(font(9), letters));
  await Promise.allSettled(fonts);

  const parts = new Parts(pen);
  const body = stack(
    inset(24, parts.text(poster.title, INNER - 48, display, 112, "brass-light")),
    poster.line && [gap(4), parts.text(poster.line, INNER, italic, 40, "parchment")],
    gap(10),
    parts.text([...poster.facts, dates(poster.dates)].join(" · "), INNER, plain, 32, "mist"),
    winners(parts, poster.winners),
    await voyage(parts, poster),
    scores(parts, poster),
    awards(parts, poster.awards),
    gap(44),
    parts.text(credit, INNER, plain, 28, "mist"),
    gap(52),
  );
  const whole = stack(scene(parts, poster.scene), inset(MARGIN, body));
  await parts.loaded();

  Object.assign(canvas, { width: WIDTH * SCALE, height: Math.ceil(whole.height * SCALE) });
  pen.scale(SCALE, SCALE);
  pen.fillStyle = token("ink-900");
  pen.fillRect(0, 0, WIDTH, whole.height + 1);
  whole.draw(0, 0);
  Object.assign(pen, { strokeStyle: token("brass"), lineWidth: 3 });
  pen.strokeRect(18, 18, WIDTH - 36, whole.height - 36);
  pen.lineWidth = 1;
  pen.strokeRect(26, 26, WIDTH - 52, whole.height - 52);
  return canvas;
}
