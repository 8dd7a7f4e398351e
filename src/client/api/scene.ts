// A diagram as the look draws it. The twin of src/scene/scene.cpp.
import { cellName, columnName } from "./cell_names";
import type { CellId, Piece } from "./outcome";
import { PACK } from "./pack";
import type { Place } from "./places";
import { middleOf, placesOf } from "./places";
import type {
  Diagram,
  LookShape,
  PieceLook,
  Scene,
  SceneCell,
  SceneItem,
  Shape,
} from "./scene_types";
import type { Player } from "./types";

const GOLDEN_ANGLE = 2.39996;
const { look } = PACK;
const { colours } = look;

type Size = Pick<Place, "width" | "height" | "round">;

const whole = (value: number) => Math.floor(value + 0.5);

const rectangle = (width: number, height: number, rx: number) => ({
  x: 0 - whole(width / 2),
  y: 0 - whole(height / 2),
  width,
  height,
  rx,
});

const textShape = (content: Partial<Shape>, size: number, fill: string): Shape[] => [
  {
    ...content,
    tag: "text",
    attributes: { x: 0, y: Math.floor((size * 36) / 100), "font-size": size, fill },
  },
];

/** A look's shapes on a cell: outlines follow its edge, and some shapes wait for a mark. */
function fitted(shapes: LookShape[], { width, height, round }: Size, marks: string[]): Shape[] {
  const grown = (length: number, by: number) => Math.max(length + by, 0);
  return shapes
    .filter(({ when }) => when === undefined || marks.includes(when))
    .map(({ when: _, outline: by, ...shape }) => {
      if (by === undefined) return shape;
      const edge = rectangle(grown(width, 2 * by), grown(height, 2 * by), grown(round, by));
      return { ...shape, attributes: { ...shape.attributes, ...edge } };
    });
}

function artOf(kind: string): PieceLook {
  const art = look.pieces[kind];
  if (!art) throw new RangeError(`The look has no piece ${kind}`);
  return art;
}

class SceneBuilder {
  private readonly diagram: Diagram;
  private readonly viewer: Player;
  private readonly frame: ReturnType<typeof placesOf>;
  private readonly indices = new Map<string, number>();
  private readonly marks = new Map<string, string[]>();
  private readonly items: SceneItem[] = [];

  constructor(diagram: Diagram, viewer: Player) {
    this.diagram = diagram;
    this.viewer = viewer;
    this.frame = placesOf(diagram, viewer);
    for (const [index, { id }] of this.frame.places.entries()) this.indices.set(id, index);
    for (const { cell, name } of diagram.marks) {
      const names = this.marks.get(cellName(cell)) ?? [];
      if (!names.includes(name)) this.marks.set(cellName(cell), [...names, name]);
    }
  }

  build(): Scene {
    const { width, height, places, columns, rows } = this.frame;
    const { pieces, tried } = this.diagram;
    const paint = { fill: colours.board, stroke: colours.edge, "stroke-width": 4 };
    this.add("ground", "", width >> 1, height >> 1, [
      {
        tag: "rect",
        attributes: { ...rectangle(width - 4, height - 4, look.board.round), ...paint },
      },
    ]);
    this.addSides();
    for (let column = 0; column < columns; column++) {
      const text = columnName(column - 1);
      this.add("column", text, middleOf(0, column), 17, textShape({ text }, 16, colours.faint));
    }
    for (let row = 0; row < rows; row++)
      this.add(
        "row",
        String(row),
        17,
        middleOf(1, row),
        textShape({ text: String(row) }, 16, colours.faint),
      );
    for (const place of places) this.addCell(place);
    for (const piece of pieces) this.addPiece(piece, "piece");
    for (const piece of tried) this.addPiece(piece, "tried");
    this.addArrows();
    const legend = this.addMarks();
    const standing = new Map([...pieces, ...tried].map((piece) => [cellName(piece.cell), piece]));
    const cells = places.map((place) => this.cellOf(place, standing.get(place.id)));
    return { width, height, items: this.items, cells, legend };
  }

  private placeOf(cell: CellId): Place {
    const place = this.frame.places[this.indices.get(cellName(cell)) ?? -1];
    if (!place) throw new RangeError(`The layout has no cell ${cellName(cell)}`);
    return place;
  }

  private marksOn = ({ id }: Place) => this.marks.get(id) ?? [];
  private bandY = (owner: Player) => (owner === this.viewer ? this.frame.height - 30 : 30);

  private add(role: string, name: string, x: number, y: number, shapes: Shape[]): SceneItem {
    const item = { key: `${role} ${name}`, role, x, y, shapes };
    this.items.push(item);
    return item;
  }

  /** A band along each player's cells, with their name at its end. */
  private addSides(): void {
    const { places } = this.frame;
    const reach = look.board.spacing[0] - 8;
    const owners = Array.from(new Set(places.map(({ player }) => player))).filter(Boolean);
    for (const player of owners.sort((a, b) => a - b)) {
      const xs = places.filter((place) => place.player === player).map(({ x }) => x);
      const [left, right, isOwn] = [Math.min(...xs), Math.max(...xs), player === this.viewer];
      const attributes = {
        ...rectangle(right - left + reach, 38, 19),
        fill: isOwn ? colours.own : colours.other,
      };
      const name = { key: isOwn ? "PictureYou" : "PictureOpponent", player, room: reach + 14 };
      this.add("side", String(player), (left + right) >> 1, this.bandY(player), [
        { tag: "rect", attributes },
      ]);
      this.add(
        "name",
        String(player),
        isOwn ? right - 12 : left + 12,
        this.bandY(player),
        textShape(name, 26, colours.ink),
      );
    }
  }

