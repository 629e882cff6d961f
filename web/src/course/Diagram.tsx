// The states of a chapter's game as boxes, and its moves as arrows.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Arrow, Cell, Tour } from "../engine/types";
import { useFollowing } from "../learn/useFollowing";

/** The height of a box, the width of one of its letters, and the margin of the drawing. */
const [HEIGHT, LETTER, MARGIN] = [40, 8, 6];
/** A row has this much room above it for its arrows. */
const ARCH = 62;

export function Diagram({ tour, now }: { tour: Tour; now: number }): JSX.Element {
  const { cells, moments, is_graph } = tour;
  const [moment, head, frame] = [moments[now], useId(), useFollowing(moments[now])];
  const isRow = !is_graph && cells.every(({ row }) => row === 0);
  const letters = cells.map(({ label, value }) => Math.max(label.length, value.length + 1));
  const width = Math.max(32, LETTER * Math.max(...letters) + 6);
  const [across, down] = [width + (isRow || is_graph ? 8 : 20), HEIGHT + (is_graph ? 30 : 20)];
  const centre = ({ column, row }: Cell): [number, number] => [
    MARGIN + column * across + width / 2,
    (isRow ? ARCH : MARGIN) + row * down + HEIGHT / 2,
  ];
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(...cells.map((cell) => centre(cell)[axis] ?? 0)),
  ) as [number, number];
  const size = [right + width / 2 + MARGIN, bottom + HEIGHT / 2 + MARGIN];
  /** Its path, and the place of its label. */
  const course = ({ from, to }: Arrow): [string, number, number] => {
    const [[x, y], [u, v]] = [centre(cells[from] as Cell), centre(cells[to] as Cell)];
    if (isRow) {
      const [top, rise] = [
        y - HEIGHT / 2 - 2,
        (ARCH - 14) * (1 - 0.72 ** (Math.abs(x - u) / across)),
      ];
      return [
        `M${x} ${top}Q${(x + u) / 2} ${top - 2 * rise} ${u} ${top}`,
        (x + u) / 2,
        top - rise - 6,
      ];
    }
    if (y === v) return [`M${x - width / 2} ${y}H${u + width / 2 + 3}`, (x + u) / 2, y];
    return [
      `M${x} ${y + HEIGHT / 2}L${u} ${v - HEIGHT / 2 - 3}`,
      (x + 2 * u) / 3 + 7,
      (y + v) / 2 + 2,
    ];
  };
  const arrows = tour.arrows.filter(
    ({ from, born }) => born <= now && (is_graph || from === moment?.cell),
  );
  return (
    <div class="diagram" ref={frame} tabIndex={0} role="img" aria-label="The states so far">
      <svg
        viewBox={`0 0 ${size.join(" ")}`}
        style={{ "--natural": `${size[0]}px`, "--tall": `${size[1]}px` }}
      >
        <marker
          id={head}
          viewBox="0 0 8 8"
          refX={6}
          refY={4}
          markerWidth={5}
          markerHeight={5}
          orient="auto"
        >
          <path d="M0 0 8 4 0 8Z" />
        </marker>
        {arrows.map((arrow, index) => {
          const [path, x, y] = course(arrow);
          const isOwn = arrow.from === moment?.cell;
          const role = isOwn && moment.reads.includes(arrow.to) ? "read" : isOwn ? "own" : "";
          return (
            <g key={index} class={`arrow ${role}`}>
              <path d={path} marker-end={`url(#${head})`} />
              {(role === "read" || (isOwn && arrows.length <= 6)) && (
                <text x={x} y={y}>
                  {arrow.label}
                </text>
              )}
            </g>
          );
        })}
        {cells.map((cell, index) => {
          if (cell.born > now) return null;
          const isKnown = cell.settled <= now;
          const worth = !isKnown
            ? "open"
            : cell.wins === null
              ? "known"
              : cell.wins
                ? "win"
                : "loss";
          const isRunning = index === (moment?.cell ?? moment?.reads[0]);
          const role = isRunning ? "running" : moment?.reads.includes(index) ? "read" : "";
          return (
            <g key={index} class={`box ${worth} ${role}`} transform={`translate(${centre(cell)})`}>
              <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={6} />
              <text class="label" y={-11}>
                {cell.label}
              </text>
              <text y={8}>{isKnown ? cell.value : isRunning && "?"}</text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
