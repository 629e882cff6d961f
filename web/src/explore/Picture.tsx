import type { ComponentChildren, JSX } from "preact";
import type { Exhibit } from "../engine/types";
import { save } from "../save";

/** A PNG has this many pixels for each of the picture's. */
const SHARPNESS = 2;

const sourceOf = (svg: string): string =>
  `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

async function asPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: sourceOf(svg) });
  await image.decode();
  const [width, height] = [SHARPNESS * image.width, SHARPNESS * image.height];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

interface Props {
  exhibit: Exhibit;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

export function Picture({ exhibit, children }: Props): JSX.Element {
  return (
    <div class="picture">
      <img src={sourceOf(exhibit.svg)} alt={exhibit.description} />
      {children}
    </div>
  );
}

export function SaveButtons({ exhibit: { name, svg, csv } }: Props): JSX.Element {
  return (
    <div class="switches">
      <button class="small" onClick={() => save(`${name}.svg`, new Blob([svg]))}>
        Save SVG
      </button>
      <button class="small" onClick={async () => save(`${name}.png`, await asPng(svg))}>
        Save PNG
      </button>
      {csv !== null && (
        <button class="small" onClick={() => save(`${name}.csv`, new Blob([csv]))}>
          Save CSV
        </button>
      )}
    </div>
  );
}