  private addCell(place: Place): void {
    const { id, x, y, width, height, number, player } = place;
    this.add(
      "hollow",
      id,
      x,
      y,
      fitted(look.cells[place.kind]?.shapes ?? [], place, this.marksOn(place)),
    );
    if (number === undefined) return;
    if (player)
      this.add("numeral", id, x, this.bandY(player), textShape({ number }, 25, colours.ink));
    else
      this.add(
        "numeral",
        id,
        x - (width >> 1) + 17,
        y - (height >> 1) + 18,
        textShape({ number }, 14, colours.faint),
      );
  }

  /** A heap lies on a sunflower's spiral, so that a new piece joins it without moving the others. */
  private addPiece({ cell, kind, count }: Piece, role: string): void {
    const place = this.placeOf(cell);
    const { id, x, y, width, height, player } = place;
    const { shapes, tints = [], turn } = artOf(kind);
    const drawn = fitted(shapes, place, this.marksOn(place));
    const seed = this.indices.get(id) ?? 0;
    const reach = width / 2 - 12;
    const stretch = (height / 2 - 12) / reach;
    const spacing = Math.min(23 / (1 + Math.sqrt(stretch)), reach / Math.sqrt(count ?? 1));
    for (let i = 0; i < (count ?? 1); i++) {
      const distance = count === undefined ? 0 : spacing * Math.sqrt(i + 0.6);
      const angle = GOLDEN_ANGLE * i + seed;
      const item = this.add(
        role,
        `${id} ${i}`,
        x + whole(distance * Math.cos(angle)),
        y + whole(stretch * distance * Math.sin(angle)),
        drawn,
      );
      const fill = tints[(i + seed) % tints.length];
      if (fill !== undefined) item.fill = fill;
      if (turn !== undefined) item.turn = turn;
      if (role === "tried") item.opacity = 0.72;
    }
    if (count === undefined) return;
    const outward = player === this.viewer || !player ? 1 : -1;
    this.add(
      "count",
      id,
      x,
      y + outward * ((height >> 1) + 24),
      textShape({ number: count }, 32, colours.ink),
    );
  }

  /** Each runs across the gap between two cells, level with the short one if the other is tall. */
  private addArrows(): void {
    const drawn = new Set<string>();
    const levelWith = (place: Place, y: number) => {
      const slack = Math.max(place.height - place.width, 0) >> 1;
      return Math.min(Math.max(y, place.y - slack), place.y + slack);
    };
    for (const arrow of this.diagram.arrows) {
      const [from, to] = [this.placeOf(arrow.from), this.placeOf(arrow.to)];
      const stroke = look.marks[arrow.mark]?.arrow;
      const y = levelWith(from, to.y);
      const [dx, dy] = [to.x - from.x, levelWith(to, y) - y];
      const length = Math.sqrt(dx * dx + dy * dy);
      const name = `${from.id} ${to.id}`;
      if (stroke === undefined || length === 0 || drawn.has(name)) continue;
      drawn.add(name);
      const point = (along: number, aside: number) =>
        `${whole((along * dx - aside * dy) / length)} ${whole((along * dy + aside * dx) / length)}`;
      const tip = length - to.width / 2 - 6;
      const d = `M${point(from.width / 2 + 5, 0)}L${point(tip, 0)}M${point(tip - 8, -8)}L${point(tip, 0)}L${point(tip - 8, 8)}`;
      const attributes = { d, fill: "none", stroke, "stroke-width": 4, "stroke-linecap": "round" };
      this.add("arrow", name, from.x, y, [{ tag: "path", attributes }]);
    }
  }

  /** Returns the legend: the viewer's piece, and each mark that is drawn. */
  private addMarks(): Scene["legend"] {
    const { places } = this.frame;
    const first = places[0] as Place;
    const sample = { width: 60, height: 60, round: Math.floor((first.round * 60) / first.width) };
    const own = look.players?.[this.viewer - 1];
    const legend = own
      ? [{ key: "PictureYou", shapes: fitted(artOf(own).shapes, sample, []) }]
      : [];
    for (const [name, { shapes, icon, legend: key }] of Object.entries(look.marks)) {
      const marked = places.filter((place) => this.marksOn(place).includes(name));
      for (const place of marked)
        this.add(
          "mark",
          `${name} ${place.id}`,
          place.x,
          place.y,
          fitted(shapes, place, this.marksOn(place)),
        );
      if (marked.length > 0 && key)
        legend.push({ key, shapes: fitted(icon ?? shapes, sample, []) });
    }
    return legend;
  }

  private cellOf(place: Place, piece: Piece | undefined): SceneCell {
    const { kind, number = 0, ...cell } = place;
    const art = piece && artOf(piece.kind);
    const key = art?.label ?? look.cells[kind]?.label;
    const numbers = {
      cellNumber: number,
      [`${kind}Number`]: number,
      count: piece ? (piece.count ?? 1) : 0,
    };
    const label = key && {
      key,
      arguments: { ...look.words, cell: cell.id, ...numbers, ...art?.words },
    };
    return { ...cell, marks: this.marksOn(place), ...(label && { label }) };
  }
}

/** The diagram as a player sees it: their cells are at the bottom, and named as theirs. */
export const getScene = (diagram: Diagram, viewer: Player): Scene =>
  new SceneBuilder(diagram, viewer).build();
