import type { JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import type { Exhibit, Map } from "../engine/types";
import type { Answer } from "../engine/useAnswer";
import { save } from "../save";
import { NoAnswer } from "./NoAnswer";

type Cell = [x: number, y: number];

const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** A PNG has this many pixels for each of the picture's. */
const SHARPNESS = 2;

async function asPng(src: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const [width, height] = [SHARPNESS * image.width, SHARPNESS * image.height];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/** `name` is that of the files that it is saved as. */
export function Picture({ answer, name }: { answer: Answer<Exhibit>; name: string }): JSX.Element {
  const [caption, setCaption] = useState<[Map, string]>();
  const [isLarge, setIsLarge] = useState(false);
  if (!answer.reply) return <NoAnswer answer={answer} />;
  const { svg, description, csv, map } = answer.reply;
  const source = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  return (
    <div>
      <div class="window" tabIndex={isLarge ? 0 : undefined}>
        <div class={isLarge ? "picture large" : "picture"}>
          <img src={source} alt={description} />
          {map && (
            <Cells
              key={map.captions.length}
              map={map}
              onPoint={(words) => setCaption([map, words])}
            />
          )}
        </div>
      </div>
      {map && (
        <p class="caption" role="status">
          {caption?.[0] === map ? caption[1] : "Choose a cell to read its period."}
        </p>
      )}
      <div class="switches">
        <button class="enlarge" aria-pressed={isLarge} onClick={() => setIsLarge(!isLarge)}>
          Enlarge
        </button>
        <button onClick={() => save(`${name}.svg`, new Blob([svg]))}>Save SVG</button>
        <button onClick={async () => save(`${name}.png`, await asPng(source))}>Save PNG</button>
        {csv !== null && (
          <button onClick={() => save(`${name}.csv`, new Blob([csv]))}>Save CSV</button>
        )}
      </div>
    </div>
  );
}

/** One link over all cells, which leads to the game of the one that is pointed at. */
function Cells({ map, onPoint }: { map: Map; onPoint(caption: string): void }): JSX.Element {
  const [cell, setCell] = useState<Cell>();
  const [[x, y], side] = [cell ?? [1, 1], map.captions.length];
  const percent = (share: number): string => `${100 * share}%`;
  const [left, top, width, height] = map.frame.map(percent);
  const game = ([x, y]: Cell): string => `#/solve?x=${x}&y=${y}`;
  const point = (wanted: Cell): Cell => {
    const [x, y] = wanted.map((place) => Math.min(Math.max(place, 1), side)) as Cell;
    setCell([x, y]);
    onPoint(map.captions[x - 1]?.[y - 1] ?? "");
    return [x, y];
  };
  const follow = (event: TargetedMouseEvent<HTMLAnchorElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const shares = [
      (event.clientX - box.left) / box.width,
      (box.bottom - event.clientY) / box.height,
    ];
    // A tap follows the link before the next render.
    event.currentTarget.href = game(point(shares.map((share) => Math.ceil(share * side)) as Cell));
  };
  return (
    <a
      class="cells"
      href={game([x, y])}
      aria-label="Open the game of the chosen cell"
      style={{ left, top, width, height }}
      onPointerMove={follow}
      onPointerDown={follow}
      onKeyDown={(event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        point([x + step[0], y + step[1]]);
      }}
    >
      {cell && (
        <span
          style={{
            left: percent((x - 1) / side),
            bottom: percent((y - 1) / side),
            width: percent(1 / side),
            height: percent(1 / side),
          }}
        />
      )}
    </a>
  );
}
